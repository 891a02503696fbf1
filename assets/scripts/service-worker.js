// One revisioned cache of the whole site, switched whole. The build defines PRECACHE.
import { addPlugins, precacheAndRoute } from "workbox-precaching";

// Workbox would download again what the page has just fetched. Asking the host whether the
// browser's copy is still good costs a few bytes, and each entry's checksum refuses a stale one.
const reuseDownloads = {
  async requestWillFetch({ request }) {
    return new Request(request, { cache: "no-cache" });
  },
};

addPlugins([reuseDownloads]);
precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/.*/] });

addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => {
  if (event.data === "claim") event.waitUntil(clients.claim());
  if (event.data === "switch") event.waitUntil(switchIfAlone());
});

// Another tab may be in the middle of a game.
async function switchIfAlone() {
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(registration.scope)).length <= 1) await skipWaiting();
}
