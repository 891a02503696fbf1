// The three big files, fetched once and checked for length. The build defines RUNTIME_SIZES.

export const site = new URL("../", import.meta.url);

let fetching;

/** Resolves to the bytes of each file, by its path in the site. */
export function fetchRuntime(onProgress = () => {}) {
  const total = Object.values(RUNTIME_SIZES).reduce((sum, size) => sum + size);
  let received = 0;
  const count = (length) => onProgress((received += length) / total);
  const entry = async ([path, size]) => [path, await fetchWhole(path, size, count)];
  fetching ??= Promise.all(Object.entries(RUNTIME_SIZES).map(entry)).then(Object.fromEntries);
  return fetching;
}

/** Lets go of the bytes, once Python has its own copy. */
export function forgetRuntime() {
  fetching = undefined;
}

async function fetchWhole(path, size, count) {
  const response = await fetch(new URL(path, site), { cache: "no-cache" });
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  const bytes = new Uint8Array(size);
  const reader = response.body.getReader();
  let length = 0;
  for (let chunk; (chunk = (await reader.read()).value); length += chunk.length) {
    if (length + chunk.length <= size) bytes.set(chunk, length);
    count(chunk.length);
  }
  if (length !== size) throw new Error(`${path}: ${length} / ${size} bytes`);
  return bytes;
}
