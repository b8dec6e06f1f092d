//! Kills and EXP by the hour.

use crate::odds::{BigInt, Real};
use crate::report::Working;

/// A map and the hero's pace on it. The speeds are percents, apart from the weapon's.
#[derive(Clone, Debug, PartialEq)]
pub struct Hunt {
    pub monster_hp: Real,
    pub monsters: Real,
    pub respawn: Real,
    pub distance: Real,
    pub move_speed: Real,
    pub weapon_speed: Real,
    pub attack_speed: Real,
}

/// Without attack talents. `mean` already includes misses, so the game counts them twice.
pub fn kills_per_hour(hunt: &Hunt, hit_chance: &Real, mean: &Real, w: &mut Working) -> BigInt {
    let Hunt { monster_hp, monsters, respawn, distance, move_speed, weapon_speed, attack_speed } = hunt;
    if *mean == 0 {
        return w.whole("Kills an hour", "no attack does damage", &[], BigInt::ZERO);
    }
    let swings = ((monster_hp / mean + Real::percent(52)) / hit_chance).at_least(1);
    let swings = w.real("Swings a kill", "({} / {} + 0.52) / {}, at least 1", &[monster_hp, mean, hit_chance], swings);
    let wait = (((Real::from(10) - weapon_speed) / 5 + 1) / (attack_speed / 100 + 1)).at_least(Real::percent(10));
    let formula = "(1 + (10 − {}) / 5) / (1 + {} / 100), at least 0.1";
    let wait = w.real("Seconds a swing", formula, &[weapon_speed, attack_speed], wait);
    let seconds = distance / (move_speed * Real::percent(130)) + &wait * &swings;
    let seconds =
        w.real("Seconds a kill", "{} / (1.3 × {}) + {} × {}", &[distance, move_speed, &wait, &swings], seconds);
    let supply =
        w.real("Spawns a second", "{} / ({} + 0.1)", &[monsters, respawn], monsters / (respawn + Real::percent(10)));
    let kills = ((Real::from(1) / &seconds).at_most(&supply) * 3600).floor();
    w.whole("Kills an hour", "3,600 × the lesser of {} and 1 / {}, rounded down", &[&supply, &seconds], kills)
}

/// From 1 to 51: how many times over the highest hit covers the HP, in doublings, or in fives in world 7.
pub fn multikill_tier(hit_max: &BigInt, monster_hp: &BigInt, world: i64, w: &mut Working) -> BigInt {
    let base = BigInt::from(if world == 7 { 5 } else { 2 });
    let tier = (2..=51).take_while(|&tier| *hit_max >= monster_hp * base.pow(tier)).last().unwrap_or(1);
    let formula = "the largest t from 1 to 51 with {} ≥ {} × {}^t";
    w.whole("Multikill tier", formula, &[&hit_max.into(), &monster_hp.into(), &base.into()], tier.into())
}

/// The bonuses are percents, and add to the stats page's multiplier.
pub fn exp_rate(multiplier: &Real, bonuses: &[Real], w: &mut Working) -> Real {
    let sum = bonuses.iter().fold(Real::from(0), |sum, bonus| sum + bonus);
    w.assumed().real("EXP rate", "{} + {} / 100", &[multiplier, &sum], multiplier + &sum / 100)
}
