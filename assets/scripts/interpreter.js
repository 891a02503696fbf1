// Pyodide as PyScript expects it, with the app's files in place, from a snapshot if there is one.
import { zipSync } from "fflate";
import { loadPyodide as loadStockPyodide } from "pyodide";
import { appFiles, modules } from "./archives.js";
import { compiledPython, downloads, site } from "./downloads.js";
import { discardSnapshot, readSnapshot } from "./snapshot.js";

export { version } from "pyodide";

/** @import { PyodideAPI, PyodideConfig } from "pyodide" */
/** @import { Name } from "./snapshot.js" */
/** @typedef {Record<string, Uint8Array>} Files */

const HOME = "/home/pyodide";

// Where it can, Pyodide runs Python on a stack of its own (JSPI), which we have no use for. Chromium
// samples allocations in a few sessions, and then walks off the end of that stack and kills the tab.
for (const name of ["Suspending", "Suspender"]) Reflect.deleteProperty(WebAssembly, name);

/** @type {Promise<PyodideAPI> | undefined} */
let starting;

/** PyScript takes a while to ask for Python, so the page has it started meanwhile. */
export const startPython = () => (starting ??= start({}, "app"));

/** @param {PyodideConfig} options */
export async function loadPyodide(options) {
  const pyodide = await startPython();
  pyodide.setStdout({ batched: options.stdout });
  pyodide.setStderr({ batched: options.stderr });
  return pyodide;
}

/**
 * @param {PyodideConfig} options
 * @param {Name} [snapshot]
 */
export async function start(options, snapshot) {
  const python = async () => (await restore(options, snapshot)) || startAfresh(options);
  // Compiling begins first, before `load` takes over `fetch`. If it failed, Pyodide would only hang.
  const [, files, pyodide] = await Promise.all([compiledPython(), appFiles(), python()]);
  install(files, pyodide);
  downloads.clear();
  return pyodide;
}

/** @param {PyodideConfig} options */
async function startAfresh(options) {
  const unpacking = modules();
  const library = unpacking.then(({ library }) => library);
  const [{ files }, pyodide] = await Promise.all([unpacking, load(options, library)]);
  install(files, pyodide);
  return pyodide;
}

/**
 * Snapshots are a private part of Pyodide, so any failure means a plain start instead.
 * @param {PyodideConfig} options
 * @param {Name} [snapshot]
 */
async function restore(options, snapshot) {
  const memory = snapshot && (await readSnapshot(snapshot));
  if (!memory) return null;
  try {
    const pyodide = await load({ ...options, _loadSnapshot: memory }, zipSync({}));
    // Without this, every start would draw the same numbers.
    pyodide.runPython("__import__('random').seed()");
    performance.mark("soria:restored");
    return pyodide;
  } catch {
    await discardSnapshot();
    return null;
  } finally {
    // Pyodide has copied it, yet holds on to it: giving the buffer away frees tens of megabytes.
    structuredClone(null, { transfer: [memory.buffer] });
  }
}

/**
 * @param {Files} files
 * @param {PyodideAPI} pyodide
 */
function install(files, { FS }) {
  for (const [path, bytes] of Object.entries(files)) {
    FS.mkdirTree(`${HOME}/${path}`.replace(/\/[^/]*$/, ""));
    FS.writeFile(`${HOME}/${path}`, bytes, { canOwn: true });
  }
}

/**
 * Pyodide has no option to take its two big files from us, so it finds them where it would fetch them.
 * @param {PyodideConfig} options
 * @param {Uint8Array | Promise<Uint8Array>} library the standard one, as a zip
 */
async function load(options, library) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  globalThis.fetch = async (address, ...rest) => {
    const path = String(address).replace(site.href, "");
    if (path === "pyodide/python_stdlib.zip") return new Response(/** @type {BodyInit} */ (await library));
    return path.endsWith(".wasm") ? new Response() : fetch(address, ...rest);
  };
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiledPython();
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  try {
    const indexURL = new URL("pyodide/", site).href;
    return await loadStockPyodide({ ...options, indexURL, lockFileContents: PYODIDE_LOCK });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
