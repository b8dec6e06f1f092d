// Runs before the first paint: applies the theme, publishes the API, and says so if the calculator cannot start.
(function () {
  const root = document.documentElement;
  root.classList.add("scripted");

  /** @returns {string | null} */
  function chosenTheme() {
    try {
      return /[#&]theme=(\w+)/.exec(location.hash)?.[1] ?? localStorage.getItem("combat-odds-theme-1");
    } catch {
      return null; // Storage is blocked, so follow the system.
    }
  }
  const theme = chosenTheme();
  if (theme === "light" || theme === "dark") root.dataset.theme = theme;

  /** @typedef {import("./api.js").Functions} Functions */

  /**
   * @param {string} script
   * @param {string} wasm
   * @returns {Promise<Functions>}
   */
  async function load(script, wasm) {
    const bindings = await import(script);
    await bindings.default({ module_or_path: wasm });
    return bindings;
  }

  /** Only the release build has a manifest. Where a service worker is refused, the page just stays online-only. */
  function keepForOffline() {
    if (document.querySelector("link[rel=manifest]")) navigator.serviceWorker?.register("sw.js").catch(() => {});
  }

  function explainFailure() {
    const status = document.getElementById("loading");
    if (!status) return;
    if (typeof WebAssembly === "undefined") {
      status.textContent = "The calculator needs WebAssembly, which this browser lacks or has turned off.";
    } else if (location.protocol === "file:") {
      status.textContent = "The calculator cannot load from a file. Open it from a web server.";
    } else {
      status.textContent = "The calculator could not load. Check your connection, and that WebAssembly is allowed, then reload.";
    }
  }

  /**
   * Trunk.toml has the page call this, with the names that the build gave the files.
   * @param {string} script
   * @param {string} wasm
   */
  function startCombatOdds(script, wasm) {
    // As in api.js, which this cannot import: it is inlined, so that CombatOdds exists before anything is fetched.
    const errors = [{ input: "game", message: "Await CombatOdds.ready first." }];
    const CombatOdds = { calculate: () => ({ results: {}, errors }), readMonsters: () => ({ monsters: [], errors }) };
    const ready = load(script, wasm).then(({ calculate, readMonsters }) => void Object.assign(CombatOdds, { calculate, readMonsters }));
    ready.then(keepForOffline, explainFailure).catch(() => {});
    Object.assign(window, { CombatOdds: Object.assign(CombatOdds, { ready }) });
  }
  Object.assign(window, { startCombatOdds });
})();
