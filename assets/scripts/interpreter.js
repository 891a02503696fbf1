// Pyodide as PyScript expects it, with our trimmed standard library and the app's files in place.
import { unzipSync } from "fflate";
import { loadPyodide as loadStockPyodide } from "pyodide";
import { fetchRuntime, forgetRuntime, site } from "./downloads.js";

export { version } from "pyodide";

const HOME = "/home/pyodide";

export async function loadPyodide(options = {}) {
  const files = await fetchRuntime();
  const pyodide = await answeringFetch(files, () =>
    loadStockPyodide({
      ...options,
      indexURL: new URL("pyodide/", site).href,
      lockFileContents: PYODIDE_LOCK,
    }),
  );
  for (const [path, bytes] of Object.entries(unzipSync(files["soria.zip"]))) {
    pyodide.FS.mkdirTree(`${HOME}/${path}`.replace(/\/[^/]*$/, ""));
    pyodide.FS.writeFile(`${HOME}/${path}`, bytes, { canOwn: true });
  }
  forgetRuntime();
  return pyodide;
}

// Pyodide fetches its own files. Answering for the network saves a second download, and gives the
// .wasm its right type: behind a wrong one, which school proxies send, Pyodide hangs in silence.
async function answeringFetch(files, action) {
  const { fetch } = globalThis;
  globalThis.fetch = async (address, ...rest) => {
    const bytes = files[String(address).replace(site.href, "")];
    const headers = { "Content-Type": "application/wasm" };
    return bytes ? new Response(bytes, { headers }) : fetch(address, ...rest);
  };
  try {
    return await action();
  } finally {
    globalThis.fetch = fetch;
  }
}
