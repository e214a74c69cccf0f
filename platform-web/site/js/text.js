// The system's own text field, clipboard and share sheet.

import { element } from "./dom.js";
import { allowPaste } from "./miniquad.js";
import { tell } from "./news.js";

const dialog = element("prompt", HTMLDialogElement);
const field = element("prompt-text", HTMLInputElement);
const accept = element("prompt-accept", HTMLButtonElement);
const cancel = element("prompt-cancel", HTMLButtonElement);

/** @param {Record<"title" | "example" | "text" | "accept" | "cancel", string>} prompt */
export function ask(prompt) {
  element("prompt-title", HTMLElement).textContent = prompt.title;
  accept.textContent = prompt.accept;
  cancel.textContent = prompt.cancel;
  field.placeholder = prompt.example;
  field.value = prompt.text;
  dialog.returnValue = "";
  if (!dialog.open) dialog.showModal();
  field.focus();
}

/** @param {string} text */
export function copy(text) {
  navigator.clipboard?.writeText(text).catch(() => {});
}

export async function paste() {
  tell("pasted", (await navigator.clipboard?.readText?.().catch(() => "")) ?? "");
}

/** @param {string} text */
export function share(text) {
  navigator.share({ text }).catch((error) => error.name === "AbortError" || copy(text));
}

allowPaste(field);
cancel.addEventListener("click", () => dialog.close());
dialog.addEventListener("close", () => {
  tell("typed", dialog.returnValue === accept.value ? field.value : null);
  canvas.focus();
});
