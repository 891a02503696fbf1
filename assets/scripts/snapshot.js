// Python's memory with its modules imported, kept in Cache Storage. The build defines PYTHON_BUILD.
import { site } from "./downloads.js";

const CACHE = `soria-snapshot ${site}`;

/** @typedef {"app" | "runner"} Name The worker that runs children's programs needs far less. */

/**
 * A snapshot suits one build in one browser: Pyodide lays memory out by what the browser can do.
 * @param {Name} name
 */
function address(name) {
  const suits = [PYTHON_BUILD, navigator.userAgent, navigator.maxTouchPoints > 1];
  return new URL(`snapshot-${name}?${encodeURIComponent(suits.join())}`, site).href;
}

/** @type {Partial<Record<Name, Promise<Uint8Array | void>>>} */
const readings = {};

/**
 * Resolves to nothing if it is missing, stale or damaged.
 * @param {Name} name
 */
export const readSnapshot = (name) => (readings[name] ??= read(name).catch(discardSnapshot));

/** @param {Name} name */
async function read(name) {
  const snapshot = await globalThis.caches?.match(address(name), { cacheName: CACHE });
  if (!snapshot) return;
  const memory = new Uint8Array(await (await snapshot.blob()).arrayBuffer());
  if (checksum(memory) !== snapshot.headers.get("Checksum")) throw new Error("damaged snapshot");
  performance.mark("soria:snapshot-read");
  return memory;
}

/**
 * @param {Name} name
 * @param {Uint8Array<ArrayBuffer>} memory
 */
export async function writeSnapshot(name, memory) {
  const headers = { Checksum: checksum(memory) };
  await (await caches.open(CACHE)).put(address(name), new Response(memory, { headers }));
}

export async function discardSnapshot() {
  await globalThis.caches?.delete(CACHE).catch(() => {});
}

/** Has a worker make them for the next start, unless another tab is at it. */
export function makeSnapshot() {
  navigator.locks?.request(CACHE, { ifAvailable: true }, async (lock) => {
    if (!lock) return;
    const worker = new Worker(new URL("scripts/snapshot-maker.js", site), { type: "module" });
    worker.postMessage(navigator.maxTouchPoints);
    await new Promise((resolve) => (worker.onmessage = worker.onerror = resolve));
    worker.terminate();
    performance.mark("soria:snapshot-made");
  });
}

/**
 * FNV-1a, by words: a few milliseconds, where a real digest would cost a tenth of the start.
 * @param {Uint8Array} memory
 */
function checksum({ buffer, byteOffset, length }) {
  const words = new Int32Array(buffer, byteOffset, length >> 2);
  let sum = length;
  for (let index = 0; index < words.length; index++) sum = Math.imul(sum ^ words[index], 16777619);
  return String(sum);
}
