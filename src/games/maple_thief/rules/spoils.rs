//! What a landed hit brings in.

use super::Rolls;
use crate::odds::{Distribution, Real};
use crate::report::{Certainty, Working};

/// The mean healing from one hit, overkill included.
pub fn drain_mean(landed: &Distribution, value: i64, w: &mut Working) -> Real {
    let mean = landed.times(&Real::percent(value)).mean();
    let formula = "mean of damage × {} / 100, after a critical's doubling";
    w.marked(Certainty::Inferred).real("Drain a hit", formula, &[&value.into()], mean)
}

/// The mean meso from one hit that lands at the chance `lands`.
pub fn pickpocket_mean(lands: &Real, value: i64, monster_meso: i64, rolls: Rolls, w: &mut Working) -> Real {
    let most = w.int("Most meso a pick", "{} / 18", &[monster_meso], monster_meso / 18);
    let amount = rolls.between(most - 5, most).positive().mean();
    let amount = w.real("Mean pick", "mean of {} to {}, none below 0", &[&(most - 5).into(), &most.into()], amount);
    let (fires, drops) = (rolls.chance(value), rolls.chance(80));
    let formula = "{} landing × {} firing × {} dropping × {}";
    w.real("Meso a hit", formula, &[lands, &fires, &drops, &amount], lands * &fires * &drops * &amount)
}
