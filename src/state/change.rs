//! The ways in which a state changes.

use super::{Play, State};

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// One field's new text.
    Type(&'static str, String),
    /// Several inputs at once, as `key=text&key=text`.
    Set(String),
    Show(&'static str),
    Play(Option<Play>),
    Open(State),
}

impl State {
    pub fn changed(&self, change: Change) -> Self {
        // A roll belongs to the inputs that it was made with.
        let mut state = Self { play: None, ..self.clone() };
        match change {
            Change::Type(key, text) => state.texts.set(key, &text),
            Change::Set(pairs) => state.texts = state.texts.with(&pairs),
            Change::Show(panel) => _ = state.show(panel),
            Change::Play(play) => state.play = play,
            Change::Open(opened) => state = opened,
        }
        state
    }
}
