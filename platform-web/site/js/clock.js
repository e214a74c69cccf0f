// A clock that never goes back and counts sleep.
//
// A page has no such clock. `performance.now` may stop while the phone sleeps, and the date can be
// set. A phone sleeps only with the page hidden, so the date is believed for those spells alone.

let slept = 0;
/** How far the date was ahead of `performance.now` when the page was hidden. */
let hiddenAt = document.hidden ? dateAhead() : undefined;

function dateAhead() {
  return Date.now() - performance.now();
}

/** In milliseconds. */
export function now() {
  return performance.now() + slept;
}

document.addEventListener("visibilitychange", () => {
  if (hiddenAt !== undefined) slept += Math.max(0, dateAhead() - hiddenAt);
  hiddenAt = document.hidden ? dateAhead() : undefined;
});
