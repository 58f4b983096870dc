// The service worker. Every file but the page has a hash in its name, so releases cannot mix: a page asks only
// for its own files. A new release takes over once the old one's tabs are closed.
const scope = self as unknown as ServiceWorkerGlobalScope;
const prefix = `facespace ${scope.registration.scope} `;
const cacheName = prefix + RELEASE;
const PATIENCE_MS = 3000;
/** Decoders that few visitors need. The page asks for these last. */
const RARE = /^(heic|tiff)-/;

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  const page = await fetch("./", { cache: "reload" });
  if (!(await page.clone().text()).includes(`${FILES["main.js"]}`)) throw new Error("The site is being updated.");
  await cache.addAll(Object.values(FILES).filter((file) => !RARE.test(file)));
  await cache.put("./", page);
}

async function keepRare(): Promise<void> {
  const cache = await caches.open(cacheName);
  for (const file of Object.values(FILES)) if (!(await cache.match(file))) await cache.add(file).catch(() => {});
}

async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** The newest page if the network answers soon, and otherwise this release's. */
async function page(request: Request): Promise<Response> {
  const fresh = await fetch(request.url, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) }).catch(
    () => undefined,
  );
  return (fresh?.ok ? fresh : await caches.match("./", { cacheName })) ?? Response.error();
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
scope.addEventListener("message", (event) => event.waitUntil(keepRare()));
scope.addEventListener("fetch", (event) => {
  const path = event.request.url.slice(scope.registration.scope.length).replace(/[?#].*/, "");
  if (path === "" || path === "index.html") event.respondWith(page(event.request));
  else event.respondWith(caches.match(event.request).then((kept) => kept ?? fetch(event.request)));
});

export {};
