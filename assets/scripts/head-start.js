// What a warm start waits longest for, asked for while the page itself is still being read.
import { compiledPython, isCached } from "./downloads.js";
import { readSnapshot } from "./snapshot.js";

if (isCached) {
  readSnapshot("app");
  compiledPython().catch(() => {}); // the start awaits it later, and fails then
}
