//! Up to four hits counted in arrays as long as the health, where a Fourier series would converge slowly.

use num_bigint::BigInt;
use num_traits::{One, ToPrimitive};

use crate::odds::Distribution;
use crate::odds::real::quotient;

/// Three arrays of this length take 24 MB.
pub const HEALTH_LIMIT: usize = 1 << 20;
/// The work grows with the square of this.
const MOST_STRANDS: usize = 1_200;

/// Evenly spaced values that share a stride, as the places where their chance steps up or down along it.
/// Lone values have stride 0.
struct Steps {
    stride: usize,
    steps: Vec<(usize, f64)>,
    least: usize,
    most: usize,
}

fn steps_by_stride(hit: &Distribution) -> Option<Vec<Steps>> {
    let (weight, mut groups, mut strands) = (hit.weight(), Vec::<Steps>::new(), 0);
    for run in &hit.runs {
        let chance = quotient(&run.weight, &weight);
        for strand in run.strands() {
            strands += 1;
            let (first, last, stride) =
                (strand.first().to_usize()?, strand.last().to_usize()?, strand.rise.to_usize()?);
            if strands > MOST_STRANDS || stride == 0 && !strand.count.is_one() {
                return None;
            }
            let at = groups.iter().position(|group| group.stride == stride).unwrap_or(groups.len());
            if at == groups.len() {
                groups.push(Steps { stride, steps: Vec::new(), least: first, most: last });
            }
            let group = &mut groups[at];
            (group.least, group.most) = (group.least.min(first), group.most.max(last));
            group.steps.push((first, chance));
            group.steps.extend((stride > 0).then_some((last + stride, -chance)));
        }
    }
    Some(groups)
}

fn accumulate(chances: &mut [f64], stride: usize) {
    let mut at = if stride == 0 { chances.len() } else { stride };
    while at < chances.len() {
        chances[at] += chances[at - stride];
        at += 1;
    }
}

/// Adds `share` of the distribution of the sum of a value from each group. Steps multiply like polynomials, and
/// summing along each stride turns them back into chances.
fn add_sums(sums: &mut [f64], a: &Steps, b: &Steps, share: f64, scratch: &mut Vec<f64>) {
    let least = a.least + b.least;
    let Some(sums) = sums.get_mut(least..sums.len().min(a.most + b.most + 1)) else { return };
    scratch.clear();
    scratch.resize(sums.len(), 0.0);
    let scratch = &mut scratch[..];
    for &(first, up) in &a.steps {
        for &(second, also_up) in &b.steps {
            if let Some(slot) = scratch.get_mut(first + second - least) {
                *slot += share * up * also_up;
            }
        }
    }
    accumulate(scratch, a.stride);
    accumulate(scratch, b.stride);
    let mut at = 0;
    while at < sums.len() {
        sums[at] += scratch[at];
        at += 1;
    }
}

/// The chances that two, three and four hits, each below `health`, stay below it together.
pub fn survivals(hit: &Distribution, health: &BigInt) -> Option<[f64; 3]> {
    let health = health.to_usize().filter(|&health| health <= HEALTH_LIMIT)?;
    let groups = steps_by_stride(hit)?;
    let (mut one, mut two, mut scratch) = (vec![0.0; health], vec![0.0; health], Vec::with_capacity(health));
    let nothing = Steps { stride: 0, steps: vec![(0, 1.0)], least: 0, most: 0 };
    for (at, a) in groups.iter().enumerate() {
        add_sums(&mut one, a, &nothing, 1.0, &mut scratch);
        add_sums(&mut two, a, a, 1.0, &mut scratch);
        groups[..at].iter().for_each(|b| add_sums(&mut two, a, b, 2.0, &mut scratch));
    }
    let (mut two_fit, mut three_fit, mut four_fit, mut total) = (0.0, 0.0, 0.0, 0);
    let (one, two) = (&one[..], &two[..]);
    while total < health {
        two_fit += two[total];
        three_fit += two_fit * one[health - 1 - total];
        four_fit += two_fit * two[health - 1 - total];
        total += 1;
    }
    Some([two_fit, three_fit, four_fit])
}
