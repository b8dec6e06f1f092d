// Completes what Trunk wrote to dist/: the embeds, the wiki's pages, and use offline.

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { transformSync } from "esbuild";
import { bundleElement } from "./bundle.js";
import { describeGames } from "./games.js";
import { wikiPages } from "./wiki.js";

/** @type {(file: string) => string} */
const read = (file) => readFileSync(file, "utf8");

/**
 * Each of the wasm's imports is named with a hash, in both files, and hashes do not compress. Numbers padded to the
 * same length do, and they leave the wasm's layout as it is.
 * @param {string[]} files
 */
function numberImports(files) {
  /** @type {Map<string, string>} */
  const names = new Map();
  /** @type {(name: string) => string} */
  const numbered = (name) => {
    if (!names.has(name)) names.set(name, String(names.size).padStart(name.length, "_"));
    return names.get(name) ?? name;
  };
  for (const file of files) writeFileSync(file, readFileSync(file, "latin1").replace(/__wbg_\w+?_[0-9a-f]{16}/g, numbered), "latin1");
}

function finishApp() {
  const files = readdirSync("dist").filter((name) => /^(app|icon)-/.test(name));
  const [script, wasm] = [".js", ".wasm"].map((ending) => `dist/${files.find((name) => name.endsWith(ending))}`);
  numberImports([script, wasm]);
  // Trunk's own minifier gives up on this script.
  writeFileSync(script, transformSync(read(script), { minify: true, format: "esm" }).code);

  const page = read("dist/index.html").replace(/(?<=<script>)[^]*?(?=<\/script>)/g, (code) => transformSync(code, { minify: true }).code);
  const id = createHash("sha256").update(page).digest("hex").slice(0, 16);
  const links = `<link rel="manifest" href="manifest.webmanifest" data-release="${id}"><link rel="apple-touch-icon" href="icon.png">`;
  writeFileSync("dist/index.html", page.replace("</title>", `$&${links}`));
  const define = { RELEASE: JSON.stringify({ id, files }) };
  writeFileSync("dist/sw.js", transformSync(read("www/offline/sw.js"), { minify: true, format: "iife", define }).code);
  for (const name of ["manifest.webmanifest", "icon.png"]) copyFileSync(`www/offline/${name}`, `dist/${name}`);
}

function writeWikiPages() {
  const { template, data } = wikiPages(describeGames());
  mkdirSync("dist/wiki");
  writeFileSync("dist/wiki/template.wikitext", template);
  writeFileSync("dist/wiki/templatedata.json", `${data}\n`);
  writeFileSync("dist/wiki/app.wikitext", process.env.APP_URL || "http://127.0.0.1:8080/");
  copyFileSync("www/wiki/gadget.js", "dist/wiki/gadget.js");
}

finishApp();
await bundleElement("dist", true);
for (const name of ["embed.html", "frame.js"]) copyFileSync(`www/element/${name}`, `dist/${name}`);
writeWikiPages();
