//! A few scattered values. While the hits are few, so are their totals, and they can be listed.

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use crate::odds::Distribution;
use crate::odds::real::quotient;

pub const MOST_VALUES: usize = 16;
/// Totals less likely than this are dropped. The work limit keeps their sum under 1e-13.
const NEGLIGIBLE: f64 = 1e-20;

pub struct Scattered {
    values: Vec<(u64, f64)>,
    health: u64,
}

impl Scattered {
    /// `hit` holds values below `health`. `None` unless they are few, and fit 63 bits.
    pub fn new(hit: &Distribution, health: &BigInt) -> Option<Self> {
        let (weight, mut values) = (hit.weight(), Vec::new());
        for run in &hit.runs {
            for value in run.values() {
                if values.len() == MOST_VALUES {
                    return None;
                }
                values.push((value.to_u64()?, quotient(&run.weight, &weight)));
            }
        }
        Some(Self { values, health: health.to_u64().filter(|health| *health < 1 << 63)? })
    }

    /// The survival after 0, 1, 2… hits, from a list of the totals: up to `hits`, or as far as `work` steps go.
    pub fn survivals(&self, hits: usize, mut work: usize) -> Vec<f64> {
        let (mut totals, mut survival) = (vec![(0, 1.0)], vec![1.0]);
        let (mut next, mut merged) = (Vec::new(), Vec::new());
        while survival.len() <= hits {
            for &(value, chance) in &self.values {
                let fitting = &totals[..totals.partition_point(|(total, _)| total + value < self.health)];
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
