// The browser's HTTP client, within the game's limits.

import { readBody } from "./dom.js";
import { tell } from "./news.js";

/** @param {{ id: number, url: string, timeout: number, maxBytes: number }} request */
export async function get({ id, url, timeout, maxBytes }) {
  const stopper = new AbortController();
  const timer = setTimeout(() => stopper.abort(new Error("the request timed out")), timeout);
  try {
    const response = await fetch(url, { credentials: "omit", signal: stopper.signal });
    let body = "";
    await readBody(response, (piece) => {
      if (body.length + piece.length > maxBytes) throw new Error(`the response is longer than ${maxBytes} bytes`);
      for (const byte of piece) body += String.fromCharCode(byte);
    });
    tell("fetched", { id, status: response.status, body: btoa(body) });
  } catch (error) {
    stopper.abort();
    tell("fetchFailed", { id, cause: String(error) });
  } finally {
    clearTimeout(timer);
  }
}
