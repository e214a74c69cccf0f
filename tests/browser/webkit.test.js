// Safari's engine, through WebKitGTK's WebDriver. It has a mouse and no touch, and runs in real time.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { test } from "node:test";
import { serve } from "./server.js";
import { countColours, glance, PATIENCE_MS, program, shotPath, until } from "./support.js";

/** @param {import("node:test").TestContext} context */
async function startWebKit(context) {
  const spare = await serve();
  const { port } = new URL(spare.url);
  spare.close();
  const driver = spawn("xvfb-run", ["--auto-servernum", program("WebKitWebDriver"), `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  await once(driver, "spawn");
  // The whole group: the display, the driver and the browser.
  context.after(() => driver.pid && process.kill(-driver.pid));

  /** @type {(path: string, body?: object) => Promise<any>} */
  const request = async (path, body) => {
    const response = await fetch(
      `http://127.0.0.1:${port}/${path}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    assert(response.ok, `${path}: ${JSON.stringify(value)}`);
    return value;
  };
  await until("WebKit's driver", () => request("status").catch(() => null));
  const timeouts = { script: PATIENCE_MS, pageLoad: PATIENCE_MS };
  const { sessionId } = await request("session", { capabilities: { alwaysMatch: { timeouts } } });
  return /** @type {typeof request} */ ((path, body) => request(`session/${sessionId}/${path}`, body));
}

test("in WebKit it starts, plays, and resumes after a reload", async (context) => {
  const site = await serve();
  context.after(site.close);
  const browser = await startWebKit(context);
  /** @type {<T>(script: () => T) => Promise<T>} */
  const run = (script) => browser("execute/sync", { script: `return (${script})()`, args: [] });
  /** @type {(what: string, holds: (seen: Glance) => unknown) => Promise<Glance>} */
  const see = (what, holds) =>
    until(what, async () => {
      const seen = await run(glance);
      const curtain = await run(() => document.getElementById("curtain")?.outerHTML ?? "loading");
      assert.match(curtain, /^loading|data-shows="(loading|game)"/);
      return seen && holds(seen) ? seen : null;
    });

  await browser("window/rect", { width: 400, height: 560 });
  await browser("url", { url: site.url });
  const { width } = await see("the start screen", ({ page }) => page === "Start");
  const scale = (await run(() => innerWidth)) / width;
  /** @type {(at: Pair) => object} */
  const move = ([x, y]) => ({ type: "pointerMove", x: Math.round(x * scale), y: Math.round(y * scale) });
  const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  /** @type {(...actions: object[]) => Promise<void>} */
  const mouse = (...actions) => browser("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });

  const { controls } = await see("Play", ({ controls }) => controls.Play);
  await mouse(move(controls.Play), down, up);
  const { ride: first } = await see("the ride", ({ page }) => page === "Play");
  await mouse(move([width / 2, 800]), down, move([width / 2, 740]));
  await see("the hero to move", ({ ride }) => ride && first && ride.hero[1] < first.hero[1] - 0.3);
  await mouse(move([width / 2, 800]));
  await see("a kill", ({ ride }) => ride?.score);
  assert((await run(countColours)) > 300);
  await writeFile(shotPath("webkit"), await browser("screenshot"), "base64");
  await mouse(up);

  const { ride: last } = await see("the ride", ({ ride }) => ride);
  await see("a save", ({ ride }) => ride && last && ride.seconds > last.seconds + 4);
  await browser("execute/async", {
    script: "import('./js/saves.js').then((saves) => saves.settled()).then(arguments[0])",
    args: [],
  });
  await browser("refresh", {});
  const { ride: resumed } = await see("the game", () => true);
  assert(resumed && resumed.score > 0);
});
