// Whole rides, by touch alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { withPhone } from "./phone.js";
import { until } from "./support.js";

const METRES_A_DEGREE = 111_195;
const STOP = { latitude: 51.5308, longitude: -0.1238 };

/** @param {number} metres South of the stop. */
function position(metres, accuracy = 10) {
  return { ...STOP, latitude: STOP.latitude - metres / METRES_A_DEGREE, accuracy };
}

test("a timed ride is won on the minute, through a reload", () =>
  withPhone({}, async (phone) => {
    await phone.open();
    await phone.tap("Open(OtherTrip)", "Type('1')", "Play");
    assert.equal((await phone.used()).awake, 1);

    const before = await phone.play(({ ride }) => (ride?.seconds ?? 0) > 25 && (ride?.score ?? 0) > 0);
    await phone.page.evaluate(() => rig.setHidden(true));
    await phone.saved();
    await phone.page.evaluate(() => rig.moveDate(2000));
    const { ride: after } = await phone.open();
    assert(
      after && Math.abs(after.seconds - before.seconds - 2.5) < 0.5,
      `${before.seconds} s, then ${after?.seconds} s`,
    );
    assert(after.score >= before.score);

    const { seconds } = await phone.play(({ page }) => page === "Result");
    assert(seconds >= 57 && seconds <= 70, `it ended at ${seconds} s`);
    await phone.lift();
    assert.equal((await phone.wait(10)).ride?.ending, "victory");
    await phone.shoot("result");
    const { page, profile } = await phone.tap("Done");
    assert.deepEqual([page, profile.totals.rides, profile.totals.victories], ["Start", 1, 1]);
    const { watches, awake, buzzes } = await phone.used();
    assert.deepEqual({ watches, awake }, { watches: 0, awake: 0 });
    assert(buzzes.length > 0);
  }));

test("a ride to typed coordinates is won as the bus arrives", () => {
  const [length, speed, braking] = [900, 10, 1];
  const cruise = (length - speed ** 2 / 2 / braking) / speed;
  const arrival = cruise + speed / braking;
  /** @param {number} second */
  const metresLeft = (second) =>
    second < cruise ? length - speed * second : (braking * Math.max(arrival - second, 0) ** 2) / 2;

  return withPhone({ permissions: ["geolocation"], geolocation: position(length) }, async (phone) => {
    await phone.open();
    await phone.tap("Open(AddPlace)", "EditText");
    await phone.page.keyboard.insertText(`${STOP.latitude}, ${STOP.longitude}`);
    await phone.shoot("text-field", 100);
    await phone.press("#prompt-accept");
    await until("the place to be read", async () => (await phone.wait(0.1)).controls.SavePlace);
    assert.equal((await phone.used()).watches, 0);
    // The date seeds the run, and the wait above may have been of any length.
    await phone.page.evaluate(() => rig.moveDate(Date.UTC(2027, 0, 5) - Date.now()));
    await phone.tap("SavePlace", "Play");
    await until("the first position", async () => (await phone.used()).positions);

    let second = 0;
    /** @param {Glance} seen */
    const drive = async ({ ride }) => {
      if (!ride || ride.seconds < second + 1) return;
      const { positions, watching } = await phone.used();
      // A standing receiver's positions still wander.
      await phone.page.context().setGeolocation(position(metresLeft(++second) + (second % 2)));
      if (watching) await until("a position", async () => (await phone.used()).positions > positions);
    };
    const won = await phone.play((seen) => drive(seen).then(() => seen.page === "Result"));
    assert(
      won.seconds > arrival - 60 && won.seconds < arrival + 15,
      `won at ${won.seconds} s, arrived at ${arrival} s`,
    );
    assert(won.alerts > 0);
    const { ending } = await phone.play((seen) => drive(seen).then(async () => (await phone.used()).watching === 0));
    assert.equal(ending, "victory");
  });
});

test("location is asked for with a reason, and minutes are offered when it is denied", () =>
  withPhone({}, async (phone) => {
    await phone.open("?to=-33.8568,151.2153");
    await phone.shoot("invitation", 100);
    assert.equal((await phone.tap("AcceptInvitation")).page, "Sheet(Location)");
    await phone.shoot("location-why", 100);
    assert.equal((await phone.used()).watches, 0);

    await phone.tap("Locate");
    await phone.page.context().grantPermissions([]);
    await until("the refusal", async () => (await phone.wait(0.1)).controls.Locate);
    await phone.shoot("location-denied", 100);
    const { page, ride } = await phone.tap("RideFor(10)");
    assert.deepEqual([page, ride?.goal], ["Play", { Minutes: [10] }]);
    assert.equal((await phone.used()).watching, 0);
  }));

test("where the player stands is saved, and location stops while the page is hidden", () =>
  withPhone({ permissions: ["geolocation"], geolocation: position(0) }, async (phone) => {
    await phone.open();
    await phone.tap("Open(AddPlace)");
    await phone.shoot("add-place", 100);
    await phone.tap("StandHere");
    await until("the position", async () => (await phone.wait(0.1)).controls.SavePlace);
    assert.equal((await phone.used()).watching, 0);
    await phone.page.context().setGeolocation(position(4000));
    const { places } = await phone.tap("SavePlace", "Play");
    assert.deepEqual(places, [{ name: "Home", point: { lat: STOP.latitude, lon: STOP.longitude } }]);

    for (const hidden of [true, false]) {
      await phone.page.evaluate((hidden) => rig.setHidden(hidden), hidden);
      const { watching, awake } = await phone.used();
      assert.deepEqual([watching, awake], hidden ? [0, 0] : [1, 1]);
    }
  }));
