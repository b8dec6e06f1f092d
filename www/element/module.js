// Becomes element.js: an ES module that fetches element.wasm from beside itself.

import { install } from "./install.js";

install(() => fetch(new URL("element.wasm", import.meta.url)), IS_BESIDE_APP ? new URL("index.html", import.meta.url).href : "");
