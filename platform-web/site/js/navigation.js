// The link that opened the page, and the back gesture.
//
// A page hears of Back only by having an entry of its own in the history for it to take away.

import { tell } from "./news.js";

const GUARD = "laststop-guard";

let isWanted = false;
/** The page itself is taking the guard away. */
let isRetreating = false;

export function open() {
  takeLink();
  addEventListener("popstate", () => {
    // A level's link differs from this page only in its fragment, so it comes with no reload.
    if (location.hash) return takeLink();
    if (!isRetreating && history.state !== GUARD) tell("back");
    isRetreating = false;
    update();
  });
}

function takeLink() {
  if (!location.search && !location.hash) return;
  tell("opened", location.hash.startsWith("#level=") ? location.hash : location.search || "?");
  // A reload must not start the trip again, and a bookmark must not give the destination away.
  history.replaceState(history.state, "", location.pathname);
}

/** @param {boolean} on */
export function catchBack(on) {
  isWanted = on;
  update();
}

function update() {
  if (isRetreating || isWanted === (history.state === GUARD)) return;
  if (isWanted) return history.pushState(GUARD, "");
  isRetreating = true;
  history.back();
}
