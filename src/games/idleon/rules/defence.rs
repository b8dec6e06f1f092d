//! Being hit.

use num_integer::Integer;

use crate::odds::{BigInt, Real, quotient, whole_root};
use crate::report::Working;

/// (A − 2.5 × D^0.8) / (1 + D^2.5 / (100 × A)) as a fraction, with integer roots: floats would misround exact
/// powers such as 32^0.8, and lose the low digits of a large attack.
fn raw_damage(attack: &BigInt, defence: &BigInt) -> (BigInt, BigInt) {
    const BITS: u64 = 160;
    let softened = whole_root(&(defence.pow(4) << (5 * BITS)), 5);
    let hardened = whole_root(&(defence.pow(5) << (2 * BITS)), 2);
    let hundredfold = (attack.max(&BigInt::from(1)) * 100u32) << BITS;
    let top = ((attack << (BITS + 1)) - softened * 5u32) * &hundredfold;
    (top, (hundredfold + hardened) << (BITS + 1))
}

fn rough_damage(attack: &Real, defence: &Real) -> Real {
    let (attack, defence) = (attack.to_f64(), defence.to_f64());
    Real::Float((attack - 2.5 * defence.powf(0.8)) / (1.0 + defence.powf(2.5) / (100.0 * attack.max(1.0))))
}

/// Closer to 0 than this, a float's margin is not trusted.
const CLOSE: f64 = 1e-9;

/// The damage less 0.5. Its sign is exact: below 0, nothing is taken.
fn margin(attack: &BigInt, defence: &BigInt) -> f64 {
    let margin = rough_damage(&attack.into(), &defence.into()).to_f64() - 0.5;
    if margin.abs() > CLOSE {
        return margin;
    }
    let (top, bottom) = raw_damage(attack, defence);
    quotient(&((top << 1u64) - &bottom), &bottom) / 2.0
}

/// ```
/// use combat_odds::{games::idleon::rules::damage_taken, report::Working};
/// let taken = |attack: i32| damage_taken(&attack.into(), &40.into(), &mut Working::default());
/// assert_eq!([taken(49), taken(50)], [0.into(), 1.into()]);
/// ```
pub fn damage_taken(attack: &BigInt, defence: &BigInt, w: &mut Working) -> BigInt {
    let (a, d) = (Real::from(attack), Real::from(defence));
    let formula = "({} − 2.5 × {}^0.8) / (1 + {}^2.5 / (100 × {}))";
    let shown = w.real("Damage", formula, &[&a, &d, &d, &a.clone().at_least(1)], rough_damage(&a, &d));
    if margin(attack, defence) < 0.0 {
        return w.whole("Damage taken", "{} is below 0.5", &[&shown], BigInt::ZERO);
    }
    let (top, bottom) = raw_damage(attack, defence);
    w.whole("Damage taken", "{}, rounded up", &[&shown], top.div_ceil(&bottom))
}

/// The least defence that takes 0.
pub fn defence_needed(attack: &BigInt) -> BigInt {
    let (mut hurt, mut safe) = (BigInt::from(-1), attack * 2u32 + 20_000u32);
    let mut guess = None;
    while &safe - &hurt > BigInt::from(1) {
        let middle = guess.filter(|guess| hurt < *guess && *guess < safe).unwrap_or_else(|| (&hurt + &safe) >> 1u64);
        let margin = margin(attack, &middle);
        // Exact margins are slow, so Newton's method takes over. Huge damage falls as D^−2.5, here from 0.5.
        guess = (margin.abs() <= CLOSE).then(|| {
            let step = 0.8 * margin * Real::from(&middle).to_f64();
            &middle + Real::Float(step + 0.5f64.copysign(step)).round()
        });
        if margin < 0.0 { safe = middle } else { hurt = middle }
    }
    safe
}

/// The share of AFK time spent alive. `hp` is asked for only if food does not cover the loss.
pub fn survivability<E>(
    taken: &Real,
    hits_per_hour: &Real,
    food: &Real,
    hp: Result<Real, E>,
    w: &mut Working,
) -> Result<Real, E> {
    let loss = w.real(
        "HP lost an hour",
        "{} × {} − 120 × {}",
        &[taken, hits_per_hour, food],
        taken * hits_per_hour - food * 120,
    );
    if loss <= 0 {
        return Ok(w.share("Survivability", "nothing is lost", &[], 1.into()));
    }
    let hp = hp?;
    let life = w.real("Seconds alive", "3,600 × {} / {}", &[&hp, &loss], &hp * 3600 / &loss);
    Ok(w.share("Survivability", "{} / ({} + 600)", &[&life, &life], &life / (&life + 600)))
}
