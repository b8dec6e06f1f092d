//! Two fights run against each other.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Zero};

use super::{Estimate, Fight};
use crate::odds::real::float;

/// Up to this many rounds are summed one by one straight away.
pub(super) const DIRECT_ROUNDS: u32 = 512;
const MOST_POINTS: usize = 8_192;

/// The chance that the attacker wins, striking first with `attacks` attacks between two of the defender's.
/// `None` stands for a side that cannot be hurt.
pub fn win_chance(kill: Option<&Fight>, death: Option<&Fight>, attacks: u32) -> Estimate {
    let Some(kill) = kill else { return Estimate::certain(0) };
    let Some(death) = death else { return Estimate::certain(1) };
    let attacks = BigInt::from(attacks.max(1));
    if kill.is_sure_within(&(&death.best * &attacks)) {
        return Estimate::certain(1);
    }
    if death.worst.as_ref().is_some_and(|worst| worst * &attacks < kill.best) {
        return Estimate::certain(0);
    }

    // Both sides are counted in rounds. Summing over the narrower one leaves the other smooth at that scale.
    let killed = |round: &BigInt| kill.cumulative(&(round * &attacks));
    let died = |round: &BigInt| death.cumulative(round);
    let before = |round: &BigInt| round - BigInt::one();
    let rounds = |fight: &Fight, per_round: &BigInt| {
        (fight.first_reaching(1e-14) / per_round, fight.first_reaching(1.0 - 1e-13).div_ceil(per_round))
    };
    let (killing, dying) = (rounds(kill, &attacks), rounds(death, &BigInt::one()));
    let (chance, error) = if &dying.1 - &dying.0 < &killing.1 - &killing.0 {
        sum_over(dying, &|round| (died(round) - died(&before(round))) * killed(round))
    } else {
        let (loss, error) = sum_over(killing, &|round| (killed(round) - killed(&before(round))) * died(&before(round)));
        (1.0 - loss, error)
    };
    Estimate::uncertain(chance, (error + kill.error() + death.error() + super::LEAST_ERROR).min(1.0))
}

/// Sums a bell-shaped sequence. A long one is summed in strides, halved until two in a row agree: that converges
/// geometrically, so their difference overstates the error.
fn sum_over((first, last): (BigInt, BigInt), term: &dyn Fn(&BigInt) -> f64) -> (f64, f64) {
    let sum_from = |start: BigInt, stride: &BigInt| {
        let rounds = std::iter::successors(Some(start), |round| Some(round + stride));
        rounds.take_while(|round| *round <= last).map(|round| term(&round)).sum::<f64>()
    };
    let halvings = ((&last - &first) / BigInt::from(DIRECT_ROUNDS)).bits();
    let mut stride = if halvings.is_zero() { BigInt::one() } else { BigInt::from(4) << halvings };
    let (mut sum, mut points, mut change) = (sum_from(first.clone(), &stride), 128, 1.0);
    while !stride.is_one() && change > 1e-11 && points < MOST_POINTS {
        let half = &stride >> 1u64;
        let between = sum_from(&first + &half, &stride);
        change = (between - sum).abs() * float(&half);
        (sum, points, stride) = (sum + between, 2 * points, half);
    }
    (sum * float(&stride), if stride.is_one() { 0.0 } else { change + 1e-11 })
}
