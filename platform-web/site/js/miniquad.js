// All that reaches into miniquad's loader, gl.js, and what is mended in it. Its globals are
// declared in globals.d.ts.

import * as curtain from "./curtain.js";

/** A third pixel to the point is hard to see, and more than doubles the pixels to fill. */
const MOST_PIXELS_A_POINT = 2;

export function pixelsAPoint() {
  return Math.min(devicePixelRatio, MOST_PIXELS_A_POINT);
}

export function memory() {
  return wasm_memory.buffer;
}

/**
 * In place of gl.js's `load`, which shows no progress, swallows errors and stubs missing imports.
 * @param {WebAssembly.Module} module
 * @param {WebAssembly.ModuleImports} imports
 */
export async function instantiate(module, imports) {
  window.dpi_scale = pixelsAPoint;
  const env = { ...importObject.env, ...imports, dpi_scale: pixelsAPoint, init_webgl: openContext, glTexImage2D };
  const { exports } = await WebAssembly.instantiate(module, { env });
  window.wasm_exports = /** @type {Game} */ (exports);
  window.wasm_memory = wasm_exports.memory;
  return wasm_exports;
}

/**
 * gl.js asks for a see-through canvas, which the browser must blend, and meets failure with `alert`.
 * @param {number} version
 */
function openContext(version) {
  if (!canvas.getContext("webgl2", { alpha: false })) {
    curtain.stop("graphics");
    throw new Error("no WebGL 2");
  }
  init_webgl(version);
}

/**
 * miniquad gives a depth texture a format with no size, which WebGL 2 refuses.
 * @type {(...numbers: number[]) => void}
 */
function glTexImage2D(target, level, format, ...rest) {
  const { DEPTH_COMPONENT, DEPTH_COMPONENT16 } = WebGL2RenderingContext;
  importObject.env.glTexImage2D(target, level, format === DEPTH_COMPONENT ? DEPTH_COMPONENT16 : format, ...rest);
}

/**
 * Has gl.js run `frame` in place of its own, which can neither be stopped nor report a crash.
 * @param {() => void} frame
 */
export function replaceFrame(frame) {
  window.animation = frame;
}

/** Asks for one frame, however often it is asked. */
export function requestFrame() {
  importObject.env.sapp_schedule_update();
}

/**
 * gl.js cancels every paste on the page, even one into a text field.
 * @param {HTMLElement} field
 */
export function allowPaste(field) {
  field.addEventListener("paste", (event) => event.stopPropagation());
}
