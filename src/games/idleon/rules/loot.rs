//! Drops, luck and coins.

use super::Edition;
use crate::odds::{BigInt, Real};
use crate::report::Working;

/// Rarity, rate and chance bonuses are one stat, and add.
pub fn rate_of(bonuses: &[Real], w: &mut Working) -> Real {
    let sum = bonuses.iter().fold(Real::from(0), |sum, bonus| sum + bonus);
    w.real("Drop rate", "1 + {} / 100", &[&sum], &sum / 100 + 1)
}

/// Per kill, through 1-in-N `rolls`, outermost first. The rate raises only the first.
///
/// ```
/// use combat_odds::{games::idleon::rules::drop_chance, odds::Real, report::Working};
/// let obol = drop_chance(&[334.into(), 1235.into()], &1.into(), &mut Working::default());
/// assert_eq!(obol, Real::fraction(1, 412_490));
/// ```
pub fn drop_chance(rolls: &[Real], rate: &Real, w: &mut Working) -> Real {
    let Some((first, rest)) = rolls.split_first() else { return 0.into() };
    let first = w.share("First roll", "{} / {}, at most 100%", &[rate, first], (rate / first).at_most(1));
    rest.iter().fold(first, |chance, roll| w.share("And the next", "{} / {}", &[&chance, roll], &chance / roll))
}

/// The chance of at least one drop.
pub fn drop_within(chance: &Real, kills: &Real, w: &mut Working) -> Real {
    let within =
        if *chance == 1 { 1.into() } else { Real::Float(-((-chance.to_f64()).ln_1p() * kills.to_f64()).exp_m1()) };
    w.share("At least one", "1 − (1 − {})^{}", &[chance, kills], within)
}

/// The bonuses to drop rate and to EXP.
pub fn luck_bonuses(edition: Edition, luck: &Real, w: &mut Working) -> [Real; 2] {
    if edition == Edition::Current && *luck >= 1000 {
        let t = w.real("Luck's curve", "({} − 1,000) / ({} + 2,500)", &[luck, luck], (luck - 1000) / (luck + 2500));
        let drop = (&t / 2 + Real::fraction(297, 1000)) * Real::percent(140);
        let exp = (&t * Real::percent(80) + Real::fraction(3963, 10_000)) / Real::percent(180);
        return [
            w.share("Drop bonus", "1.4 × (0.5 × {} + 0.297)", &[&t], drop),
            w.share("EXP bonus", "(0.8 × {} + 0.3963) / 1.8", &[&t], exp),
        ];
    }
    let g = w.real("Luck's curve", "({} + 1)^0.37 − 1", &[luck], (luck + 1).powf(0.37) - 1);
    match edition {
        Edition::Wiki => ["Drop bonus", "EXP bonus"].map(|label| w.share(label, "{} / 40", &[&g], &g / 40)),
        Edition::Current => [
            w.share("Drop bonus", "1.4 × {} / 40", &[&g], &g * Real::percent(140) / 40),
            w.share("EXP bonus", "{} / 54", &[&g], &g / 54),
        ],
    }
}

/// The EXP bonus of the star talent at this level, as a fraction of 1.
pub fn just_exp_bonus(edition: Edition, level: &Real, w: &mut Working) -> Real {
    let cap = Real::from(if edition == Edition::Wiki { 10 } else { 30 });
    w.share("Just EXP", "{}% × {} / ({} + 50)", &[&cap, level, level], &cap * level / (level + 50) / 100)
}

/// Gold, silver and bronze.
pub fn coins(bronze: &BigInt) -> [BigInt; 3] {
    [bronze / 10_000u32, bronze / 100u32 % 100u32, bronze % 100u32]
}
