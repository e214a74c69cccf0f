// The first gamepad, which a browser tells of only when it is asked.

import { stopped } from "./curtain.js";
import { tell } from "./news.js";

const BUTTONS = 16;

let isPolling = false;
let told = "null";

export function open() {
  addEventListener("gamepadconnected", () => isPolling || poll());
}

function poll() {
  const pad = navigator.getGamepads().find((found) => found?.connected && found.mapping === "standard");
  const state = pad && {
    stick: [0, 1].map((axis) => Math.round((pad.axes[axis] ?? 0) * 100)),
    buttons: pad.buttons.slice(0, BUTTONS).reduce((bits, button, bit) => bits | (Number(button.pressed) << bit), 0),
  };
  const json = JSON.stringify(state ?? null);
  if (json !== told) tell("gamepad", state);
  told = json;
  isPolling = Boolean(pad) && !stopped.aborted;
  if (isPolling) requestAnimationFrame(poll);
}
