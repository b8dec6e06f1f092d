//! What the browser keeps between visits. Blocked or full storage only means that nothing is kept.

use crate::state::{Memory, State};

const STATE_KEY: &str = "combat-odds";
/// `www/start.js` reads this before the first paint.
const THEME_KEY: &str = "combat-odds-theme-1";

fn storage() -> Option<web_sys::Storage> {
    web_sys::window()?.local_storage().ok()?
}

pub fn memory() -> Memory {
    Memory::from_text(&storage().and_then(|storage| storage.get_item(STATE_KEY).ok()?).unwrap_or_default())
}

/// Reads again first, so that a game open in another tab keeps its state.
pub fn remember(state: &State) {
    let mut memory = memory();
    memory.remember(state);
    if let (Some(storage), Some(text)) = (storage(), memory.to_text()) {
        _ = storage.set_item(STATE_KEY, &text);
    }
}

/// `None` goes back to following the system.
pub fn remember_theme(theme: Option<&str>) {
    _ = storage().map(|storage| {
        theme.map_or_else(|| storage.remove_item(THEME_KEY), |theme| storage.set_item(THEME_KEY, theme))
    });
}
