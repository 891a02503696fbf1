// The big files: each is fetched once and checked for length, and Python's is compiled.
// The build defines RUNTIME_SIZES.

export const site = new URL("../", import.meta.url);
export const isCached = Boolean(navigator.serviceWorker?.controller);

/**
 * The bytes that have been asked for and not yet used, as promises, by path in the site.
 * @type {Map<string, Promise<Uint8Array<ArrayBuffer>>>}
 */
export const downloads = new Map();

/**
 * Starts them all at once, and tells what share of them has arrived.
 * @param {(share: number) => void} onProgress
 */
export function downloadAll(onProgress) {
  const total = Object.values(RUNTIME_SIZES).reduce((sum, size) => sum + size);
  let received = 0;
  /** @param {number} length */
  const count = (length) => onProgress((received += length) / total);
  for (const path in RUNTIME_SIZES) downloads.set(path, download(path, count));
  return Promise.all(downloads.values());
}

/**
 * @param {string} path
 * @param {(length: number) => void} count
 */
export async function download(path, count = () => {}) {
  const response = await fetch(new URL(path, site), { cache: "no-cache" });
  if (!response.ok || !response.body) throw new Error(`${path}: HTTP ${response.status}`);
  const bytes = new Uint8Array(RUNTIME_SIZES[path]);
  const reader = response.body.getReader();
  let length = 0;
  for (let chunk; (chunk = (await reader.read()).value); length += chunk.length) {
    if (length + chunk.length <= bytes.length) bytes.set(chunk, length);
    count(chunk.length);
  }
  if (length !== bytes.length) throw new Error(`${path}: ${length} / ${bytes.length} bytes`);
  return bytes;
}

const PYTHON = "pyodide/pyodide.asm.wasm";
/** @type {Promise<WebAssembly.Module> | undefined} */
let compiling;

export const compiledPython = () => (compiling ??= WebAssembly.compileStreaming(asWasm(PYTHON)));

/**
 * From the page's own download if it has one, and with the right type, which some school proxies
 * change. A good response goes through untouched, since the browser keeps compiled code only for those.
 * @param {string} path
 */
async function asWasm(path) {
  const headers = { "Content-Type": "application/wasm" };
  if (downloads.has(path)) return new Response(await downloads.get(path), { headers });
  const response = await fetch(new URL(path, site));
  const isRight = response.headers.get("Content-Type") === headers["Content-Type"];
  return isRight ? response : new Response(response.body, { headers });
}
