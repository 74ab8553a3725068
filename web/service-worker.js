// Keeps one whole release of the site, and serves it with or without a network. release.js supplies
// RELEASE: its name, and the hash of each file. A new release thus changes this script, which the
// browser then installs beside the old one.

/* global RELEASE, clients, registration, skipWaiting */

const { scope } = registration;
const cacheName = `${scope} ${RELEASE.name}`;

/** Fails on a file of any other release, such as a host serves while it is being updated.
 * @param {string} path */
async function download(path) {
  const response = await fetch(scope + path, {
    integrity: RELEASE.hashes[path],
    cache: "no-cache",
  });
  // A browser refuses a redirected response as a page, and some hosts redirect index.html.
  return new Response(await response.blob(), { headers: response.headers });
}

async function storeRelease() {
  const cache = await caches.open(cacheName);
  const paths = Object.keys(RELEASE.hashes);
  await Promise.all(paths.map(async (path) => cache.put(path, await download(path))));
}

/** Other sites on this origin have caches too, and a later release may be on its way in. */
async function dropEarlierReleases() {
  const names = (await caches.keys()).filter((name) => name.startsWith(`${scope} `));
  await Promise.all(
    names.slice(0, Math.max(names.indexOf(cacheName), 0)).map((name) => caches.delete(name)),
  );
  await clients.claim();
}

/** The page that asks will reload. Any other would go on to load files of this release.
 * @param {Client} asker */
async function takeOverIfAlone(asker) {
  const windows = await clients.matchAll({ includeUncontrolled: true });
  const pages = windows.filter(
    ({ url, frameType }) => url.startsWith(scope) && frameType !== "nested",
  );
  if (pages.length <= 1) await skipWaiting();
  else asker.postMessage("not now");
}

addEventListener("install", (event) => event.waitUntil(storeRelease()));
addEventListener("activate", (event) => event.waitUntil(dropEarlierReleases()));
addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event.source)));
addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const path = address.slice(scope.length);
  if (address.startsWith(scope) && Object.hasOwn(RELEASE.hashes, path))
    event.respondWith(caches.match(path, { cacheName }).then((kept) => kept ?? download(path)));
});
