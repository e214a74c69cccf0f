// When the game runs: when it asks to, when there is news for it, and at each lift of the finger.

import * as curtain from "./curtain.js";
import * as miniquad from "./miniquad.js";
import { onNews } from "./news.js";
import * as saves from "./saves.js";

/** A context that is lost again this soon would have the page reload without end. */
const RELOAD_AGAIN_MS = 30_000;
const RELOADED = "laststop-reloaded";

/** @type {Game} */
let game;

/** @param {Game} loaded */
export function run(loaded) {
  game = loaded;
  miniquad.replaceFrame(frame);
  game.start();
  onNews(miniquad.requestFrame);

  // Safari opens a keyboard, a share sheet or the clipboard only from within a gesture's own event.
  canvas.addEventListener("touchend", frame);
  canvas.addEventListener("mouseup", frame);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextlost", recover);
  document.addEventListener("visibilitychange", () => (document.hidden ? save() : miniquad.requestFrame()));
}

/** Losing focus makes the game save, but only if its last write is over. */
async function save() {
  await saves.settled();
  if (!curtain.stopped.aborted) game.focus(false);
  await saves.settled();
}

function frame() {
  try {
    if (curtain.stopped.aborted) return;
    game.frame();
    curtain.lift();
  } catch (error) {
    curtain.stop("crash", error);
  }
}

/** Every mesh and texture has gone with the context. The run has not, so start again from it. */
async function recover() {
  await save();
  if (curtain.stopped.aborted) return;
  const isRecurring = Date.now() - Number(sessionStorage.getItem(RELOADED)) < RELOAD_AGAIN_MS;
  curtain.stop(isRecurring ? "graphics" : "loading");
  if (isRecurring) return;
  if (document.hidden) await new Promise((shown) => document.addEventListener("visibilitychange", shown));
  sessionStorage.setItem(RELOADED, String(Date.now()));
  location.reload();
}
