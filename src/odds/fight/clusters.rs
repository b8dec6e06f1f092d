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

pub struct Clusters {
    low: Cluster,
    high: Cluster,
}

impl Clusters {
    /// `None` unless the gap is wide enough for this to beat one spectrum over a fight of `hits` hits.
    pub fn new(hit: &Distribution, hits: f64) -> Option<Self> {
        let (least, most) = hit.span()?;
        let (low, high) = hit.split_at(&(((least + most) >> 1u64) + BigInt::one()));
        let ((low_least, low_most), (high_least, high_most)) = (low.span()?, high.span()?);
        let width = (low_most - &low_least).max(high_most - &high_least);
        if float(&(high_least - low_least)) <= 2.0 * hits.powf(0.75) * float(&width) {
            return None;
        }
        let whole = hit.weight();
        Some(Self { low: Cluster::new(&low, &whole)?, high: Cluster::new(&high, &whole)? })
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
        let mut error: f64 = 0.0;
        let survival = binomial::expectation(hits, high.share, low.share, &mut |highs, likelihood| {
            let lows = hits - highs;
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
            let tolerance = (tolerance / likelihood / 2.0).min(1e-3);
            let spectrum = Spectrum::new(
                &Question { draws: &draws, least_copies: 1.0, reach, tolerance, cost_per_term: 2 },
                budget,
            );
            error += spectrum.error * likelihood;
            spectrum.chance_below(1.0, drift)
        });
        (survival, error)
    }
}
