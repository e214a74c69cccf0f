// The phone around the page: its notches, motor, screen and home screen.

import { stopped } from "./curtain.js";
import { element } from "./dom.js";
import { pixelsAPoint } from "./miniquad.js";
import { tell } from "./news.js";

const isInstalled = navigator.standalone === true || matchMedia("(display-mode: standalone)").matches;

/** @type {InstallPromptEvent | undefined} */
let installPrompt;
let staysAwake = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

export function open() {
  tellAbilities();
  tellInsets();
  tell("languages", navigator.languages);
  addEventListener("resize", tellInsets);
  document.addEventListener("visibilitychange", updateWakeLock);
  stopped.addEventListener("abort", updateWakeLock);
  // Safari gives a wake lock only in a gesture, and a run that is resumed begins without one.
  canvas.addEventListener("touchend", async () => {
    if (staysAwake && ((await wakeLock)?.released ?? true)) updateWakeLock();
  });
}

function tellAbilities() {
  // Only iOS has `navigator.standalone`, and it never offers a prompt.
  const install = installPrompt ? "prompt" : navigator.standalone === false ? "byHand" : "needless";
  tell("abilities", {
    textField: true,
    shareSheet: "share" in navigator,
    vibration: "vibrate" in navigator,
    offScreen: "silent",
    install: isInstalled ? "needless" : install,
  });
}

function tellInsets() {
  const { paddingTop, paddingRight, paddingBottom, paddingLeft } = getComputedStyle(element("safe-area", HTMLElement));
  const paddings = [paddingTop, paddingRight, paddingBottom, paddingLeft];
  const [top, right, bottom, left] = paddings.map((padding) => Number.parseFloat(padding) * pixelsAPoint());
  tell("insets", { top, right, bottom, left });
}

/** @param {number[]} pattern */
export function vibrate(pattern) {
  if (navigator.userActivation?.hasBeenActive ?? true) navigator.vibrate?.(pattern);
}

/** @param {boolean} on */
export function keepAwake(on) {
  staysAwake = on;
  updateWakeLock();
  // From a first ride on there is something to keep. Not at launch, as some browsers ask the player.
  if (on) navigator.storage?.persist?.().catch(() => {});
}

/** The browser takes the lock away whenever the page is hidden, and refuses it on a low battery. */
function updateWakeLock() {
  wakeLock?.then((lock) => lock?.release());
  const isWanted = staysAwake && !document.hidden && !stopped.aborted;
  wakeLock = isWanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}

export function install() {
  installPrompt?.prompt().catch(() => {});
  offerInstall(undefined);
}

/** @param {InstallPromptEvent | undefined} prompt It can be shown only once. */
function offerInstall(prompt) {
  installPrompt = prompt;
  tellAbilities();
}

addEventListener("beforeinstallprompt", (event) => {
  // The browser's own banner could come up under the thumb in a fight.
  event.preventDefault();
  offerInstall(/** @type {InstallPromptEvent} */ (event));
});
addEventListener("appinstalled", () => offerInstall(undefined));
