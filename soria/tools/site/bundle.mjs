// Bundles the scripts and styles into the site, then the service worker that lists every file.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { build } from "esbuild";

const [site] = process.argv.slice(2);
const common = { bundle: true, minify: true, target: ["safari16.4", "chrome112"], logLevel: "error" };

const digestOf = (path) => createHash("sha256").update(readFileSync(join(site, path))).digest("base64");

const RUNTIME = ["pyodide/pyodide.asm.wasm", "pyodide/python_stdlib.zip", "soria.zip"];
const sizes = Object.fromEntries(RUNTIME.map((path) => [path, statSync(join(site, path)).size]));
const { info } = JSON.parse(readFileSync("node_modules/pyodide/pyodide-lock.json"));

await build({
  ...common,
  entryPoints: readdirSync("assets/scripts", { recursive: true })
    .filter((path) => /^(main|interpreter|workers.[\w-]+)\.js$/.test(path))
    .map((path) => `assets/scripts/${path}`),
  entryNames: "[name]",
  outdir: join(site, "scripts"),
  format: "esm",
  splitting: true,
  external: ["node:*", "ws"],
  define: {
    RUNTIME_SIZES: JSON.stringify(sizes),
    PYTHON_BUILD: JSON.stringify(RUNTIME.map((path) => digestOf(path).slice(0, 12)).join("")),
    PYODIDE_LOCK: JSON.stringify({ info, packages: {} }),
  },
});

// The shared sheets come first, so that a screen's own rules win.
const sheets = ["base", "."].flatMap((folder) =>
  readdirSync(`assets/styles/${folder}`)
    .filter((name) => name.endsWith(".css"))
    .sort()
    .map((name) => `@import "./${folder}/${name}";`),
);
await build({
  ...common,
  stdin: { contents: sheets.join("\n"), resolveDir: "assets/styles", loader: "css" },
  outfile: join(site, "styles.css"),
  loader: { ".woff2": "file" },
  assetNames: "fonts/[name]",
});

const precache = readdirSync(site, { recursive: true })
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
