// Registers the service worker, and moves to a new release at a safe moment.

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
  const trySwitch = () => atHome() && registration.waiting?.postMessage("switch");
  let release = workers.controller;
  workers.addEventListener("controllerchange", () => {
    if (release) location.reload();
    release = workers.controller;
  });
  addEventListener("hashchange", trySwitch);
  trySwitch();
}
