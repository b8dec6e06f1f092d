// Becomes embed.js: one classic script, with the wasm inside it.

import packed from "built:packed-wasm";
import { install } from "./install.js";

/** @returns {Promise<ArrayBuffer>} */
async function unpack() {
  const letters = atob(packed);
  const bytes = new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

// The app is beside the script, unless the script was pasted into a page or saved on a wiki.
const source = document.currentScript instanceof HTMLScriptElement ? document.currentScript.src : "";
install(unpack, /^[^?#]*\/embed\.js([?#]|$)/.test(source) ? new URL("index.html", source).href : "");
