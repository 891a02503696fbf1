// Runs bytecode.py in the very Pyodide that the site ships, since bytecode is tied to its version.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [sources, site] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/sources", sources);
pyodide.mountNodeFS("/site", site);
try {
  pyodide.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
