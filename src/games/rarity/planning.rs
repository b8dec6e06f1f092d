//! What the planner needs to know. Every input has under a thousand values, so searches simply scan.

use crate::games::{PanelPlan, Planning};

pub static PLANNING: Planning = Planning {
    higher: "reward health health-left damage attack-bonus armor-class buy-reward",
    panels: &[PanelPlan {
        panel: "cellar",
        start: "graph-x=strength&graph-y=reward&goal-result=reward&goal-value=9&goal-input=strength",
        aims: &["reward"],
    }],
    ..Planning::NONE
};
