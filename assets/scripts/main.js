// Start-up: fetch the runtime with a progress bar, then let PyScript run our Python.
import { fetchRuntime } from "./downloads.js";
import { keepOffline } from "./offline.js";
import { page, ready } from "./page.js";

const root = document.documentElement;

function showProgress(share) {
  const bar = document.querySelector("#startup progress");
  if (bar) bar.value = 90 * share; // the last tenth is Python starting
}

async function start() {
  window.soriaPage = page;
  const pyscript = new URL("pyscript/core.js", document.baseURI).href;
  try {
    const [{ hooks }] = await Promise.all([import(pyscript), fetchRuntime(showProgress)]);
    hooks.main.onReady.add(({ io }) => {
      io.stderr = (error) => window.soriaFailed("start", String(error));
    });
  } catch (error) {
    return window.soriaFailed("download", error.message);
  }
  await ready;
  keepOffline();
}

if (root.dataset.state === "loading") start();
