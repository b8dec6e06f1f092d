//! Survival by plain counting, where a Fourier series would converge slowly: two hits, or a few scattered values.

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::walk::Walk;
use crate::odds::Distribution;
use crate::odds::real::quotient;

/// The most health for which two hits are counted in an array: 8 MB.
pub const PAIR_HEALTH_LIMIT: usize = 1 << 20;
pub const SCATTERED_VALUES: usize = 16;
/// Totals less likely than this are dropped. The work limit keeps their sum under 1e-13.
const NEGLIGIBLE: f64 = 1e-20;

/// The chance that two hits, each below `health`, stay below it together.
pub fn two_hits(walk: &Walk, health: &BigInt) -> Option<f64> {
    let health = health.to_usize().filter(|&health| health <= PAIR_HEALTH_LIMIT)?;
    let mut chances = vec![0.0; health];
    walk.shape.for_each_value(&mut |offset, chance| {
        if let Some(slot) = chances.get_mut((walk.mean + offset + 0.5) as usize) {
            *slot += chance;
        }
    });
    let (mut at_most, mut sum) = (0.0, 0.0);
    for second in 0..health {
        at_most += chances[second];
        sum += at_most * chances[health - 1 - second];
    }
    Some(sum)
}

/// The survival after 0, 1, 2… hits, up to `hits` or as far as `work` steps go. Empty unless the values are few.
pub fn scattered(hit: &Distribution, health: &BigInt, hits: usize, mut work: usize) -> Vec<f64> {
    let Some(health) = health.to_i64().map(i64::unsigned_abs) else { return Vec::new() };
    let weight = hit.weight();
    let mut values = Vec::new();
    for run in &hit.runs {
        for value in run.values() {
            if values.len() == SCATTERED_VALUES {
                return Vec::new();
            }
            values.push((value.to_u64().unwrap_or(health), quotient(&run.weight, &weight)));
        }
    }
    let (mut totals, mut survival) = (vec![(0, 1.0)], vec![1.0]);
    let (mut next, mut merged) = (Vec::new(), Vec::new());
    while survival.len() <= hits {
        for &(value, chance) in &values {
            let fitting = &totals[..totals.partition_point(|(total, _)| total + value < health)];
            let Some(left) = work.checked_sub(next.len() + fitting.len()) else { return survival };
            work = left;
            merge(&next, fitting, (value, chance), &mut merged);
            std::mem::swap(&mut next, &mut merged);
        }
        survival.push(next.iter().map(|(_, chance)| chance).sum());
        next.retain(|&(_, chance)| chance > NEGLIGIBLE);
        totals = std::mem::take(&mut next);
    }
    survival
}

/// Merges two sorted lists of totals, the second after one more hit.
fn merge(known: &[(u64, f64)], before: &[(u64, f64)], (value, share): (u64, f64), merged: &mut Vec<(u64, f64)>) {
    merged.clear();
    let mut at = 0;
    for &(total, chance) in before {
        let (total, mut chance) = (total + value, chance * share);
        while at < known.len() && known[at].0 <= total {
            if known[at].0 == total {
                chance += known[at].1
            } else {
                merged.push(known[at])
            }
            at += 1;
        }
        merged.push((total, chance));
    }
    merged.extend_from_slice(&known[at..]);
}
