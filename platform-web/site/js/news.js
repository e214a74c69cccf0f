// What the page has to tell the game. The kinds are those of `News` in src/page.rs.

/** @type {string[]} */
const queue = [];
let wake = () => {};

/**
 * @param {string} kind
 * @param {unknown} content
 */
export function tell(kind, content = null) {
  queue.push(
    JSON.stringify({ [kind]: content }, (_, value) => (typeof value === "string" ? wellFormed(value) : value)),
  );
  wake();
}

/**
 * Rust refuses half of a surrogate pair, which a text field can hold.
 * @param {string} text
 */
function wellFormed(text) {
  return text.replace(/\p{Surrogate}/gu, "\uFFFD");
}

/** The oldest news, as JSON. */
export function next() {
  return queue.shift();
}

/** @param {() => void} listener */
export function onNews(listener) {
  wake = listener;
}
