// `npm run measure`: how soon the start screen answers, and the game's own work in a frame.

import { launch, STEP_MS, withPhone } from "./phone.js";
import { serve } from "./server.js";
import { glance, until } from "./support.js";

const LAUNCHES = 5;
const SLOWDOWN = 4;
const FRAMES_A_STEP = 6;

/** From the start of navigation to the end of the first frame, from which on a tap is answered. */
async function timeLaunches() {
  const [site, context] = [await serve(), await launch()];
  await context.addInitScript(() => {
    new MutationObserver(() => performance.mark("answering")).observe(document, {
      subtree: true,
      attributeFilter: ["data-shows"],
    });
  });
  const page = context.pages()[0];
  const times = [];
  for (let launches = 0; launches < LAUNCHES; launches++) {
    await page.goto(site.url);
    await until("the start screen", () => page.evaluate(glance));
    times.push(Math.round(await page.evaluate(() => performance.getEntriesByName("answering")[0].startTime)));
    await page.goto("about:blank");
  }
  await context.close();
  site.close();
  return times;
}

/**
 * Of a two-minute ride at 60 frames a second: all script and wasm, with every GL call but the draws.
 * @param {number} rate How many times the CPU is slowed.
 * @param {"ts" | "tts"} clock The wall's, or the thread's own, which other work on the machine does not move.
 */
async function timeFrames(rate, clock) {
  /** @type {number[]} */
  const marks = [];
  await withPhone({ deviceScaleFactor: 2 }, async (phone) => {
    const { devtools } = phone;
    let seen = await phone.open("?minutes=2");
    devtools.on("Tracing.dataCollected", ({ value }) => {
      for (const event of value) if (event.name === "frame") marks.push(Number(event[clock]) / 1000);
    });
    await devtools.send("Emulation.setCPUThrottlingRate", { rate });
    await devtools.send("Tracing.start", {
      traceConfig: { includedCategories: ["blink.user_timing"], excludedCategories: ["*"] },
    });
    for (; seen.page !== "Result"; seen = await phone.look()) {
      await phone.steer(seen);
      await phone.page.evaluate(
        (steps) => {
          for (const step of steps) {
            performance.mark("frame");
            rig.step(step);
            performance.mark("frame");
          }
        },
        Array(FRAMES_A_STEP).fill(STEP_MS / FRAMES_A_STEP),
      );
    }
    await Promise.all([
      new Promise((done) => devtools.once("Tracing.tracingComplete", done)),
      devtools.send("Tracing.end"),
    ]);
  });
  const times = marks.flatMap((mark, index) => (index % 2 ? mark - marks[index - 1] : [])).sort((a, b) => a - b);
  const [median, p99, worst] = [0.5, 0.99, 1].map((share) => times[Math.ceil(share * times.length) - 1].toFixed(2));
  return `${times.length} frames, median ${median}, p99 ${p99}, worst ${worst} ms`;
}

const [first, ...later] = await timeLaunches();
console.log(`start screen: ${first} ms at the first visit, then ${later.join(", ")} ms`);
console.log(`CPU time at full speed: ${await timeFrames(1, "tts")}`);
console.log(`wall time, slowed ${SLOWDOWN} times: ${await timeFrames(SLOWDOWN, "ts")}`);
