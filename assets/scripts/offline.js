// Registers the service worker, and moves to a new release at a safe moment.

// A request that crosses the switch makes Chromium put it off, perhaps into the middle of a game.
const CALM_MS = 1000;

const root = document.documentElement;
const atHome = () => location.hash.length <= 2;

export async function keepOffline() {
  const workers = navigator.serviceWorker; // missing on plain http, but for localhost
  try {
    const registration = await workers.register("service-worker.js");
    switchWhenSafe(workers, registration);
    await workers.ready;
    if (!workers.controller) {
      // After a forced reload the worker is active, yet does not serve this page until asked to.
      registration.active.postMessage("claim");
      await new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
    }
    root.dataset.offline = "ready";
  } catch {
    root.dataset.offline = workers?.controller ? "ready" : "unavailable";
  }
}

function switchWhenSafe(workers, registration) {
  let timer;
  const watch = () => {
    clearInterval(timer);
    if (atHome()) timer = setInterval(() => registration.waiting?.postMessage("switch"), CALM_MS);
  };
  let release = workers.controller;
  workers.addEventListener("controllerchange", () => {
    if (release) location.reload();
    release = workers.controller;
  });
  addEventListener("hashchange", watch);
  watch();
}
