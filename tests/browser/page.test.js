// What a page has to survive.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { Phone, withPhone } from "./phone.js";
import { siteFile } from "./server.js";
import { PATIENCE_MS, until } from "./support.js";

test("a link starts a ride, whose clock counts sleep but not a change of date", () =>
  withPhone({}, async (phone) => {
    const { ride } = await phone.open("?minutes=8+12");
    assert.deepEqual([ride?.goal, phone.page.url()], [{ Minutes: [8, 12] }, phone.site.url]);
    /** @type {(hidden: boolean, seconds: number) => Promise<number>} */
    const secondsLost = async (hidden, seconds) => {
      const before = await phone.ride();
      await phone.page.evaluate(`rig.setHidden(${hidden}); rig.moveDate(${seconds * 1000}); rig.setHidden(false)`);
      return Math.round(((await phone.wait(0.2)).ride?.seconds ?? 0) - before.seconds);
    };
    assert.equal(await secondsLost(true, 120), 120);
    assert.equal(await secondsLost(true, -300), 0);
    assert.equal(await secondsLost(false, 3600), 0);

    await until("Back to be caught", () => phone.page.evaluate(() => history.state));
    await phone.page.evaluate(() => history.back());
    await phone.reach("Sheet(Pause)");
    await until("a sound", async () => {
      await phone.tap("Open(Settings)", "Back");
      return (await phone.used()).sounds;
    });
  }));

test("a lost GL context comes back with the run", () =>
  withPhone({}, async (phone) => {
    await phone.open("?minutes=5");
    const before = await phone.play(({ ride }) => (ride?.score ?? 0) > 0);
    await phone.lift();
    await Promise.all([
      phone.page.waitForEvent("load"),
      phone.page.evaluate("gl.getExtension('WEBGL_lose_context').loseContext()"),
    ]);
    const { ride } = await phone.started();
    assert(ride && ride.score >= before.score && ride.seconds >= before.seconds);
    await phone.shoot("recovered");
  }));

test("a second tab takes the run over, and the first cannot write over it", () =>
  withPhone({}, async (first) => {
    // A frozen tab hears no announcement.
    await first.page.addInitScript(() => Reflect.deleteProperty(BroadcastChannel.prototype, "onmessage"));
    await first.open("?minutes=5");
    await first.saved();
    const second = await Phone.on(await first.page.context().newPage(), first.site);
    assert.deepEqual((await second.open()).ride?.goal, { Minutes: [5] });
    await second.tap("Open(Pause)", "Open(Trip)", "Correct(Minutes(5))");
    await second.page.evaluate(() => rig.setHidden(true));
    await second.saved();

    await first.page.evaluate(() => [rig.step(100), rig.setHidden(true)]);
    await until("the first tab to stop", async () => (await first.curtain()) === "elsewhere");
    const { ride } = await first.open();
    assert(ride && ride.secondsLeft > 9 * 60, `${ride?.secondsLeft} s are left`);
    await until("the second tab to stop", async () => (await second.curtain()) === "elsewhere");
    assert.deepEqual(second.errors, []);
  }));

test("it installs, takes only a whole update and only at a launch, and starts offline", () =>
  withPhone({}, async (phone) => {
    await phone.open();
    await phone.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    await until("the worker", () =>
      phone.page.evaluate(async () => (await navigator.serviceWorker.ready).active?.state === "activated"),
    );
    assert.deepEqual((await phone.devtools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
    await phone.open();

    const [style, worker] = await Promise.all(["style.css", "sw.js"].map(async (name) => String(await siteFile(name))));
    const newStyle = `${style}:root { --build: next; }`;
    const [before, after] = [style, newStyle].map((text) => createHash("sha256").update(text).digest("base64"));
    const build = () => phone.page.evaluate(() => getComputedStyle(document.body).getPropertyValue("--build"));
    const update = () =>
      phone.page.evaluate(async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const worker = registration.installing;
        if (worker) await new Promise((changed) => worker.addEventListener("statechange", changed));
        return Boolean(registration.waiting);
      });
    phone.site.changes.set("sw.js", worker.replace(before, after).replace("{FAMILY}sha256", "{FAMILY}next"));
    assert.equal(await update(), false, "a build with a stale file was taken");
    phone.site.changes.set("style.css", newStyle);
    await until("the update", update);
    assert.deepEqual([await phone.curtain(), await build()], ["game", ""]);

    phone.site.close();
    await phone.devtools.send("ServiceWorker.enable");
    phone.page.setDefaultNavigationTimeout(PATIENCE_MS / 9);
    await until("the new build", async () => {
      if ((await phone.open().then(build, () => "")) === "next") return true;
      // A launch can hang on the change of workers, since under a debugger the old one is never stopped for idling.
      await phone.devtools.send("ServiceWorker.stopAllWorkers");
      return false;
    });
    phone.page.setDefaultNavigationTimeout(PATIENCE_MS);
    assert.equal((await phone.open("?minutes=12")).page, "Play");
    await until("the old build to go", async () => (await phone.page.evaluate(() => caches.keys())).length === 1);
    phone.errors = phone.errors.filter((error) => !/integrity|fetching the script/.test(error));
  }));

test("a failed download says so, and requests keep to their limits", () =>
  withPhone({}, async (phone) => {
    phone.site.changes.set("laststop.wasm", null).set("reply", "café");
    await phone.page.goto(phone.site.url);
    await until("the message", async () => (await phone.curtain()) === "download");
    assert.match(await phone.page.innerText("#curtain"), /could not be downloaded.*HTTP 404/s);
    phone.errors = [];

    const [fits, tooLong] = await phone.page.evaluate(async (site) => {
      const [http, news] = await Promise.all([import(`${site}js/http.js`), import(`${site}js/news.js`)]);
      for (const maxBytes of [5, 4]) await http.get({ id: maxBytes, url: "reply", timeout: 100_000, maxBytes });
      const told = [];
      for (let json = news.next(); json; json = news.next()) told.push(JSON.parse(json));
      return told.filter((news) => news.fetched || news.fetchFailed);
    }, phone.site.url);
    assert.deepEqual(fits.fetched, { id: 5, status: 200, body: Buffer.from("café").toString("base64") });
    assert.match(tooLong.fetchFailed.cause, /longer than 4 bytes/);
  }));

for (const [width, height, deviceScaleFactor, top, bottom] of [
  [360, 640, 2, 0, 0],
  [390, 844, 3, 47, 34],
  [820, 1180, 1, 24, 20],
]) {
  test(`at ${width}×${height} it draws, and every control is clear of the notch`, () =>
    withPhone({ viewport: { width, height }, deviceScaleFactor }, async (phone) => {
      await phone.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top, bottom } });
      /** @param {string} name */
      const check = async (name, leastColours = 300) => {
        for (const [command, [, y]] of Object.entries((await phone.look()).controls)) {
          assert(y * phone.scale > top + 10 && y * phone.scale < height - bottom - 10, `${command} is at ${y}`);
        }
        await phone.shoot(`${width}x${height}-${name}`, leastColours);
      };
      await phone.open();
      await check("start");
      await phone.tap("PickMinutes(5)", "Play");
      await phone.play(({ ride }) => (ride?.seconds ?? 0) > 4);
      await check("play");
      await phone.tap("Open(Pause)", "Open(Trip)", ...Array(4).fill("Correct(Minutes(-1))"), "Back", "Back");
      await until("the alert", async () => (await phone.wait(0.3)).ride?.alerts);
      await phone.wait(0.3);
      await check("alert", 30);
    }));
}
