// What the page's scripts use that TypeScript's own library does not declare.

/** The game's exports: `start` is in src/lib.rs, and the rest are miniquad's. */
interface Game extends WebAssembly.Exports {
  memory: WebAssembly.Memory;
  start(): void;
  frame(): void;
  focus(hasFocus: boolean): void;
}

// The globals of miniquad's gl.js.
declare const canvas: HTMLCanvasElement;
declare var importObject: { env: Record<string, (...numbers: number[]) => unknown> };
declare var wasm_exports: Game;
declare var wasm_memory: WebAssembly.Memory;
declare var animation: FrameRequestCallback;
declare var dpi_scale: () => number;
declare function init_webgl(version: number): void;

/** Define it to be shown the game's state after each frame: see src/inspector.rs. */
declare var inspectGame: ((glance: object) => void) | undefined;

interface InstallPromptEvent extends Event {
  prompt(): Promise<unknown>;
}

interface Navigator {
  standalone?: boolean;
  audioSession?: { type: string };
}
