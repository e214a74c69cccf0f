// The game's files, in IndexedDB.
//
// The tab that opened last owns them. Its name is stored beside the files, and each write checks
// that name in its own transaction, so not even a tab that was frozen can write over a newer save.

import { tell } from "./news.js";

const DATABASE = "laststop";
const FILES = "files";
const TABS = "tabs";
const OWNER = "owner";

const thisTab = crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @type {IDBDatabase | undefined} */
let database;
/** @type {Map<IDBValidKey, Uint8Array>} */
let found = new Map();
/** @type {[string, Uint8Array][]} */
const staged = [];
let writing = Promise.resolve();
let onTakenOver = () => {};

/**
 * Takes the files over and reads them.
 * @param {() => void} takenOver Is called if another tab then does the same.
 */
export async function open(takenOver) {
  onTakenOver = takenOver;
  try {
    const transaction = await begin("readwrite");
    transaction.objectStore(TABS).put(thisTab, OWNER);
    await readAll(transaction);
    announce();
  } catch (error) {
    tell("unreadable", String(error));
    // A storage that is too full to take this tab's name can still be read.
    await begin("readonly").then(readAll).catch(console.warn);
  }
}

/** @param {IDBTransaction} transaction */
async function readAll(transaction) {
  const names = transaction.objectStore(FILES).getAllKeys();
  const contents = transaction.objectStore(FILES).getAll();
  await finished(transaction);
  found = new Map(names.result.map((name, index) => [name, contents.result[index]]));
}

/** Has the other tabs stop now, and not at their next write. */
function announce() {
  const channel = new BroadcastChannel(DATABASE);
  channel.onmessage = () => checkOwner().catch(() => {});
  channel.postMessage(thisTab);
}

async function checkOwner() {
  const owner = (await begin("readonly")).objectStore(TABS).get(OWNER);
  owner.onsuccess = () => owner.result === thisTab || onTakenOver();
}

/**
 * The file as it was when the page opened.
 * @param {string} name
 */
export function read(name) {
  return found.get(name);
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function stage(name, bytes) {
  staged.push([name, bytes]);
}

/** Writes all of the staged files, or none. */
export function write() {
  const files = staged.splice(0);
  // Safari drops the connection of a page that has been in the background: try a fresh one.
  writing = store(files)
    .catch(() => store(files))
    .then(
      (wasErased) => tell(wasErased ? "erased" : "written"),
      (error) => tell("written", String(error)),
    );
}

/** Resolves once no write is under way. */
export async function settled() {
  const awaited = writing;
  await awaited;
  if (writing !== awaited) await settled();
}

/**
 * Resolves to whether the site's data had been cleared.
 * @param {[string, Uint8Array][]} files
 */
async function store(files) {
  try {
    const transaction = await begin("readwrite");
    const owner = transaction.objectStore(TABS).get(OWNER);
    owner.onsuccess = () => {
      if (!owner.result) transaction.objectStore(TABS).put(thisTab, OWNER);
      else if (owner.result !== thisTab) return onTakenOver();
      for (const [name, bytes] of files) transaction.objectStore(FILES).put(bytes, name);
    };
    await finished(transaction);
    return !owner.result;
  } catch (error) {
    database?.close();
    database = undefined;
    throw error;
  }
}

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  database ??= await connect();
  return database.transaction([FILES, TABS], mode);
}

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE);
    request.onupgradeneeded = () => [FILES, TABS].map((name) => request.result.createObjectStore(name));
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransaction} transaction */
function finished(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}
