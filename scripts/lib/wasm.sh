# Sourced after tools.sh, by the scripts that make a release.

# Panic messages would otherwise name folders of the machine that built them. Flags are separated by 0x1f.
release_flags() {
  local folder flags=()
  for folder in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/; do flags+=("--remap-path-prefix=$folder="); done
  (IFS=$'\x1f' && printf '%s' "${flags[*]}")
}

# build_wasm FEATURE: the library with that feature alone, bound for JavaScript, in target/bound/FEATURE.
build_wasm() {
  local folder="target/bound/$1" options
  local compiled="${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/release/combat_odds.wasm"
  say "Building the wasm for the $1"
  CARGO_ENCODED_RUSTFLAGS=$(release_flags) cargo rustc --locked --release --lib --crate-type cdylib \
    --target wasm32-unknown-unknown --no-default-features --features "$1"
  wasm-bindgen --target web --no-typescript --omit-default-module-path --out-dir "$folder" "$compiled"
  # The same options as Trunk uses for the page.
  read -ra options <<<"$(sed -n 's/.*data-wasm-opt-params="\([^"]*\)".*/\1/p' index.html)"
  wasm-opt -Oz "${options[@]}" "$folder/combat_odds_bg.wasm" -o "$folder/combat_odds_bg.wasm"
}
