// The object that pages know as CombatOdds.

/** @typedef {Pick<typeof import("built:bindings"), "calculate" | "readMonsters">} Functions */

/**
 * The functions exist from the start, and give an error until the wasm has loaded.
 * @param {Promise<Functions>} loading
 * @returns {Functions & { ready: Promise<void> }}
 */
export function apiOver(loading) {
  const errors = [{ input: "game", message: "Await CombatOdds.ready first." }];
  /** @type {Functions} */
  let functions = { calculate: () => ({ results: {}, errors }), readMonsters: () => ({ monsters: [], errors }) };
  const ready = loading.then((loaded) => void (functions = loaded));
  // A page that never awaits it should not see an unhandled rejection.
  ready.catch(() => {});
  return {
    ready,
    calculate: (game, inputs, options) => functions.calculate(game, inputs, options),
    readMonsters: (game, source) => functions.readMonsters(game, source),
  };
}
