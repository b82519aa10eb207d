// Folds the page into one file: the engine goes into the worker, the worker into the page's script,
// and the script and the styles into index.html, under a policy that allows nothing else.
import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";

const maxBytes = 1_500_000;

/** @param {string} relative */
const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
async function bundle(entry, options = {}) {
  const common = { entryPoints: [path(entry)], bundle: true, minify: true };
  const { outputFiles } = await build({ ...common, ...options, write: false });
  return outputFiles.map((file) => file.text).join("");
}

/** @param {string} text */
const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const worker = await bundle("page/worker.ts", {
  alias: {
    "gridfate:engine.js": path("../build/web/engine/engine.js"),
    "gridfate:engine.wasm": path("../build/web/engine/engine.wasm"),
  },
  loader: { ".wasm": "binary" },
});
const script = await bundle("page/main.ts", { define: { WORKER_SOURCE: JSON.stringify(worker) } });
const style = await bundle("page/style/index.css");

/** @type {Record<string, string>} */
const parts = {
  policy: [
    "default-src 'none'",
    `script-src ${hashOf(script)} 'wasm-unsafe-eval'`,
    `style-src ${hashOf(style)}`,
    "worker-src blob:",
    "img-src data:",
    "base-uri 'none'",
  ].join("; "),
  icon: `data:image/svg+xml;base64,${await readFile(path("page/icon.svg"), "base64")}`,
  style: `<style>${style}</style>`,
  script: `<script>${script}</script>`,
};

const template = await readFile(path("page/index.html"), "utf8");
const page = template.replace(/(?:<!-- )?{{(\w+)}}(?: -->)?/g, (slot, name) => parts[name] ?? slot);
const bytes = Buffer.byteLength(page);
if (bytes > maxBytes) throw new Error(`the page has ${bytes} bytes, and may have ${maxBytes}`);
await writeFile(path("../build/web/gridfate.html"), page);
console.log(`build/web/gridfate.html: ${bytes} bytes`);
