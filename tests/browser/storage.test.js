// Storage that is full or cleared, and a crash.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { withPhone } from "./phone.js";
import { until } from "./support.js";

/** @typedef {import("./phone.js").Phone} Phone */

/**
 * Dismisses notices until there is one with these words.
 * @param {Phone} phone
 * @param {RegExp} words
 */
function told(phone, words) {
  return until(`a notice with ${words}`, async () => {
    const { notice } = await phone.wait(0.5);
    if (notice && !words.test(notice)) await phone.tap("DismissNotice");
    return words.test(notice ?? "");
  });
}

/**
 * Leaves a change in the profile, and then a run that changes nothing more in it.
 * @param {Phone} phone
 */
async function ride(phone) {
  await phone.open("?minutes=5");
  await until("the first notice", async () => (await phone.wait(0.5)).profile.hints_seen.includes("limits"));
  await hide(phone);
}

/**
 * Which makes the game save.
 * @param {Phone} phone
 */
async function hide(phone) {
  await phone.page.evaluate(() => rig.setHidden(true));
  await phone.saved();
  await phone.page.evaluate(() => rig.setHidden(false));
  await phone.wait(0.2);
  await phone.saved();
}

/** @param {Phone} phone */
const origin = (phone) => new URL(phone.site.url).origin;

test("a full storage is told of, keeps the old saves, and takes new ones when there is room", () =>
  withPhone({}, async (phone) => {
    await ride(phone);
    // Chromium trusts the room that it last found for a while, so the first writes may still succeed.
    await phone.devtools.send("Storage.overrideQuotaForOrigin", { origin: origin(phone), quotaSize: 1 });
    await until("a write to fail", async () => {
      await hide(phone);
      const { notice } = await phone.wait(0.5);
      return /Not saved yet: .*last run.*Quota/.test(notice ?? "");
    });

    const { profile } = await phone.open();
    assert(profile.hints_seen.includes("limits"), "a full storage was not even read");
    await told(phone, /Quota/);

    await phone.devtools.send("Storage.overrideQuotaForOrigin", { origin: origin(phone) });
    const { ride: resumed, notice } = await phone.open();
    assert.deepEqual([resumed?.goal, notice], [{ Minutes: [5] }, null]);
  }));

test("storage that is cleared under the running game is all written again", () =>
  withPhone({}, async (phone) => {
    await ride(phone);
    await phone.devtools.send("Storage.clearDataForOrigin", { origin: origin(phone), storageTypes: "indexeddb" });
    await hide(phone);
    await told(phone, /erased/);
    await hide(phone);

    // Had the profile been lost, the first ride's notice would come again.
    const { ride: resumed, notice } = await phone.open();
    assert.deepEqual([resumed?.goal, notice], [{ Minutes: [5] }, null]);
  }));

test("after a panic the run goes on, and the start screen offers a report", () =>
  withPhone({}, async (phone) => {
    await ride(phone);
    await phone.page.evaluate(() => {
      // A frame within a frame is a real panic.
      window.inspectGame = () => wasm_exports.frame();
      canvas.dispatchEvent(new Event("mouseup"));
    });
    await until("the crash", async () => (await phone.curtain()) === "crash");
    await phone.saved();

    await phone.open();
    phone.errors = [];
    await told(phone, /crashed/);
    await phone.tap("Open(Pause)", "EndRun");
    await until("the offer", async () => {
      const { page } = await phone.wait(0.5);
      if (page === "Result") await phone.tap("Done");
      return page === "Sheet(Crash)";
    });
    const [download] = await Promise.all([phone.page.waitForEvent("download"), phone.tap("ExportReport")]);
    const { data } = JSON.parse(await readFile(await download.path(), "utf8"));
    assert(data.cause.includes(".rs:") && data.log, data.cause);
  }));
