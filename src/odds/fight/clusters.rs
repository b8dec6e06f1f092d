//! Two narrow ranges far apart, such as a fixed hit and its critical. Counting the high ones settles most cases.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed};

use super::binomial;
use super::shape::Shape;
use super::spectrum::{Budget, Question, Spectrum};
use super::walk::TAIL;
use crate::odds::Distribution;
use crate::odds::real::{float, quotient};

struct Cluster {
    shape: Shape,
    least: BigInt,
    /// The mean and the greatest value, less the least.
    mean: f64,
    width: f64,
    share: f64,
}

impl Cluster {
    fn new(part: &Distribution, whole: &BigInt) -> Option<Self> {
        let ((least, most), weight) = (part.span()?, part.weight());
        let mean = quotient(&(part.weighted_sum() - &least * &weight), &weight);
        let width = float(&(most - &least));
        Some(Self { shape: Shape::new(part), least, mean, width, share: quotient(&weight, whole) })
    }
}

/// For this many hits, a spike that is narrow beside the gap is enough to slow a single spectrum.
const FEW_HITS: usize = 12;

pub struct Clusters {
    low: Cluster,
    high: Cluster,
    /// This method beats one spectrum below this many hits.
    pub limit: usize,
}

impl Clusters {
    /// For a fight that is over by `hits` hits. `None` unless there is a wide gap.
    pub fn new(hit: &Distribution, hits: usize) -> Option<Self> {
        let (least, most) = hit.span()?;
        let (low, high) = hit.split_at(&match hit.runs.as_slice() {
            [a, b] => a.first().max(b.first()),
            _ => ((least + most) >> 1u64) + BigInt::one(),
        });
        let ((low_least, low_most), (high_least, high_most)) = (low.span()?, high.span()?);
        let [gap, low_width, high_width] =
            [&high_least - &low_least, low_most - low_least, high_most - high_least].map(|length| float(&length));
        let limit = if gap > 2.0 * (hits as f64).powf(0.75) * low_width.max(high_width) {
            hits
        } else if gap > 4.0 * low_width {
            hits.min(FEW_HITS)
        } else {
            return None;
        };
        let whole = hit.weight();
        Some(Self { low: Cluster::new(&low, &whole)?, high: Cluster::new(&high, &whole)?, limit })
    }

    /// The chance that `hits` hits stay below `health`, and the bound on its error.
    pub fn survival(&self, hits: usize, health: &BigInt, tolerance: f64, budget: &mut Budget) -> (f64, f64) {
        let (low, high) = (&self.low, &self.high);
        let room = health - BigInt::one() - &low.least * BigInt::from(hits);
        if room.is_negative() {
            return (0.0, 0.0);
        }
        let gap = &high.least - &low.least;
        let (most_highs, spare) = room.div_rem(&gap);
        let (hits, gap, most_highs, spare) = (hits as f64, float(&gap), float(&most_highs), float(&spare));
        let (mut error, mut total) = (0.0, 0.0);
        let survival = binomial::expectation(hits, high.share, low.share, &mut |highs, likelihood| {
            let lows = hits - highs;
            total += likelihood;
            // What the hits may add, together, to the least of their ranges.
            let slack = spare + (most_highs - highs) * gap;
            if slack < 0.0 || slack >= lows * low.width + highs * high.width {
                return if slack < 0.0 { 0.0 } else { 1.0 };
            }
            let drift = lows * low.mean + highs * high.mean - slack - 0.5;
            // Hoeffding's bound.
            let stray = (TAIL / 2.0 * (lows * low.width.powi(2) + highs * high.width.powi(2))).sqrt();
            if drift.abs() > stray {
                return if drift > 0.0 { 0.0 } else { 1.0 };
            }
            let reach = (drift.abs() + stray).min(lows * low.width + highs * high.width);
            let draws: Vec<_> =
                [(&low.shape, lows), (&high.shape, highs)].into_iter().filter(|draw| draw.1 > 0.0).collect();
            let tolerance = (tolerance / likelihood / 3.0).min(1e-3);
            let spectrum = Spectrum::new(
                &Question { draws: &draws, least_copies: 1.0, reach, tolerance, cost_per_term: 2 },
                budget,
            );
            let (chance, bound) = spectrum.sweep(1.0, drift, 0.0, 1)[0];
            error += bound * likelihood;
            chance
        });
        (survival, error / total)
    }
}
