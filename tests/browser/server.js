// Serves the built site on loopback, under a sub-path.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const SITE = new URL("../../dist/web/", import.meta.url);
const BASE = "/games/last-stop/";
/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** @param {string} name */
export function siteFile(name) {
  return readFile(new URL(name, SITE));
}

export async function serve(port = 0) {
  await siteFile("index.html").catch(() => Promise.reject(new Error("there is no site: run `cargo xtask dist web`")));
  /**
   * Files to serve in place of the site's own. `null` is missing.
   * @type {Map<string, string | Buffer | null>}
   */
  const changes = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    const name = pathname.slice(BASE.length) || "index.html";
    const isInSite = pathname.startsWith(BASE) && /^[\w-][\w./-]*$/.test(name);
    const body = changes.has(name) ? changes.get(name) : isInSite && (await siteFile(name).catch(() => null));
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "text/plain" }).end(body || "");
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}${BASE}`,
    changes,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
