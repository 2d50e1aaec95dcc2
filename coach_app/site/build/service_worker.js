// Keeps one whole build of the site, and serves it with no network. The build puts SITE before this:
// its `version`, the HTML of its `pages`, and the checksum of each of its `files`.
const { scope } = self.registration;
const OURS = `ludo-coach ${scope} `; // another site on this host has caches of its own
const CACHE = OURS + SITE.version;

// A file is kept under its checksum, so an update fetches only what has changed.
const keyOf = (integrity) => `${scope}?${encodeURIComponent(integrity)}`;

// The browser's own cache has most of them from the first visit, but may have one cut short.
const fetchChecked = (name, integrity) =>
  fetch(name, { integrity }).catch(() => fetch(name, { integrity, cache: "reload" }));

// If any file fails, so does the update, and the last build stays in use.
async function fetchAll() {
  const cache = await caches.open(CACHE);
  const fetching = Object.entries(SITE.files).map(async ([name, integrity]) => {
    const key = keyOf(integrity);
    const got = (await caches.match(key)) ?? (await fetchChecked(name, integrity));
    if (!got.ok) throw new Error(`${name}: ${got.status}`);
    // A new response has no address, by which a script would look for an older build's files.
    const headers = { "content-type": got.headers.get("content-type") };
    await cache.put(key, new Response(await got.blob(), { headers }));
  });
  await Promise.all(fetching);
}

// The browser waits with this until no tab is using the last build.
async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(OURS) && name !== CACHE) await caches.delete(name);
  }
  await self.clients.claim();
}

async function file(request, integrity) {
  const cache = await caches.open(CACHE);
  return (await cache.match(keyOf(integrity))) ?? fetch(request);
}

function answer(request) {
  const { origin, pathname, search } = new URL(request.url);
  if (!request.url.startsWith(scope) || request.method !== "GET") return null;
  const name = (origin + pathname).slice(scope.length).replace(/index\.html$/, "");
  if (Object.hasOwn(SITE.files, name)) return file(request, SITE.files[name]);
  if (Object.hasOwn(SITE.pages, `${name}/`)) return Response.redirect(`${scope}${name}/${search}`);
  if (!Object.hasOwn(SITE.pages, name)) return null;
  return new Response(SITE.pages[name], { headers: { "content-type": "text/html" } });
}

self.addEventListener("install", (event) => event.waitUntil(fetchAll()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => {
  const response = answer(event.request);
  if (response) event.respondWith(response);
});
