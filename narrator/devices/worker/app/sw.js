// Serves one version whole, from its cache, with the headers that a plain host does not send.
// The build puts BUILD before this: the version, the policy, and each file's hash, size and type.
/* global BUILD */

const SCOPE = registration.scope;
const FAMILY = `swipsheep ${SCOPE} `;
const CACHE = FAMILY + BUILD.version;
const ALL = Object.keys(BUILD.files);
const unstored = new Map(); // what a full cache has refused
const keyOf = (path) => `${SCOPE}${path}?${BUILD.files[path].hash}`;
const ownCache = () => caches.open(CACHE).catch(() => null);

// A first visit needs only the page, which then shows how the rest comes in.
addEventListener("install", (event) => {
  const first = !registration.active;
  const paths = ALL.filter((path) => !first || !BUILD.files[path].later);
  event.waitUntil(
    fill(paths).then(() => {
      if (!first && unstored.size) throw new Error("There is no room for the new version.");
    }),
  );
});

addEventListener("activate", (event) => {
  const isOld = (name) => name.startsWith(FAMILY) && name !== CACHE;
  const drop = (names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)));
  // A version that is still being fetched has a cache too.
  if (!registration.installing) event.waitUntil(caches.keys().then(drop).catch(() => {}));
});

addEventListener("message", (event) => {
  if (event.data === "take-over") return event.waitUntil(skipWaiting());
  const tell = (news) => event.ports[0].postMessage(news);
  event.waitUntil(fill(ALL, tell).then(() => tell(true), () => tell(false)));
});

addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  const path = address.slice(SCOPE.length) || "index.html";
  if (address.startsWith(SCOPE) && ALL.includes(path)) event.respondWith(serve(path));
});

async function serve(path) {
  const cached = await caches.match(keyOf(path), { cacheName: CACHE }).catch(() => null);
  const body = cached?.body ?? unstored.get(path) ?? (await obtain(path).catch(() => newer(path)));
  const headers = {
    "Content-Type": BUILD.files[path].type,
    "Content-Security-Policy": `${BUILD.policy}; frame-ancestors 'none'`,
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
    "X-Content-Type-Options": "nosniff",
  };
  return new Response(body, { headers });
}

// The cache was evicted, and the host has moved on. Its page will say so, and take the update.
async function newer(path) {
  registration.update().catch(() => {});
  return (await fetch(SCOPE + path, { cache: "no-store" })).body;
}

async function fill(paths, onProgress = () => {}) {
  const have = new Set((await (await ownCache())?.keys())?.map((request) => request.url));
  const lacking = paths.filter((path) => !have.has(keyOf(path)) && !unstored.has(path));
  const total = lacking.reduce((sum, path) => sum + BUILD.files[path].size, 0);
  let loaded = 0;
  const count = (bytes) => {
    loaded += bytes;
    onProgress(Math.min(1, loaded / total));
  };
  if (total) onProgress(0);
  await Promise.all(lacking.map((path) => obtain(path, count)));
}

// Take a file from the last version's cache, or else from the host, and keep it if it is sound.
async function obtain(path, count = () => {}) {
  const key = keyOf(path);
  const source = (await caches.match(key).catch(() => null)) ?? (await fetch(key, { cache: "no-store" }));
  const pieces = [];
  for (const reader = source.body.getReader(); ; ) {
    const { value, done } = await reader.read();
    if (done) break;
    pieces.push(value);
    count(value.length);
  }
  const bytes = await new Blob(pieces).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hash = [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hash !== BUILD.files[path].hash) throw new Error(`${path} fails its hash.`);
  try {
    await (await ownCache()).put(key, new Response(bytes));
  } catch {
    unstored.set(path, bytes);
  }
  return bytes;
}
