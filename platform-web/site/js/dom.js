/**
 * An element that index.html is known to have.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return found;
}

/**
 * Feeds `take` the body piece by piece.
 * @param {Response} response
 * @param {(piece: Uint8Array) => void} take
 */
export async function readBody(response, take) {
  // Safari's streams are not iterable.
  const reader = response.body?.getReader();
  for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) take(piece.value);
}
