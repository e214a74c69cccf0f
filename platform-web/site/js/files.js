// Files to and from the player.

import { element } from "./dom.js";
import { tell } from "./news.js";

const picker = element("picker", HTMLInputElement);
/** A download may begin only after the player has said where it goes. */
const KEEP_LINK_MS = 60_000;

/** @param {number} maxBytes */
export function pick(maxBytes) {
  picker.value = "";
  picker.onchange = () => {
    const file = picker.files?.[0];
    if (!file) return;
    if (file.size > maxBytes) return tell("pickFailed", `${file.name}: it is larger than ${maxBytes >> 20} MB`);
    const reader = new FileReader();
    reader.onload = () => tell("picked", { name: file.name, body: String(reader.result).split("base64,")[1] ?? "" });
    reader.onerror = () => tell("pickFailed", `${file.name}: ${reader.error?.message}`);
    reader.readAsDataURL(file);
  };
  picker.click();
}

/**
 * By the share sheet on a phone that takes this kind of file there, and otherwise as a download.
 * @param {{ name: string, kind: string, body: string }} wanted
 */
export function send({ name, kind, body }) {
  const file = new File([Uint8Array.from(atob(body), (byte) => byte.charCodeAt(0))], name, { type: kind });
  const shares = matchMedia("(pointer: coarse)").matches && navigator.canShare?.({ files: [file] });
  if (shares) navigator.share({ files: [file] }).catch((error) => error.name === "AbortError" || download(file));
  else download(file);
}

/** @param {File} file */
function download(file) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_LINK_MS);
}
