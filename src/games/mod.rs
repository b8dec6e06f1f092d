//! One folder a game: its rules as pure functions, and a sheet that names its fields and results.

mod example;
mod game;
pub mod idleon;
pub mod maple_thief;
mod planning;
pub mod rarity;
pub mod secret_world;

pub use example::{Claim, Example, Verdict};
pub use game::{Game, Group, Panel, Presets, Section, Topic};
pub use planning::{Breakpoint, Hunting, PanelPlan, Planning, Safety, is_listed};

use crate::input::Joined;

pub static GAMES: &[&Game] = &[&maple_thief::GAME, &idleon::GAME, &secret_world::GAME, &rarity::GAME];

pub fn find(id: &str) -> Option<&'static Game> {
    let id = crate::input::slug(id);
    GAMES.iter().copied().find(|game| game.id == id)
}

/// What to say of an id that `find` does not know.
pub fn unknown() -> String {
    ["That is not one of the games: ", &GAMES.iter().map(|game| game.id).joined(", "), "."].concat()
}

#[cfg(doctest)]
#[doc = include_str!("../../docs/adding-a-game.md")]
struct AddingAGame;
