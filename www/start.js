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

  /** @typedef {(game: unknown, inputs: unknown, options?: unknown) => unknown} Calculate */

  /**
   * @param {string} script
   * @param {string} wasm
   * @returns {Promise<Calculate>}
   */
  async function load(script, wasm) {
    const bindings = await import(script);
    await bindings.default({ module_or_path: wasm });
    return bindings.calculate;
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
    /** @type {Calculate} */
    let calculate = () => ({ results: {}, errors: [{ input: "game", message: "Await CombatOdds.ready first." }] });
    const ready = load(script, wasm).then((loaded) => void (calculate = loaded));
    ready.catch(explainFailure);
    /** @type {{ ready: Promise<void>, calculate: Calculate }} */
    const CombatOdds = { ready, calculate: (game, inputs, options) => calculate(game, inputs, options) };
    Object.assign(window, { CombatOdds });
  }
  Object.assign(window, { startCombatOdds });
})();
