// From an empty grid to a level on a friend's phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { withPhone } from "./phone.js";
import { until } from "./support.js";

/** @typedef {import("./phone.js").Phone} Phone */

const DESKTOP = {
  viewport: { width: 1280, height: 800 },
  isMobile: false,
  permissions: ["clipboard-read", "clipboard-write"],
};
const TREASURE = "Studio(Dip(Thing(Treasure)))";
const ENEMY = "Studio(Dip(Thing(Enemy)))";

/** @param {Phone} phone */
async function level(phone) {
  const { level, page } = await phone.look();
  assert(level, `no level is open on ${page}`);
  return level;
}

/**
 * Drags the mouse from the middle of one cell to that of another.
 * @param {Phone} author
 * @param {Pair} from
 */
async function paint(author, from, to = from) {
  const { corner, cell } = await level(author);
  /** @type {(cell: Pair) => Promise<void>} */
  const moveTo = ([x, y]) =>
    author.page.mouse.move((corner[0] + x * cell) * author.scale, (corner[1] + y * cell) * author.scale);
  await moveTo(from);
  await author.page.mouse.down();
  await moveTo(to);
  await author.page.mouse.up();
  await author.wait(0.2);
}

/**
 * Walks up the middle of the room by thumb, until the level is over.
 * @param {Phone} phone
 */
async function walkUp(phone) {
  const { width } = await phone.tap("Studio(Play)");
  for (let push = 0; push <= 70; push += 10) {
    await phone.touch([width / 2, 700 - push]);
    await phone.wait(0.1);
  }
  await phone.reach("Verdict");
  await phone.lift();
  return (await level(phone)).play?.verdict;
}

test("a level is painted by mouse and won, and its link opens the same level on a fresh phone", async () => {
  let [file, fragment] = ["", ""];
  await withPhone(DESKTOP, async (author) => {
    await author.open();
    await author.tap("Open(Studio(Levels))", "Studio(New)");
    await paint(author, [0, 6], [3, 6]);
    await paint(author, [5, 6], [8, 6]);
    await paint(author, [0, 9], [8, 9]);
    await author.page.keyboard.press("Control+z");
    await author.tap("Studio(Dip(Door))");
    await paint(author, [4, 6]);
    await author.tap(ENEMY);
    await paint(author, [0, 1]);
    await author.tap(TREASURE);
    await paint(author, [4, 3], [4, 4]);
    await author.wait(3);
    await author.shoot("editor");
    file = (await level(author)).file;
    assert.match(file, /"####\+####",\n( {2}"\.{9}",\n){6}]/);
    assert.match(file, /treasure = \[\n {2}{ at = \[\[4, 3], \[4, 4]] }/);

    assert.equal(await walkUp(author), "Won");
    await author.tap("Studio(Leave)", "Open(Studio(Share))", "Studio(CopyLink)");
    const link = new URL(await until("the link", () => author.page.evaluate(() => navigator.clipboard.readText())));
    assert.equal(link.origin + link.pathname + link.search, author.site.url);
    fragment = link.hash;
  });

  await withPhone({}, async (friend) => {
    assert.equal((await friend.open(fragment)).page, "Sheet(Studio(Card))");
    assert.deepEqual([(await level(friend)).file, friend.page.url()], [file, friend.site.url]);
    await friend.shoot("level-card");
    assert.equal(await walkUp(friend), "Won");

    // A link that is followed in an open game brings no reload.
    await friend.page.evaluate((hash) => location.assign(hash), fragment);
    await friend.reach("Sheet(Studio(Card))");
    await friend.saved();
    await friend.open();
    await friend.tap("Open(Studio(Levels))", "Studio(Show(Own(0)))");
    assert.equal((await level(friend)).file, file);
  });
});
