//! Yew components. They hold no game rule: all that they show comes from a `State` and its `Report`.

#[cfg(feature = "app")]
mod app;
mod calculator;
mod charts;
mod effect;
mod embed;
mod form;
mod markup;
#[cfg(feature = "app")]
mod planner;
mod results;
mod storage;

use std::rc::Rc;

#[cfg(feature = "app")]
pub use app::{App, start};
use effect::with_effect;
use markup::*;
use yew::prelude::*;

use crate::input::{Field, Inputs, Texts};
use crate::report::{Detail, Report};
use crate::state::{Change, State};

/// The page gets the thread back after this long, so that long work never holds up typing.
const SLICE_MILLISECONDS: f64 = 8.0;
const SLICES_PER_DRAWING: u32 = 8;

/// A state's inputs, and what follows from them.
pub struct Answer {
    pub inputs: Inputs,
    pub report: Report,
}

/// What every part of a calculator is drawn from.
#[derive(Clone)]
pub struct View {
    pub state: Rc<State>,
    pub answer: Rc<Answer>,
    pub locked: Vec<&'static Field>,
    pub on_change: Callback<Change>,
}

/// By identity, so that passing a view down costs nothing.
impl PartialEq for View {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

impl View {
    fn new(state: State, on_change: Callback<Change>) -> Self {
        let inputs = state.game.read(&state.texts);
        let report = state.game.report(&inputs, std::slice::from_ref(state.panel()), Detail::Everything);
        Self { state: Rc::new(state), answer: Rc::new(Answer { inputs, report }), locked: Vec::new(), on_change }
    }

    /// Keeps the answer if the question is the same.
    fn follow(&mut self, state: State) {
        if state.panel() == self.state.panel() && state.texts == self.state.texts {
            self.state = Rc::new(state);
        } else {
            *self = Self { locked: std::mem::take(&mut self.locked), ..Self::new(state, self.on_change.clone()) };
        }
    }

    fn emits(&self, change: Change) -> Callback<MouseEvent> {
        self.on_change.reform(move |_| change.clone())
    }

    /// Whether a change, as `key=text&key=text`, leaves the locked inputs alone.
    fn allows(&self, change: &str) -> bool {
        !Texts::pairs(change).any(|(key, _)| self.locked.iter().any(|field| field.key == key))
    }
}
