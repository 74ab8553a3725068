// The page's side of ../service-worker.js, which keeps the site for use without a network.

import { part } from "./dom.js";

const longestTakeoverMs = 3000;

/** Browsers offer it only to pages that come by HTTPS or from localhost. */
const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;

/** Stores the whole site in the background. If that fails, the next visit tries again. */
export function keepSite(): void {
  workers
    ?.register("service-worker.js")
    .then(() => workers.ready)
    .then(() => (part("offline").textContent = "It now works without a network too."))
    .catch(() => undefined);
}

/**
 * Lets a release that has been stored since the last visit take over, which reloads the page. Call
 * it while nothing is being fetched: Chromium puts the change off if the old worker is kept busy.
 */
export async function takeNewRelease(): Promise<void> {
  if (!workers?.controller) return;
  workers.oncontrollerchange = () => location.reload();
  const { waiting } = await workers.ready;
  if (!waiting) return;
  waiting.postMessage("take over");
  await new Promise((resolve) => {
    workers.onmessage = resolve; // it has declined
    setTimeout(resolve, longestTakeoverMs);
  });
}
