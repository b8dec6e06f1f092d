//! Up to four hits counted in arrays as long as the health, where a Fourier series would converge slowly.

use num_bigint::BigInt;
use num_traits::{One, ToPrimitive};

use crate::odds::Distribution;
use crate::odds::real::quotient;

/// Two arrays of this length take 16 MB.
pub const HEALTH_LIMIT: usize = 1 << 20;
/// The work grows with the square of this.
const MOST_STRANDS: usize = 1_200;

/// Evenly spaced values that share a stride. Lone values have stride 0.
struct Group {
    stride: usize,
    /// Each as its first value, last value and chance.
    strands: Vec<(usize, usize, f64)>,
    least: usize,
    most: usize,
}

impl Group {
    /// The places where the chance steps up or down along the stride.
    fn steps(&self) -> Vec<(usize, f64)> {
        let mut steps = Vec::new();
        for &(first, last, chance) in &self.strands {
            steps.push((first, chance));
            steps.extend((self.stride > 0).then_some((last + self.stride, -chance)));
        }
        steps
    }
}

fn groups_by_stride(hit: &Distribution) -> Option<Vec<Group>> {
    let (weight, mut groups, mut strands) = (hit.weight(), Vec::<Group>::new(), 0);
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
                groups.push(Group { stride, strands: Vec::new(), least: first, most: last });
            }
            let group = &mut groups[at];
            (group.least, group.most) = (group.least.min(first), group.most.max(last));
            group.strands.push((first, last, chance));
        }
    }
    Some(groups)
}

/// Adds `share` of the distribution of the sum of a value from each group. Steps multiply like polynomials, and
/// summing along each stride turns them back into chances.
fn add_sums(sums: &mut [f64], a: &Group, b: &Group, share: f64, scratch: &mut Vec<f64>) {
    let least = a.least + b.least;
    let Some(sums) = sums.get_mut(least..sums.len().min(a.most + b.most + 1)) else { return };
    scratch.clear();
    scratch.resize(sums.len(), 0.0);
    let (scratch, other_steps) = (&mut scratch[..], b.steps());
    for &(first, up) in &a.steps() {
        for &(second, also_up) in &other_steps {
            if let Some(slot) = scratch.get_mut(first + second - least) {
                *slot += share * up * also_up;
            }
        }
    }
    // A stride of 0 is never reached.
    let [first, second] = [a.stride, b.stride].map(|stride| if stride == 0 { sums.len() } else { stride });
    let mut at = first;
    while at < sums.len() {
        scratch[at] += scratch[at - first];
        at += 1;
    }
    at = 0;
    while at < sums.len() {
        let chance = if at < second { scratch[at] } else { scratch[at] + scratch[at - second] };
        (scratch[at], sums[at]) = (chance, sums[at] + chance);
        at += 1;
    }
}

/// The chances that two, three and four hits, each below `health`, stay below it together.
#[inline(never)]
pub fn survivals(hit: &Distribution, health: &BigInt) -> Option<[f64; 3]> {
    let health = health.to_usize().filter(|&health| health <= HEALTH_LIMIT)?;
    let groups = groups_by_stride(hit)?;
    let (mut two, mut scratch) = (vec![0.0; health], Vec::new());
    for (at, a) in groups.iter().enumerate() {
        add_sums(&mut two, a, a, 1.0, &mut scratch);
        groups[..at].iter().for_each(|b| add_sums(&mut two, a, b, 2.0, &mut scratch));
    }
    // Four hits are two pairs. One of them at least is in the lower half of the health, so that half is summed first.
    let (two, mut two_fit, mut four_fit, mut total) = (&mut two[..], 0.0, 0.0, 0);
    let half = health.div_ceil(2);
    while total < health {
        if total >= half {
            four_fit += 2.0 * two[total] * two[health - 1 - total];
        }
        two_fit += two[total];
        two[total] = two_fit;
        total += 1;
    }
    let mut three_fit = 0.0;
    for group in &groups {
        for &(first, last, chance) in &group.strands {
            let mut value = first;
            while value <= last {
                three_fit += chance * two[health - 1 - value];
                value += group.stride.max(1);
            }
        }
    }
    Some([two_fit, three_fit, four_fit + two[half - 1] * two[half - 1]])
}
