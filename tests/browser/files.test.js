// The browser's language, files in and out, and a gamepad.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { withPhone } from "./phone.js";
import { until } from "./support.js";

function examplePack() {
  const folder = mkdtempSync(join(tmpdir(), "pack-"));
  const source = fileURLToPath(new URL("../../docs/example-pack", import.meta.url));
  execFileSync("python3", ["-m", "zipfile", "-c", join(folder, "pack.zip"), source]);
  const zip = readFileSync(join(folder, "pack.zip"));
  rmSync(folder, { recursive: true });
  return zip;
}

test("a German phone refuses a large file, keeps a pack, and downloads the profile", () =>
  withPhone({ locale: "de-AT" }, async (phone) => {
    /** @param {Buffer} buffer */
    const noticeAfter = async (buffer) => {
      const [chooser] = await Promise.all([phone.page.waitForEvent("filechooser"), phone.tap("Import")]);
      await chooser.setFiles({ name: "tauben.zip", mimeType: "application/zip", buffer });
      const notice = await until("a notice", async () => (await phone.wait(0.3)).notice);
      await phone.tap("DismissNotice");
      return String(notice);
    };
    await phone.open();
    await phone.tap("Open(Settings)", "Tab(Device)", "Open(Packs)");
    assert.match(await noticeAfter(Buffer.alloc(5 << 20)), /larger than 4 MB/);
    assert.match(await noticeAfter(examplePack()), /„tauben.zip“ ist im Spiel/);
    await phone.saved();

    await phone.open();
    await phone.tap("Open(Settings)", "Tab(Device)", "Open(Packs)");
    assert("RemovePack(0)" in (await phone.look()).controls);
    await phone.tap("Back", "Open(Transfer)");
    const [download] = await Promise.all([phone.page.waitForEvent("download"), phone.tap("ExportProfile")]);
    assert.equal(typeof JSON.parse(readFileSync(await download.path(), "utf8")).checksum, "string");
  }));

test("a gamepad starts a ride, and pulling it out pauses", () =>
  withPhone({}, async (phone) => {
    await phone.open();
    await phone.page.evaluate(`
      window.pads = [{ connected: true, mapping: "standard", axes: [0, 0], buttons: [{ pressed: true }] }];
      navigator.getGamepads = () => pads;
      dispatchEvent(new Event("gamepadconnected"));
    `);
    await phone.reach("Play");
    await phone.page.evaluate("pads = [null]");
    await phone.reach("Sheet(Pause)");
  }));
