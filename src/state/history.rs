//! Undo.

use super::{Change, State};

const MOST_STEPS: usize = 100;

#[derive(Default)]
pub struct History {
    earlier: Vec<State>,
    /// The field or the name being typed, so that a run of keystrokes is one step.
    typing: Option<(&'static str, usize)>,
}

impl History {
    /// Call it before the change is made. Moving between views and builds loses nothing, so it takes no step.
    pub fn record(&mut self, state: &State, change: &Change) {
        let typing = match change {
            Change::Show(_) | Change::Play(_) | Change::Plan(..) | Change::EditBuild(_) => return self.typing = None,
            Change::Type(key, _) => Some((*key, 0)),
            Change::RenameBuild(at, _) => Some(("", *at)),
            _ => None,
        };
        if std::mem::replace(&mut self.typing, typing).is_none_or(|before| Some(before) != typing) {
            if self.earlier.len() == MOST_STEPS {
                self.earlier.remove(0);
            }
            self.earlier.push(state.clone());
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// The inputs and builds as they were, seen from where the player is now.
    pub fn undo(&mut self, now: &State) -> Option<State> {
        self.typing = None;
        Some(State { panel: now.panel, plan: now.plan.clone(), play: None, ..self.earlier.pop()? })
    }
}
