//! Two ranges far apart, such as a hit and its critical. Counting the high ones settles most cases, and leaves the
//! rest with a narrow total.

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
/// Past this many high hits on average, a fight with none is too unlikely to leave a spike.
const FEW_HIGHS: f64 = 30.0;

/// What one spectrum gave for a number of high hits: the survivals from `hits` in all on, and the error asked of them.
#[derive(Clone, Default)]
struct Band {
    hits: usize,
    entries: Vec<(f64, f64)>,
    tolerance: f64,
}

pub struct Clusters {
    low: Cluster,
    high: Cluster,
    /// By the number of high hits.
    bands: Vec<Band>,
    /// This method beats one spectrum below this many hits.
    pub limit: usize,
    /// Whether the ranges are so narrow that few cases are ever in doubt.
    pub suffice: bool,
}

impl Clusters {
    /// For a fight that is over by `hits` hits. `None` unless there is a wide gap.
    pub fn new(hit: &Distribution, health: &BigInt, hits: usize) -> Option<Self> {
        let (least, most) = hit.span()?;
        let (low, high) = match hit.runs.as_slice() {
            [a, b] if a.first() < b.first() => (hit.with_runs(vec![a.clone()]), hit.with_runs(vec![b.clone()])),
            _ => hit.split_at(&(((least + most) >> 1u64) + BigInt::one())),
        };
        let whole = hit.weight();
        let (low, high) = (Cluster::new(&low, &whole)?, Cluster::new(&high, &whole)?);
        let gap = float(&(&high.least - &low.least));
        let apart = (gap + high.mean) / low.width;
        let suffice = gap > 2.0 * (hits as f64).powf(0.75) * low.width.max(high.width);
        let limit = if suffice {
            hits
        } else if hit.runs.len() > 2 && gap > 4.0 * low.width {
            hits.min(FEW_HITS)
        } else if hit.runs.len() == 2 && apart > 6.0 {
            // One spectrum's work grows with how far apart they are, and this method's with the counts of high hits.
            let highs = if quotient(health, &high.least) < apart { FEW_HIGHS } else { FEW_HIGHS.min(apart / 4.0) };
            hits.min(FEW_HITS.max((highs / high.share) as usize))
        } else {
            return None;
        };
        Some(Self { low, high, bands: vec![Band::default(); limit + 1], limit, suffice })
    }

    /// The chance that `hits` hits stay below `health`, and the bound on its error.
    pub fn survival(&mut self, hits: usize, health: &BigInt, tolerance: f64, budget: &mut Budget) -> (f64, f64) {
        let (low, high) = (&self.low, &self.high);
        let room = health - BigInt::one() - &low.least * BigInt::from(hits);
        if room.is_negative() {
            return (0.0, 0.0);
        }
        let gap = &high.least - &low.least;
        let (most_highs, spare) = room.div_rem(&gap);
        let (gap, most_highs, spare) = (float(&gap), float(&most_highs), float(&spare));
        let step = float(&low.least) + low.mean;
        let (mut error, mut total) = (0.0, 0.0);
        let survival = binomial::expectation(hits as f64, high.share, low.share, &mut |highs, likelihood| {
            let lows = hits as f64 - highs;
            total += likelihood;
            // What the hits may add, together, to the least of their ranges.
            let slack = spare + (most_highs - highs) * gap;
            if slack < 0.0 || slack >= lows * low.width + highs * high.width {
                return if slack < 0.0 { 0.0 } else { 1.0 };
            }
            let drift = lows * low.mean + highs * high.mean - slack - 0.5;
            // How far the total can be from its mean: Hoeffding's bound, or the end of its range.
            let stray = |lows: f64| {
                let below = lows * low.mean + highs * high.mean;
                let likely = (TAIL / 2.0 * (lows * low.width.powi(2) + highs * high.width.powi(2))).sqrt();
                likely.min(below.max(lows * low.width + highs * high.width - below) * (1.0 + 1e-12))
            };
            if drift.abs() > stray(lows) {
                return if drift > 0.0 { 0.0 } else { 1.0 };
            }
            // Each case may use most of the error that is left: few need it.
            let tolerance = (tolerance * total - error).max(tolerance / 100.0) * 0.8 / likelihood;
            let band = &mut self.bands[highs as usize];
            let known = band.entries.get(hits.wrapping_sub(band.hits));
            let (chance, bound) = match known.filter(|known| known.1.min(band.tolerance) <= tolerance) {
                Some(known) => *known,
                None if tolerance > 10.0 => (0.5, 0.5),
                None => {
                    // With one low hit or none the total is much spikier, so those cases stand alone.
                    let in_doubt = ((stray(lows) - drift) / step).floor().min((self.limit - hits) as f64);
                    let more = if lows < 2.0 { 0.0 } else { in_doubt.min(3.0 * lows) };
                    let question = Question {
                        draws: &[(&low.shape, lows), (&high.shape, highs)],
                        reach: (-drift).max(drift + more * step) + stray(lows + more),
                        tolerance: (tolerance / (1.0 + more)).min(1e-3),
                        cost_per_term: 6 + more as usize / 4,
                    };
                    // Some is held back, for the cases that follow.
                    let entries = Spectrum::new(&question, budget.0 / 2, budget).sweep(drift, step, 1 + more as usize);
                    *band = Band { hits, entries, tolerance: question.tolerance };
                    band.entries[0]
                }
            };
            error += bound * likelihood;
            chance
        });
        (survival, error / total)
    }
}
