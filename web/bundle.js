// Folds the page into one file: the engine goes into the worker, the worker into the page's script,
// and the script and the styles into index.html, under a policy that allows nothing else.
import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { build } from "esbuild";

const maxBytes = 1_500_000;
/** The oldest browsers that have all that the page needs. page/index.html names them too. */
const target = ["safari16.4", "chrome97", "firefox113"];

/** @param {string} relative */
const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
/** @param {string} name */
const built = (name) => path(`../build/web/engine/${name}`);

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
async function bundle(entry, options = {}) {
  const common = { entryPoints: [path(entry)], bundle: true, minify: true, target };
  const { outputFiles } = await build({ ...common, ...options, write: false });
  return outputFiles.map((file) => file.text).join("");
}

/** @param {string} text */
const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/**
 * @param {string} template With slots such as {{name}}, which may stand in a comment.
 * @param {Record<string, string>} parts
 */
const fill = (template, parts) =>
  template.replace(/(?:<!-- )?{{(\w+)}}(?: -->)?/g, (slot, name) => parts[name] ?? slot);

const worker = await bundle("page/worker.ts", {
  alias: { "gridfate:engine.js": built("engine.js") },
  define: {
    ENGINE_GZIP: `"${gzipSync(await readFile(built("engine.wasm")), { level: 9 }).toString("base64url")}"`,
  },
});
const script = await bundle("page/main.ts", { define: { WORKER_SOURCE: JSON.stringify(worker) } });
const support = await bundle("page/support.ts", { target: "es2015" });
const style = await bundle("page/style/index.css");
const notices = [
  `gridfate: ${await readFile(path("../LICENSE"), "utf8")}`,
  await readFile(built("notices.txt"), "utf8"),
].join("\n");

/** @param {string} name */
const markup = (name) => readFile(path(`page/markup/${name}.html`), "utf8");

/** @type {Record<string, string>} */
const parts = {
  policy: [
    "default-src 'none'",
    `script-src ${hashOf(support)} ${hashOf(script)} 'wasm-unsafe-eval'`,
    `style-src ${hashOf(style)}`,
    "worker-src blob:",
    "img-src data:",
    "base-uri 'none'",
  ].join("; "),
  icon: `data:image/svg+xml;base64,${await readFile(path("page/icon.svg"), "base64")}`,
  style: `<style>${style}</style>`,
  support: `<script>${support}</script>`,
  script: `<script>${script}</script>`,
  viewer: await markup("viewer"),
  diagnosis: await markup("diagnosis"),
  dialogs: fill(await markup("dialogs"), {
    licences: notices.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
  }),
};

const page = fill(await readFile(path("page/index.html"), "utf8"), parts);
const bytes = Buffer.byteLength(page);
if (bytes > maxBytes) throw new Error(`the page has ${bytes} bytes, and may have ${maxBytes}`);
await writeFile(path("../build/web/gridfate.html"), page);
console.log(`build/web/gridfate.html: ${bytes} bytes`);
