// Keeps the site for use without a network. The build puts the constant APP before this code.
// The files in that folder never change, so they come from the cache. Pages come from the network
// whenever there is one, so an update is never hidden.
const SITE = self.registration.scope;
const PREFIX = `neuron-notebooks|${SITE}|`;
const CACHE = PREFIX + APP;
const PAGE = /^(\w\w\/|run\/\w+\/\d\d\/)?$/;

// Returns the address under which a file of this site is kept, or null for any other file.
function keyOf(address) {
  const key = address.split(/[?#]/)[0].replace(/index\.html$/, "");
  const inside = key.slice(SITE.length);
  return key.startsWith(SITE) && (isFixed(key) || PAGE.test(inside)) ? key : null;
}

const isFixed = (key) => key.startsWith(`${SITE}${APP}/`);

async function fetchAndKeep(key, cache) {
  const response = await fetch(key, { cache: isFixed(key) ? "force-cache" : "no-cache" });
  if (response.ok) await cache.put(key, response.clone()).catch(console.info); // if it is full
  return response;
}

async function answer(key) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(key);
  if (kept && isFixed(key)) return kept;
  return fetchAndKeep(key, cache).catch(() => kept ?? Response.error());
}

async function keepAll(addresses) {
  for (const key of addresses.map(keyOf).filter(Boolean)) {
    const response = await answer(key);
    if (!response.ok) return "incomplete";
    await response.arrayBuffer();
  }
  return "complete";
}

async function dropEarlierBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => {
  event.waitUntil(dropEarlierBuilds().then(() => clients.claim()));
});
addEventListener("fetch", (event) => {
  const key = event.request.method === "GET" && keyOf(event.request.url);
  if (key) event.respondWith(answer(key));
});
addEventListener("message", (event) => {
  event.waitUntil(keepAll(event.data).then((outcome) => event.source.postMessage(outcome)));
});
