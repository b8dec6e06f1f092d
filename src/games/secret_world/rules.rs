//! Ratings to chances, and the ten outcomes of an attack.

use crate::odds::{BigInt, Real};
use crate::report::Working;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edition {
    /// Straight lines, which fit low gear.
    Post,
    /// Players' curve fits from 2016.
    Released,
}

/// `top − span / (1 + e^(x / scale))`: the shape of every fit.
fn fit(top: f64, span: f64, x: &Real, scale: f64) -> Real {
    Real::Float(top - span / (1.0 + (x.to_f64() / scale).exp()))
}

/// A rate in thousandths of a percent.
fn per_rating(rate: i64) -> Real {
    Real::fraction(rate, 100_000)
}

/// Combat power from attack rating, or healing power from healing rating.
///
/// ```
/// use combat_odds::{games::secret_world::rules::{Edition, power}, report::Working};
/// assert_eq!(power(Edition::Post, &810.into(), &100.into(), &mut Working::default()), 100);
/// ```
pub fn power(edition: Edition, rating: &Real, weapon: &Real, w: &mut Working) -> Real {
    let (formula, power) = match edition {
        Edition::Post => ("0.1 × {} + 0.19 × {}", rating / 10 + weapon * Real::percent(19)),
        Edition::Released if *rating < 5200 => (
            "(375 − 600 / (1 + e^({} / 1,400))) × (1 + {} / 375)",
            fit(375.0, 600.0, rating, 1400.0) * (weapon / 375 + 1),
        ),
        Edition::Released => {
            let slope = weapon * Real::fraction(8, 100_000) + Real::fraction(301, 10_000);
            let power = rating * slope + weapon * Real::fraction(5471, 10_000) + Real::fraction(20_438, 100);
            ("{} × (0.0301 + 0.00008 × {}) + 0.5471 × {} + 204.38", power)
        }
    };
    w.real("Power", formula, &[rating, weapon, weapon], power)
}

/// The critical chance with no enemy, as for a heal. No chance here is held to 0–1 yet.
pub fn own_crit_chance(edition: Edition, rating: &Real, w: &mut Working) -> Real {
    let (formula, chance) = match edition {
        Edition::Post => ("5% + 0.02% × {}", Real::percent(5) + rating * per_rating(20)),
        Edition::Released => ("55.14% − 100.3% / (1 + e^({} / 790.3))", fit(0.5514, 1.003, rating, 790.3)),
    };
    w.share("Own crit chance", formula, &[rating], chance)
}

/// The post gives the rates at which one rating cancels another's chance; for the released game they are assumed.
fn at_the_posts_rate(edition: Edition, w: &mut Working) -> &mut Working {
    if edition == Edition::Released { w.assumed() } else { w }
}

/// The critical chance against the enemy's defence rating.
pub fn crit_chance(edition: Edition, rating: &Real, defence: &Real, w: &mut Working) -> Real {
    let own = own_crit_chance(edition, rating, w);
    at_the_posts_rate(edition, w).share(
        "Critical",
        "{} − 0.003% × {}",
        &[&own, defence],
        &own - defence * per_rating(3),
    )
}

/// The share of damage that a critical adds.
pub fn crit_bonus(edition: Edition, rating: &Real, w: &mut Working) -> Real {
    let (formula, bonus) = match edition {
        Edition::Post => ("25% + 0.1% × {}", Real::percent(25) + rating / 1000),
        Edition::Released => {
            let (square, root) = (rating * 5 + 625, (rating * 5 + 625).powf(0.5));
            // A whole root stays exact, so that a half rounds up as it should.
            let whole = Real::from(root.round());
            ("√(625 + 5 × {})%", (if &whole * &whole == square { whole } else { root }) / 100)
        }
    };
    w.share("Crit power", formula, &[rating], bonus)
}

/// From the enemy's evade rating and the hero's hit rating.
pub fn evade_chance(edition: Edition, rating: &Real, hit: &Real, w: &mut Working) -> Real {
    let (formula, own) = match edition {
        Edition::Post => ("5% + 0.015% × {}", Real::percent(5) + rating * per_rating(15)),
        Edition::Released => ("26.3% − 42.64% / (1 + e^({} / 694.3))", fit(0.263, 0.4264, rating, 694.3)),
    };
    let own = w.share("Own evade chance", formula, &[rating], own);
    at_the_posts_rate(edition, w).share("Evade", "{} − 0.004% × {}", &[&own, hit], &own - hit * per_rating(4))
}

/// For an attack that is not evaded.
pub fn glance_chance(edition: Edition, hit: &Real, defence: &Real, w: &mut Working) -> Real {
    let (lead, values) = (defence - hit, [defence, hit]);
    match edition {
        Edition::Post => {
            w.assumed().share("Glance", "5% + 0.023% × ({} − {})", &values, Real::percent(5) + lead * per_rating(23))
        }
        Edition::Released => w.share(
            "Glance",
            "0.167429 − 0.193239 / (1 + e^(({} − {}) / 150.874))",
            &values,
            fit(0.167429, 0.193239, &lead, 150.874),
        ),
    }
}

/// For an attack that is not evaded.
pub fn block_chance(edition: Edition, penetration: &Real, block: &Real, w: &mut Working) -> Real {
    let (lead, values) = (block - penetration, [block, penetration]);
    match edition {
        Edition::Post => {
            w.assumed().share("Block", "7% + 0.03% × ({} − {})", &values, Real::percent(7) + lead * per_rating(30))
        }
        Edition::Released => w.share(
            "Block",
            "0.28291 − 0.362406 / (1 + e^(({} − {}) / 312.481))",
            &values,
            fit(0.28291, 0.362406, &lead, 312.481),
        ),
    }
}

/// For an attack that is neither evaded nor blocked.
pub fn penetrate_chance(edition: Edition, penetration: &Real, block: &Real, w: &mut Working) -> Real {
    let w = if edition == Edition::Post { w.assumed() } else { w };
    let chance = fit(0.312787, 0.426939, &(penetration - block), 388.004);
    w.share("Penetrate", "0.312787 − 0.426939 / (1 + e^(({} − {}) / 388.004))", &[penetration, block], chance)
}

/// One attack. Each chance is from 0 to 1, given that its roll is reached.
#[derive(Clone, Debug, PartialEq)]
pub struct Attack {
    pub base: Real,
    pub evade: Real,
    pub glance: Real,
    pub critical: Real,
    pub block: Real,
    pub penetrate: Real,
    pub crit_bonus: Real,
    pub glance_factor: Real,
    pub block_factor: Real,
    /// The share of damage that protection removes.
    pub protection: Real,
}

/// A way for an attack to go: how likely, and its damage or its factor on the damage.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub chance: Real,
    pub damage: Real,
}

/// `first`, or failing that `second`, or neither.
fn either(first: &Real, second: &Real, [a, b, c]: [Real; 3]) -> [Outcome; 3] {
    [(first.clone(), a), (first.complement() * second, b), (first.complement() * second.complement(), c)]
        .map(|(chance, damage)| Outcome { chance, damage })
}

impl Attack {
    /// Glance, critical, normal.
    fn strikes(&self) -> [Outcome; 3] {
        either(&self.glance, &self.critical, [self.glance_factor.clone(), &self.crit_bonus + 1, 1.into()])
    }

    /// Blocked, penetrating, plain.
    fn guards(&self) -> [Outcome; 3] {
        let through = self.protection.complement();
        either(&self.block, &self.penetrate, [&self.block_factor * &through, 1.into(), through])
    }

    /// The nine ways not to be evaded: each strike with each guard.
    pub fn outcomes(&self) -> Vec<Outcome> {
        let (reaches, guards) = (self.evade.complement(), self.guards());
        let mut outcomes = Vec::new();
        for strike in self.strikes() {
            let (chance, damage) = (&reaches * strike.chance, &self.base * strike.damage);
            outcomes.extend(
                guards.iter().map(|guard| Outcome { chance: &chance * &guard.chance, damage: &damage * &guard.damage }),
            );
        }
        outcomes
    }

    /// The damage of each of `outcomes` in a fight: to the nearest whole number, halves up.
    pub fn whole_damages(&self) -> Vec<BigInt> {
        self.outcomes().iter().map(|outcome| outcome.damage.round()).collect()
    }

    /// Per attack, unrounded.
    pub fn mean(&self, w: &mut Working) -> Real {
        let mut mean_factor = |label, [a, b, c]: [Outcome; 3]| {
            let mean = &a.chance * &a.damage + &b.chance * &b.damage + &c.chance * &c.damage;
            let values = [&a.chance, &a.damage, &b.chance, &b.damage, &c.chance, &c.damage];
            w.assumed().real(label, "{} × {} + {} × {} + {} × {}", &values, mean)
        };
        let strike = mean_factor("Glance, critical or normal", self.strikes());
        let guard = mean_factor("Blocked, penetrating or plain", self.guards());
        let mean = &self.base * self.evade.complement() * &strike * &guard;
        w.real("Mean an attack", "{} × (1 − {}) × {} × {}", &[&self.base, &self.evade, &strike, &guard], mean)
    }
}

/// The chance of neither evade nor glance.
pub fn effect_chance(evade: &Real, glance: &Real, w: &mut Working) -> Real {
    w.share("Effects apply", "(1 − {}) × (1 − {})", &[evade, glance], evade.complement() * glance.complement())
}

/// The mean heal, criticals included.
pub fn heal_mean(power: &Real, coefficient: &Real, critical: &Real, crit_bonus: &Real, w: &mut Working) -> Real {
    let mean = power * coefficient * (critical * crit_bonus + 1);
    w.real("Mean heal", "{} × {} × (1 + {} × {})", &[power, coefficient, critical, crit_bonus], mean)
}
