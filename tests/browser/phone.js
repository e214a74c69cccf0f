// Chromium as a phone, and a player who has only a thumb.

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { serve } from "./server.js";
import { countColours, glance, PATIENCE_MS, program, shotPath, until } from "./support.js";

export const STEP_MS = 100;
/** In the game's units: a full push of the stick, and a stroke that is surely a flick. */
const PUSH = 66;
const FLICK = 230;
const FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"];

/** @typedef {NonNullable<Parameters<typeof chromium.launchPersistentContext>[1]>} Options */

/**
 * Starts a browser with an empty profile. It is not incognito, where nothing can be installed.
 * @param {Options} options
 */
export async function launch(options = {}) {
  const context = await chromium.launchPersistentContext("", {
    executablePath: process.env.CHROMIUM ?? program("chromium"),
    args: FLAGS,
    viewport: { width: 390, height: 844 },
    isMobile: true,
    hasTouch: true,
    timeout: PATIENCE_MS,
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  return context;
}

/**
 * Gives `use` a new phone and a site of its own. Any error in the page is a failure.
 * @param {Options} options
 * @param {(phone: Phone) => Promise<void>} use
 */
export async function withPhone(options, use) {
  const context = await launch(options);
  try {
    const site = await serve();
    context.on("close", site.close);
    await context.addInitScript({ path: fileURLToPath(new URL("rig.js", import.meta.url)) });
    const phone = await Phone.on(context.pages()[0], site);
    await use(phone);
    assert.deepEqual(phone.errors, []);
  } finally {
    await context.close();
  }
}

export class Phone {
  /** @type {string[]} */
  errors = [];
  isTouching = false;
  /** CSS pixels to one of the game's units. */
  scale = 1;

  /**
   * @param {import("playwright-core").Page} page
   * @param {Awaited<ReturnType<typeof serve>>} site
   * @param {import("playwright-core").CDPSession} devtools
   */
  constructor(page, site, devtools) {
    this.page = page;
    this.site = site;
    this.devtools = devtools;
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error" || /INVALID_|panicked|PanicHookInfo/.test(message.text()))
        this.errors.push(message.text());
    });
  }

  /**
   * @param {Phone["page"]} page
   * @param {Phone["site"]} site
   */
  static async on(page, site) {
    return new Phone(page, site, await page.context().newCDPSession(page));
  }

  async open(query = "") {
    await this.lift();
    await this.page.goto(this.site.url + query, { waitUntil: "commit" });
    return this.started();
  }

  /** Waits for the first frame, through any reload. */
  async started() {
    const shows = await until("the game to start", async () => {
      const shows = await this.curtain().catch(() => "loading");
      return shows !== "loading" && shows;
    });
    assert.equal(shows, "game", this.errors.join("\n"));
    return this.wait(0.5);
  }

  /** What covers the game, if anything. No time passes, but a frame that is due runs. */
  curtain() {
    return this.page.evaluate(() => {
      rig.step(0);
      return document.getElementById("curtain")?.dataset.shows ?? "loading";
    });
  }

  async look() {
    const seen = await this.page.evaluate(glance);
    assert(seen, `the game is not running: ${this.errors}`);
    this.scale = (this.page.viewportSize()?.width ?? 0) / seen.width;
    return seen;
  }

  async ride() {
    const { ride, page } = await this.look();
    assert(ride, `there is no ride on ${page}`);
    return ride;
  }

  used() {
    return this.page.evaluate(() => rig.used);
  }

  /** @param {number} seconds */
  async wait(seconds) {
    const steps = Array(Math.round((seconds * 1000) / STEP_MS)).fill(STEP_MS);
    await this.page.evaluate((steps) => steps.map(rig.step), steps);
    return this.look();
  }

  /**
   * Lets time pass until the game shows this page.
   * @param {string} page
   */
  reach(page) {
    return until(page, async () => (await this.wait(0.1)).page === page);
  }

  /** Resolves once all that the game has begun to write is stored. */
  saved() {
    return this.page.evaluate(async (url) => (await import(url)).settled(), `${this.site.url}js/saves.js`);
  }

  /**
   * Lands the thumb, or drags it.
   * @param {Pair} at In the game's units.
   */
  async touch([x, y]) {
    const type = this.isTouching ? "touchMove" : "touchStart";
    await this.devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: [{ x: x * this.scale, y: y * this.scale }],
    });
    this.isTouching = true;
  }

  async lift() {
    if (this.isTouching) await this.devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    this.isTouching = false;
  }

  /** @param {string[]} commands */
  async tap(...commands) {
    await this.lift();
    for (const command of commands) {
      const { controls, page } = await this.wait(0.5);
      assert(controls[command], `${page} has no ${command}, only ${Object.keys(controls)}`);
      await this.touch(controls[command]);
      await this.lift();
    }
    return this.wait(0.5);
  }

  /**
   * Taps an element of the page itself.
   * @param {string} selector
   */
  async press(selector) {
    const box = await this.page.evaluate(
      (selector) => document.querySelector(selector)?.getBoundingClientRect().toJSON(),
      selector,
    );
    await this.page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  }

  /**
   * Does with the thumb what the game's best bot would do.
   * @param {Glance} seen
   */
  async steer({ page, ride, width }) {
    if (page === "Offer") return void (await this.tap("Choose(0)"));
    if (page !== "Play" || !ride) return this.lift();
    /** @type {(way: Pair, length: number) => Pair} */
    const towards = ([x, y], length) => [width / 2 + x * length, 850 + y * length];
    if (ride.dash) await this.lift();
    if (!this.isTouching) await this.touch(towards([0, 0], 0));
    if (!ride.dash) return this.touch(towards(ride.push, PUSH));
    await this.touch(towards(Math.hypot(...ride.dash) > 0.5 ? ride.dash : [0, -1], FLICK));
    await this.lift();
  }

  /**
   * Plays until `isDone`, which sees each step.
   * @param {(seen: Glance) => boolean | Promise<boolean>} isDone
   */
  async play(isDone) {
    for (let seen = await this.look(); !(await isDone(seen)); seen = await this.wait(STEP_MS / 1000)) {
      assert(seen.ride && seen.ride.seconds < 600, `the ride does not end: ${JSON.stringify(seen)}`);
      await this.steer(seen);
    }
    return this.ride();
  }

  /**
   * Checks that the screen has a picture on it, and saves that.
   * @param {string} name
   */
  async shoot(name, leastColours = 300) {
    await this.page.evaluate("rig.draws = true");
    const colours = await this.page.evaluate(countColours);
    await this.page.screenshot({ path: shotPath(name), caret: "initial" });
    await this.page.evaluate("rig.draws = false");
    assert(colours >= leastColours, `${name} has only ${colours} colours`);
  }
}
