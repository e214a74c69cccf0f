// Positions, for as long as the game wants them and the page is on screen.

import { stopped } from "./curtain.js";
import { tell } from "./news.js";

/** A page is not told that it has only the approximate position. It shows as no better than this. */
const COARSE_METRES = 1500;
const SHARP_METRES = 30;

/** A variant of the game's `Location`. */
let state = "unavailable";
let isWanted = false;
/** The best accuracy since the game asked. */
let best = Infinity;
/** @type {number | undefined} */
let watch;
/** Milliseconds for which the receiver rests after a position, and the timer that ends that. */
let rest = 0;
let resting = 0;
/** Only a permission that is known to last is safe from being asked for again after a rest. */
let isGranted = () => false;

/** Finds out what the player has answered before, without asking them. */
export async function open() {
  if (!isSecureContext || !navigator.geolocation) return;
  become("unasked");
  document.addEventListener("visibilitychange", update);
  stopped.addEventListener("abort", update);
  const permission = await navigator.permissions?.query({ name: "geolocation" }).catch(() => undefined);
  if (!permission) return;
  isGranted = () => permission.state === "granted";
  const states = { granted: "precise", denied: "denied", prompt: "unasked" };
  become(states[permission.state]);
  permission.onchange = () => {
    become(states[permission.state]);
    if (permission.state === "granted") update();
  };
}

/** @param {boolean} on */
export function track(on) {
  isWanted = on;
  best = Infinity;
  if (!on && state === "asking") become("unasked");
  // These two were only guesses from the positions, so each trip finds out afresh.
  if (state === "coarse" || state === "switchedOff") become("precise");
  update();
}

/** @param {number} millis */
export function pace(millis) {
  rest = millis;
  if (resting && !rest) update();
}

function stop() {
  if (watch !== undefined) navigator.geolocation.clearWatch(watch);
  clearTimeout(resting);
  [watch, resting] = [undefined, 0];
}

function update() {
  stop();
  if (!isWanted || document.hidden || stopped.aborted || state === "unavailable") return;
  if (state === "unasked" || state === "denied") become("asking");
  watch = navigator.geolocation.watchPosition(report, fail, { enableHighAccuracy: true });
}

/** @param {GeolocationPosition} position */
function report({ timestamp, coords: { latitude, longitude, accuracy, speed } }) {
  best = Math.min(best, accuracy);
  become(best < COARSE_METRES ? "precise" : "coarse");
  tell("position", { timestamp, latitude, longitude, accuracy, speed });
  // The first position after a rest may be the network's, with the satellites' still to come.
  if (rest && accuracy <= SHARP_METRES && isGranted()) {
    stop();
    resting = window.setTimeout(update, rest);
  }
}

/** @param {GeolocationPositionError} error */
function fail(error) {
  if (error.code === error.PERMISSION_DENIED) become("denied");
  // After a first position, this is only a tunnel.
  else if (best === Infinity) become("switchedOff");
}

/** @param {string} next */
function become(next) {
  if (next !== state) tell("location", next);
  state = next;
}
