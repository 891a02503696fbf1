// Bundles the scripts and styles into the site, then the service worker that lists every file.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { build } from "esbuild";

const [site] = process.argv.slice(2);
const { browserslist } = JSON.parse(readFileSync("package.json", "utf8"));
/** @type {import("esbuild").BuildOptions} */
const common = { bundle: true, minify: true, target: browserslist.map(targetOf), logLevel: "error" };

/** @param {string} browser such as "ios_saf >= 16.4", which esbuild calls "ios16.4" */
function targetOf(browser) {
  return browser.replace(/(_saf)? >= /, "");
}

/** @param {string} path */
const digestOf = (path) => createHash("sha256").update(readFileSync(join(site, path))).digest("base64");

const RUNTIME = ["pyodide/pyodide.asm.wasm", "bytecode.zip", "soria.zip"];
const sizes = Object.fromEntries(RUNTIME.map((path) => [path, statSync(join(site, path)).size]));
const { info } = JSON.parse(readFileSync("node_modules/pyodide/pyodide-lock.json", "utf8"));

/** @type {import("esbuild").BuildOptions} */
const scripts = {
  ...common,
  outdir: join(site, "scripts"),
  format: "esm",
  external: ["node:*", "ws"],
  define: {
    RUNTIME_SIZES: JSON.stringify(sizes),
    PYTHON_BUILD: JSON.stringify(RUNTIME.map((path) => digestOf(path).slice(0, 12)).join("")),
    PYODIDE_LOCK: JSON.stringify({ info, packages: {} }),
  },
};
const entryPoints = ["head-start", "main", "interpreter"].map((name) => `assets/scripts/${name}.js`);
const { metafile } = await build({ ...scripts, entryPoints, splitting: true, metafile: true });
// Apart, or the page would have to fetch its own scripts in more pieces.
await build({ ...scripts, entryPoints: ["assets/scripts/workers/*.js"] });

/** Every script of a start, so that none waits to be named by the one before it. */
function preloads() {
  const main = Object.values(metafile?.outputs ?? {}).find(({ entryPoint }) => entryPoint?.endsWith("/main.js"));
  const chunks = main?.imports.filter(({ kind }) => kind === "import-statement") ?? [];
  const paths = [
    ...chunks.map(({ path }) => `scripts/${basename(path)}`),
    ...readdirSync(join(site, "pyscript")).map((name) => `pyscript/${name}`),
    "scripts/interpreter.js",
  ];
  return paths.map((path) => `<link rel="modulepreload" href="${path}" />`).join("");
}

/** @param {string[]} sheets */
async function bundleStyles(sheets) {
  const contents = sheets.map((path) => `@import "./${path}";`).join("\n");
  await build({
    ...common,
    stdin: { contents, resolveDir: "assets/styles", loader: "css" },
    outfile: join(site, "styles.css"),
    loader: { ".woff2": "file" },
    assetNames: "fonts/[name]",
  });
  return readFileSync(join(site, "styles.css"), "utf8");
}

/**
 * The shared sheets come first, so that a screen's own rules win. They go in the page itself,
 * with the first screen's, which then paints without waiting for another file.
 * @param {string} folder
 */
const sheetsIn = (folder) => readdirSync(`assets/styles/${folder}`).filter((name) => name.endsWith(".css")).sort();
const FIRST_SCREEN = ["home.css", "startup.css", "town-picture.css"];
const inline = await bundleStyles([...sheetsIn("base").map((name) => `base/${name}`), ...FIRST_SCREEN]);
const page = join(site, "index.html");
const styled = readFileSync(page, "utf8").replace("/* first screen */", () => inline);
writeFileSync(page, styled.replace("<!-- preloads -->", preloads()));
await bundleStyles(sheetsIn(".").filter((name) => !FIRST_SCREEN.includes(name)));

const precache = readdirSync(site, { recursive: true, encoding: "utf8" })
  .filter((path) => !path.startsWith(".") && statSync(join(site, path)).isFile())
  .sort()
  .map((path) => {
    const digest = digestOf(path);
    // Some hosts add a line of their own to every page, so the page has no checksum.
    const integrity = path.endsWith(".html") ? undefined : `sha256-${digest}`;
    return { url: path.replaceAll(sep, "/"), revision: digest.slice(0, 16), integrity };
  });
await build({
  ...common,
  entryPoints: ["assets/scripts/service-worker.js"],
  outfile: join(site, "service-worker.js"),
  define: { PRECACHE: JSON.stringify(precache), "process.env.NODE_ENV": '"production"' },
});
