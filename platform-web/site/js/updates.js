// A new build downloads in the background and takes over at the next launch, never during play.

/** Should the new worker not answer, the old build plays on. */
const PATIENCE_MS = 2000;

/** True if a new build has just taken over, so that this page is out of date. */
export async function takeWaiting() {
  const workers = navigator.serviceWorker;
  const waiting = workers?.controller && (await workers.getRegistration().catch(() => undefined))?.waiting;
  if (!waiting) return false;
  waiting.postMessage("take over");
  return new Promise((resolve) => {
    workers.addEventListener("controllerchange", () => resolve(true));
    setTimeout(resolve, PATIENCE_MS, false);
  });
}

/** Has the site kept for offline use, and looks for a new build now and on each return. */
export async function watch() {
  // With no worker, as in some private windows, the game still plays online.
  const registration = await navigator.serviceWorker?.register("sw.js").catch(() => undefined);
  document.addEventListener("visibilitychange", () => document.hidden || registration?.update().catch(() => {}));
}
