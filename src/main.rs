//! Starts the page.

#[cfg(target_arch = "wasm32")]
fn main() {
    combat_odds::ui::start();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("Combat Odds runs in a browser: start it with scripts/serve.");
}
