/**
 * Keeps the site for use offline. A build is installed whole or not at all. Its files are in a
 * folder named by their hash, so a page can only ever load those of its own build, and the one
 * choice to make is which build a page opens with. updates.js has the page's part.
 */

/**
 * The site's build fills this in: its folder, and each file with its integrity, if that is sure.
 * @type {{ folder: string, files: Record<string, string>, pages: string[] }}
 */
const CONTENTS = JSON.parse("CONTENTS");

/** @type {any} */
const worker = self;
const SITE = new URL(".", location.href).href;
const BUILD = SITE + CONTENTS.folder;
const NOTES = `${SITE}notes`;

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SITE)) return;
  const kept = request.mode === "navigate" ? page(request.url) : caches.match(request);
  event.respondWith(kept.catch(() => undefined).then((response) => response ?? fetch(request)));
  if (request.mode === "navigate") event.waitUntil(dropUnused());
};

async function install() {
  const cache = await caches.open(BUILD);
  await Promise.all(
    Object.entries(CONTENTS.files).map(async ([path, integrity]) => {
      const url = SITE + path;
      if (await cache.match(url)) return;
      const kept = integrity && (await caches.match(url)); // the runtime seldom changes
      await cache.put(url, kept || (await download(url, integrity)));
    }),
  );
  // Last, because a build with a page counts as whole. Some hosts add to pages, so no integrity.
  const pages = await Promise.all(
    CONTENTS.pages.map(async (name) => {
      const response = await download(SITE + name, "");
      if ((await response.clone().text()).includes(CONTENTS.folder)) return { name, response };
      throw new Error(`${name} belongs to another build.`);
    }),
  );
  for (const { name, response } of pages) await cache.put(SITE + name, response);
  await worker.skipWaiting();
}

/** @param {string} url @param {string} integrity */
async function download(url, integrity) {
  const afresh = () => fetch(url, { integrity, cache: "reload" });
  const response = await (integrity
    ? fetch(url, { integrity, cache: "force-cache" }).catch(afresh)
    : afresh());
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  // A new response, because one that was redirected cannot answer a navigation.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return new Response(await response.blob(), { headers });
}

async function activate() {
  await (await caches.open(NOTES)).put("newest", new Response(BUILD));
  await worker.clients.claim();
  await dropUnused();
}

/** The build in which a deal is being played, if one is. */
async function dealing() {
  return (await caches.match("dealing", { cacheName: NOTES }))?.text();
}

/** @param {string} url */
async function page(url) {
  const name = url.slice(SITE.length).split(/[?#]/)[0] || "index";
  const file = SITE + (name.includes(".") ? name : `${name}.html`);
  const cacheName = (await dealing()) ?? BUILD;
  return (await caches.match(file, { cacheName })) ?? caches.match(file, { cacheName: BUILD });
}

/** Caches come in the order made, so one after this build's is an update on its way. */
async function dropUnused() {
  const { held = [] } = await navigator.locks.query();
  const used = [await dealing(), ...held.map((lock) => lock.name)];
  const builds = (await caches.keys()).filter((name) => name.startsWith(`${SITE}app-`));
  const older = builds.slice(0, Math.max(0, builds.indexOf(BUILD)));
  await Promise.all(
    older.filter((name) => !used.includes(name)).map((name) => caches.delete(name)),
  );
}
