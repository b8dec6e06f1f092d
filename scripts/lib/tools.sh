# Sourced by the scripts. Each need_* function uses what already works and installs the rest.
# Tools go into a cache folder outside the checkout, so that fresh clones share them.

cd "$(dirname "${BASH_SOURCE[0]}")/../.."
TOOLS="${COMBAT_ODDS_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/combat-odds}"
mkdir -p "$TOOLS"
PATH="$PATH:$HOME/.cargo/bin"

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

# use NAME: puts an earlier install on PATH.
use() { if [ -d "$TOOLS/$1/bin" ]; then PATH="$TOOLS/$1/bin:$PATH"; fi; }

from_conda() {
  local name=$1
  shift
  have micromamba || return 1
  say "Installing $* from conda-forge"
  micromamba create -q -y -p "$TOOLS/$name" -c conda-forge "$@" >&2 || return 1
  use "$name"
}

from_cargo() {
  local name=$1
  shift
  say "Compiling $1 with cargo (some minutes, once)"
  # A crate's lock file can name a version that has since been withdrawn.
  cargo install --locked --root "$TOOLS/$name" "$@" || cargo install --root "$TOOLS/$name" "$@" || return 1
  use "$name"
}

from_apt() {
  local as_root=()
  have apt-get || return 1
  if [ "$(id -u)" != 0 ]; then
    have sudo || return 1
    as_root=(sudo)
  fi
  say "Installing $* with apt"
  "${as_root[@]}" apt-get update -qq >&2 &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@" >/dev/null
}

from_brew() { have brew && say "Installing $* with Homebrew" && brew install "$@"; }

rust_works() {
  local minor oldest
  minor=$(rustc --version 2>/dev/null | cut -d. -f2) || return 1
  oldest=$(sed -n 's/^rust-version = "1\.\(.*\)"/\1/p' Cargo.toml)
  [ "${minor:-0}" -ge "$oldest" ] && [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ]
}

from_rustup() {
  if ! have rustup; then
    have micromamba && return 1
    say "Installing rustup"
    curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path || return 1
  fi
  say "Adding Rust's wasm32 target"
  rustup target add wasm32-unknown-unknown && rust_works && return
  say "Installing the current stable Rust"
  rustup toolchain install stable --target wasm32-unknown-unknown --component clippy,rustfmt &&
    export RUSTUP_TOOLCHAIN=stable && rust_works
}

need_rust() {
  have cc || from_apt build-essential || fail "Rust needs a C linker: install your system's build tools."
  rust_works || use rust
  rust_works || from_rustup || from_conda rust rust=1.96 rust-std-wasm32-unknown-unknown=1.96 ||
    fail "Could not install Rust with the wasm32-unknown-unknown target. See https://rustup.rs."
}

# need_tool PROGRAM CONDA_PACKAGE CRATE. conda-forge comes first where present because it needs no compiling.
need_tool() {
  use "$1"
  have "$1" || from_conda "$1" "$2" || from_cargo "$1" "$3" || fail "Could not install $1."
}

# The command-line tool must be the very version of the library in Cargo.lock.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  use "wasm-bindgen-$version"
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
    from_cargo "wasm-bindgen-$version" wasm-bindgen-cli --version "$version" || fail "Could not install wasm-bindgen."
}

need_build_tools() {
  need_rust
  need_wasm_bindgen
  need_tool trunk trunk trunk
  need_tool wasm-opt binaryen wasm-opt
  # Trunk runs offline, so that it uses the tools above, and so cannot fetch crates itself.
  cargo fetch --locked --quiet
}

node_works() { have npm && [ "$(node -p 'parseInt(process.versions.node)' 2>/dev/null || echo 0)" -ge 20 ]; }

need_node() {
  node_works || use node
  node_works || from_conda node nodejs || from_brew node || from_apt nodejs npm || true
  node_works || fail "Node.js 20 or later is needed. See https://nodejs.org."
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    say "Installing the JavaScript test tools"
    npm ci --no-audit --no-fund --loglevel=error
  fi
}

find_chromium() {
  local name
  for name in "${CHROMIUM:-}" chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    if have "$name"; then CHROMIUM=$(command -v "$name") && export CHROMIUM && return; fi
  done
  return 1
}

need_chromium() {
  find_chromium && have chromedriver && return
  from_apt chromium chromium-driver || from_brew google-chrome chromedriver || true
  find_chromium && have chromedriver || fail "Install Chromium and chromedriver, or set CHROMIUM to the browser's path."
}

need_firefox() {
  use firefox
  have geckodriver && have firefox && return
  from_conda firefox firefox geckodriver && return
  have firefox || from_apt firefox-esr || from_brew firefox || fail "Install Firefox."
  need_tool geckodriver geckodriver geckodriver
}

# Only Debian's and Ubuntu's package is known to work. Without it that test skips, unless CI is set.
need_mediawiki() {
  [ -f /usr/share/mediawiki/maintenance/install.php ] && php -m 2>/dev/null | grep -x pdo_sqlite >/dev/null && return
  from_apt mediawiki php-cli php-sqlite3 || say "MediaWiki could not be installed"
}

need_actionlint() {
  use actionlint
  have actionlint || from_conda actionlint actionlint || from_brew actionlint ||
    { have go && GOBIN="$TOOLS/actionlint/bin" go install github.com/rhysd/actionlint/cmd/actionlint@latest && use actionlint; } ||
    fail "Install actionlint."
}
