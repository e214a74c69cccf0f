// What the tests of both browsers use.

import { existsSync, mkdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";

/** Only a failure ever waits this long. */
export const PATIENCE_MS = 180_000;

/**
 * Asks until the answer is truthy, and returns it.
 * @template T
 * @param {string} what
 * @param {() => Promise<T> | T} ask
 */
export async function until(what, ask) {
  for (const deadline = performance.now() + PATIENCE_MS; performance.now() < deadline; await setTimeout(20)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`gave up waiting for ${what}`);
}

/** @param {string} name */
export function program(name) {
  const found = process.env.PATH?.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
  if (!found) throw new Error(`${name} is not on the PATH`);
  return found;
}

/** @param {string} name */
export function shotPath(name) {
  const folder = fileURLToPath(new URL("../../target/browser-shots", import.meta.url));
  mkdirSync(folder, { recursive: true });
  return join(folder, `${name}.png`);
}

/**
 * Runs in the page: what the game shows, once it has started.
 * @returns {Glance | null}
 */
export function glance() {
  if (document.getElementById("curtain")?.dataset.shows !== "game") return null;
  let seen = null;
  window.inspectGame = (state) => {
    seen = state;
  };
  wasm_exports.frame();
  window.inspectGame = undefined;
  return seen;
}

/**
 * Runs in the page: draws a frame, and counts its colours. A blank or broken picture has few.
 * @returns {number}
 */
export function countColours() {
  wasm_exports.focus(true);
  wasm_exports.frame();
  const context = new OffscreenCanvas(64, 64).getContext("2d");
  context?.drawImage(canvas, 0, 0, 64, 64);
  return new Set(new Uint32Array(context?.getImageData(0, 0, 64, 64).data.buffer ?? [])).size;
}
