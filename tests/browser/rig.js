// Runs in the page before its own scripts. It hands time to the test, so that a slow machine plays
// the very same game as a fast one, and it notes what the page does with the device.

(() => {
  // The date outlasts a reload, and is shared between tabs.
  const date = () => Number(localStorage.getItem("rig-date") ?? Date.UTC(2027, 0, 4, 8));
  let uptime = 0;
  let isHidden = false;
  /** @type {Map<number, FrameRequestCallback>} */
  const frames = new Map();
  let lastFrame = 0;

  window.rig = {
    draws: false,
    used: { watches: 0, watching: 0, positions: 0, sounds: 0, buzzes: [], awake: 0 },
    step(milliseconds) {
      uptime += milliseconds;
      rig.moveDate(milliseconds);
      if (isHidden) return;
      const due = [...frames.values()];
      frames.clear();
      for (const frame of due) frame(uptime);
    },
    moveDate: (milliseconds) => localStorage.setItem("rig-date", String(date() + milliseconds)),
    setHidden(hidden) {
      isHidden = hidden;
      document.dispatchEvent(new Event("visibilitychange"));
    },
  };

  performance.now = () => uptime;
  Date.now = () => Math.floor(date());
  window.requestAnimationFrame = (frame) => frames.set(++lastFrame, frame) && lastFrame;
  window.cancelAnimationFrame = (id) => frames.delete(id);
  Object.defineProperty(document, "hidden", { get: () => isHidden });
  Object.defineProperty(document, "visibilityState", { get: () => (isHidden ? "hidden" : "visible") });

  /**
   * Puts `around` in place of a method. It is given the method, bound, and the arguments.
   * @param {object} owner
   * @param {string} name
   * @param {(method: Function, ...rest: any[]) => unknown} around
   */
  function wrap(owner, name, around) {
    const method = Reflect.get(owner, name);
    /** @type {(this: unknown, ...rest: unknown[]) => unknown} */
    const wrapper = function (...rest) {
      return around(method.bind(this), ...rest);
    };
    Reflect.set(owner, name, wrapper);
  }

  // Without a GPU, a picture costs a hundred frames of play. So the screen is drawn only on demand.
  let isOnScreen = true;
  /** @type {Parameters<typeof wrap>[2]} */
  const onDemand = (draw, ...rest) => (rig.draws || !isOnScreen) && draw(...rest);
  const { prototype } = WebGL2RenderingContext;
  wrap(prototype, "clear", onDemand);
  wrap(prototype, "drawElementsInstanced", onDemand);
  wrap(prototype, "bindFramebuffer", (bind, target, framebuffer) => {
    isOnScreen = !framebuffer;
    bind(target, framebuffer);
  });

  wrap(navigator.geolocation, "watchPosition", (watch, report, ...rest) => {
    rig.used.watches++;
    rig.used.watching++;
    /** @type {PositionCallback} */
    const restamp = ({ coords }) => {
      rig.used.positions++;
      report({ coords, timestamp: Date.now() });
    };
    return watch(restamp, ...rest);
  });
  wrap(navigator.geolocation, "clearWatch", (clear, id) => {
    rig.used.watching--;
    clear(id);
  });
  wrap(AudioBufferSourceNode.prototype, "start", (start) => {
    rig.used.sounds++;
    start();
  });
  wrap(navigator, "vibrate", (_, pattern) => rig.used.buzzes.push(pattern));
  // A browser with no screen has none to keep awake.
  wrap(navigator.wakeLock, "request", async () => {
    rig.used.awake++;
    return { released: false, release: () => rig.used.awake-- };
  });
})();
