// The functions that the game imports. The other side of them is src/page.rs.

import * as clock from "./clock.js";
import * as curtain from "./curtain.js";
import * as device from "./device.js";
import * as files from "./files.js";
import { get } from "./http.js";
import * as locator from "./locator.js";
import { memory } from "./miniquad.js";
import * as navigation from "./navigation.js";
import * as news from "./news.js";
import * as saves from "./saves.js";
import * as speaker from "./speaker.js";
import * as text from "./text.js";

/**
 * One for each kind of `Call`.
 * @type {Record<string, (argument: never) => unknown>}
 */
const calls = {
  write: saves.write,
  paceLocation: locator.pace,
  trackLocation: locator.track,
  vibrate: device.vibrate,
  keepAwake: device.keepAwake,
  askText: text.ask,
  share: text.share,
  copy: text.copy,
  paste: text.paste,
  pickFile: files.pick,
  export: files.send,
  fetch: get,
  catchBack: navigation.catchBack,
  install: device.install,
  fail: (cause) => curtain.stop("crash", cause),
  inspect: (glance) => window.inspectGame?.(glance),
};

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @type {(at: number, length: number) => Uint8Array} */
const bytesAt = (at, length) => new Uint8Array(memory(), at, length);
/** @type {(at: number, length: number) => string} */
const textAt = (at, length) => decoder.decode(bytesAt(at, length));

/** @type {Uint8Array | undefined} */
let aside;

/** @param {Uint8Array | undefined} bytes */
function putAside(bytes) {
  aside = bytes;
  return bytes?.length ?? -1;
}

/** @type {Record<string, (...numbers: number[]) => unknown>} */
export const imports = {
  page_clock: clock.now,
  page_date: () => Date.now(),
  page_utc_offset: () => new Date().getTimezoneOffset() * -60,
  page_play: speaker.play,
  page_queued_music: speaker.queuedMusic,
  page_queue_music: (at, length) => speaker.queueMusic(new Float32Array(memory(), at, length)),
  page_is_inspected: () => window.inspectGame !== undefined,
  page_call(at, length) {
    const { name, argument } = JSON.parse(textAt(at, length));
    calls[name](/** @type {never} */ (argument));
  },
  page_load_clip: (clip, at, length, rate) => speaker.load(clip, new Int16Array(memory(), at, length), rate),
  page_stage_file: (name, nameLength, at, length) => saves.stage(textAt(name, nameLength), bytesAt(at, length).slice()),
  page_address: () => putAside(encoder.encode(location.origin + location.pathname)),
  page_next_news() {
    const json = news.next();
    return putAside(json ? encoder.encode(json) : undefined);
  },
  page_read_file: (name, length) => putAside(saves.read(textAt(name, length))),
  page_take: (at, length) => bytesAt(at, length).set(aside ?? []),
};
