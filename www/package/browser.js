// The package's entry in browsers and workers.

import init, * as bindings from "built:bindings";
import { apiOver } from "../api.js";

const loading = init({ module_or_path: new URL("api.wasm", import.meta.url) });
const api = apiOver(loading.then(() => ({ calculate: bindings.calculate, readMonsters: bindings.readMonsters })));
export const { calculate, readMonsters, ready } = api;
export default api;
