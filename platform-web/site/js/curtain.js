// What covers the game while it loads, and when it cannot go on.

import { element, readBody } from "./dom.js";

const curtain = element("curtain", HTMLElement);
const progress = element("progress", HTMLProgressElement);
const stopper = new AbortController();

/** Fires when the game has stopped for good, so that all that it holds is let go. */
export const stopped = stopper.signal;

/** @param {Response} response */
export function showProgress(response) {
  return readBody(response, (piece) => {
    progress.value += piece.length;
  });
}

export function lift() {
  if (!stopped.aborted && curtain.dataset.shows !== "game") curtain.dataset.shows = "game";
}

/**
 * Stops the game and says why. Only the first reason is shown: later ones follow from it.
 * @param {"loading" | "download" | "graphics" | "crash" | "elsewhere"} reason
 * @param {unknown} [cause]
 */
export function stop(reason, cause) {
  if (stopped.aborted) return;
  stopper.abort();
  if (cause) console.error(cause);
  curtain.dataset.shows = reason;
  curtain.querySelector(`[data-for=${reason}]`)?.removeAttribute("hidden");
  element("cause", HTMLElement).textContent = String(cause ?? "");
}

// These words show when the game's own cannot.
for (const words of Array.from(curtain.querySelectorAll("[data-de]"))) {
  words.textContent = words.getAttribute(`data-${navigator.language.slice(0, 2)}`) ?? words.textContent;
}

element("again", HTMLButtonElement).addEventListener("click", () => location.reload());
