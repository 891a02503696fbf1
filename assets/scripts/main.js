// Start-up: fetch the runtime with a progress bar, then let PyScript run our Python.
import { downloadAll, isCached, site } from "./downloads.js";
import { root } from "./elements.js";
import { startPython } from "./interpreter.js";
import { keepOffline } from "./offline.js";
import { page, ready } from "./page.js";
import { discardSnapshot, makeSnapshot } from "./snapshot.js";

const PATIENCE_MS = 60_000;
let watchdog = 0;

/** @param {number} share */
function showProgress(share) {
  const bar = document.querySelector("#startup progress");
  if (bar instanceof HTMLProgressElement) bar.value = 90 * share; // the last tenth is Python starting
  // Only a message: if the start does get there after all, the app takes over.
  clearTimeout(watchdog);
  watchdog = setTimeout(window.soriaFailed, PATIENCE_MS, share < 1 ? "download" : "start");
}

/** @param {{ io: { stderr(error: unknown): void } }} interpreter */
function reportFailures({ io }) {
  io.stderr = (error) => window.soriaFailed("start", String(error));
}

async function loadPyScript() {
  const { hooks } = await import(new URL("pyscript/core.js", site).href);
  hooks.main.onReady.add(reportFailures);
}

async function start() {
  window.soriaPage = page;
  root.addEventListener("soria:failed", discardSnapshot);
  showProgress(isCached ? 1 : 0);
  if (isCached) startPython();
  try {
    await Promise.all([loadPyScript(), isCached || downloadAll(showProgress)]);
  } catch (error) {
    return window.soriaFailed("download", error instanceof Error ? error.message : "");
  }
  await ready;
  clearTimeout(watchdog);
  await keepOffline();
  const wasRestored = performance.getEntriesByName("soria:restored").length;
  if (root.dataset.offline === "ready" && !wasRestored) makeSnapshot();
}

if (root.dataset.state === "loading") start();
