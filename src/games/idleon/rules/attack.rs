//! Hitting, and how hard.

use super::Edition;
use crate::odds::{BigInt, Distribution, Real};
use crate::report::{Certainty, Working};

/// `needed` is the accuracy for 100%.
///
/// ```
/// use combat_odds::{games::idleon::rules::{Edition, hit_chance}, odds::Real, report::Working};
/// let frog = |edition| hit_chance(edition, &2.into(), &3.into(), &mut Working::default());
/// assert_eq!([frog(Edition::Wiki), frog(Edition::Current)], [Real::percent(50), Real::percent(52)]);
/// ```
pub fn hit_chance(edition: Edition, accuracy: &Real, needed: &Real, w: &mut Working) -> Real {
    let half = Real::percent(50);
    let r = w.real("Accuracy ratio", "1.5 × {} / {}", &[accuracy, needed], accuracy * Real::percent(150) / needed);
    match edition {
        Edition::Wiki => {
            let chance = if &r - &half < Real::percent(5) { 0.into() } else { (&r - &half).at_most(1) };
            w.assumed().share("Hit chance", "{} − 0.5, at most 100%, and 0 below 5%", &[&r], chance)
        }
        Edition::Current if r < half => w.share("Hit chance", "the ratio is below 0.5", &[], 0.into()),
        Edition::Current => {
            let chance = (Real::from((&r * 95 - Real::fraction(85, 2)).floor()) / 100).at_most(1);
            w.share("Hit chance", "95 × {} − 42.5, rounded down, at most 100", &[&r], chance)
        }
    }
}

/// Damage bonuses multiply.
pub fn damage_factor(bonuses: &[Real], w: &mut Working) -> Real {
    let multiply = |factor: Real, bonus: &Real| {
        w.real("With a bonus", "{} × (1 + {} / 100)", &[&factor, bonus], &factor * (bonus / 100 + 1))
    };
    bonuses.iter().fold(1.into(), multiply)
}

/// The maximum damage by the wiki's formula, before rounding. `factor` is from [`damage_factor`].
pub fn weapon_maximum(power: &Real, flat: &Real, factor: &Real, main_stat: Option<&Real>, w: &mut Working) -> Real {
    let maximum = w.real("Maximum", "({}² / 9 + {}) × {}", &[power, flat, factor], (power * power / 9 + flat) * factor);
    let Some(stat) = main_stat.filter(|stat| **stat > 0) else { return maximum };
    let raised = &maximum * (stat.powf(0.7) / 100 + 1);
    w.marked(Certainty::Unconfirmed).real("With the main stat", "{} × (1 + {}^0.7 / 100)", &[&maximum, stat], raised)
}

/// `mastery` is a percent, which the game holds to 35–80.
pub fn damage_range(maximum: &Real, mastery: &Real, w: &mut Working) -> (BigInt, BigInt) {
    let (most, mastery) = (Real::from(maximum.ceil()), mastery.clone().at_least(35).at_most(80));
    if most != *maximum {
        w.assumed().whole("Highest hit", "{}, rounded up", &[maximum], maximum.ceil());
    }
    let least =
        w.assumed().whole("Lowest hit", "{} × {}%, rounded up", &[&most, &mastery], (&most * &mastery / 100).ceil());
    (least, maximum.ceil())
}

/// One attack. Chances run from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Attack {
    pub hit_chance: Real,
    pub range: (BigInt, BigInt),
    pub crit_chance: Real,
    pub crit_multiplier: Real,
}

impl Attack {
    fn roll(&self) -> Distribution {
        Distribution::uniform(self.range.0.clone(), self.range.1.clone())
    }

    pub fn normal(&self) -> Distribution {
        self.roll().thinned(&(&self.hit_chance * self.crit_chance.complement()))
    }

    pub fn critical(&self) -> Distribution {
        self.roll().times(&self.crit_multiplier).thinned(&(&self.hit_chance * &self.crit_chance))
    }

    pub fn landed(&self) -> Distribution {
        self.normal().plus(&self.critical())
    }

    /// Per attack, misses included.
    pub fn mean(&self, w: &mut Working) -> Real {
        let (hit, crit, roll) = (&self.hit_chance, &self.crit_chance, self.roll());
        let plain =
            w.real("Mean roll", "({} + {}) / 2", &[&(&self.range.0).into(), &(&self.range.1).into()], roll.mean());
        if *crit == 0 {
            return w.real("Mean an attack", "{} × {}", &[hit, &plain], hit * &plain);
        }
        let critical = roll.times(&self.crit_multiplier).mean();
        let critical =
            w.assumed().real("Mean critical", "each roll × {}, rounded down", &[&self.crit_multiplier], critical);
        let mean = hit * (crit.complement() * &plain + crit * &critical);
        w.real("Mean an attack", "{} × ((1 − {}) × {} + {} × {})", &[hit, crit, &plain, crit, &critical], mean)
    }
}
