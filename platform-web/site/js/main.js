// Starts the game.

import { imports } from "./bridge.js";
import * as curtain from "./curtain.js";
import * as device from "./device.js";
import * as frames from "./frames.js";
import * as gamepad from "./gamepad.js";
import * as locator from "./locator.js";
import * as miniquad from "./miniquad.js";
import * as navigation from "./navigation.js";
import * as saves from "./saves.js";
import * as updates from "./updates.js";

/** Compiles the game as it comes in. */
async function download() {
  const response = await fetch("laststop.wasm");
  if (!response.ok) throw new Error(`laststop.wasm: HTTP ${response.status}`);
  const counted = curtain.showProgress(response.clone());
  const canStream = response.headers.get("content-type") === "application/wasm";
  const compiled = canStream
    ? WebAssembly.compileStreaming(response)
    : response.arrayBuffer().then(WebAssembly.compile);
  return (await Promise.all([compiled, counted]))[0];
}

async function start() {
  const [module] = await Promise.all([
    download().catch((error) => curtain.stop("download", error)),
    saves.open(() => curtain.stop("elsewhere")),
    locator.open(),
  ]);
  if (!module) return;
  // Only now that all of this build is in hand, in case the new one is slow to take over.
  if (await updates.takeWaiting()) return location.reload();
  const game = await miniquad.instantiate(module, imports);
  device.open();
  gamepad.open();
  navigation.open();
  frames.run(game);
  updates.watch();
}

start().catch((error) => curtain.stop("crash", error));
