//! The reader's own stats, which every element on a site shares.

use std::cell::RefCell;

use crate::games::Game;
use crate::input::{Owner, Texts};
use crate::state::{Memory, State};
use crate::ui::storage;

/// `www/element/element.js` watches this key for other tabs.
const KEY: &str = "combat-odds-hero";

thread_local! {
    /// Stands in for storage that is blocked or full.
    static UNSTORED: RefCell<Option<Memory>> = const { RefCell::new(None) };
}

pub fn recall(game: &Game) -> Option<Texts> {
    let unstored = UNSTORED.with_borrow(|memory| memory.as_ref()?.recall(Some(game)));
    let state = unstored.or_else(|| storage::memory(KEY).recall(Some(game)))?;
    Some(game.owned_by(&[Owner::Hero], &state.texts))
}

pub fn remember(game: &'static Game, hero: Texts) {
    let state = State::new(game, hero);
    let is_stored = storage::remember(KEY, &state).is_some();
    UNSTORED.with_borrow_mut(|memory| {
        if !is_stored || memory.is_some() {
            memory.get_or_insert_default().remember(&state);
        }
    });
}
