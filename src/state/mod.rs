//! Everything that the page shows follows from one `State`, which a link holds whole.

mod change;
mod link;
mod memory;

pub use change::Change;
pub use memory::Memory;

use crate::games::{Game, Panel};
use crate::input::Texts;

/// A fight played with dice.
#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    /// The key of its curve.
    pub fight: String,
    pub is_series: bool,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub game: &'static Game,
    /// A place in the game's panels.
    panel: usize,
    pub texts: Texts,
    pub play: Option<Play>,
}

impl State {
    /// The filled-in example that a first visit shows.
    pub fn start(game: &'static Game) -> Self {
        Self::new(game, Texts::default().with(game.start))
    }

    pub fn new(game: &'static Game, texts: Texts) -> Self {
        Self { game, panel: 0, texts, play: None }
    }

    pub fn panel(&self) -> &'static Panel {
        &self.game.panels[self.panel]
    }

    /// Returns whether the game has such a panel.
    pub fn show(&mut self, id: &str) -> bool {
        let place = self.game.panels.iter().position(|panel| panel.id == id);
        self.panel = place.unwrap_or(self.panel);
        place.is_some()
    }
}
