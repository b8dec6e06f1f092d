//! The chance that a sum of hits is below a threshold, from the few frequencies that survive its power.

use std::collections::BinaryHeap;
use std::f64::consts::PI;

use num_complex::Complex64;

use super::shape::{Block, Probe, Shape};
use super::turn::{times, turn};

/// Past 2^28 frequencies the series is smoothed and cut off, at a cost of about 2e-8.
const OCTAVES: usize = 28;
/// Blocks this short are evaluated rather than bounded.
const LEAF: u32 = 8;
/// This much work is spent on accuracy beyond the tolerance, because it is too little to notice.
const SPARE_WORK: usize = 2_000;

/// Work left for one fight, in sines. A count rather than a clock, so that answers are the same everywhere.
pub struct Budget(pub usize);

impl Default for Budget {
    fn default() -> Self {
        Self(2_200_000)
    }
}

/// A question about a sum, and about that sum after any more draws from its first shape.
pub struct Question<'a> {
    /// The sum has this many independent draws from each shape.
    pub draws: &'a [(&'a Shape, f64)],
    /// The total is within this of the threshold, which lies halfway between two whole numbers.
    pub reach: f64,
    pub tolerance: f64,
    /// The work that the caller will spend on each term kept.
    pub cost_per_term: usize,
}

impl Question<'_> {
    fn all_draws(&self) -> f64 {
        self.draws.iter().map(|(_, draws)| draws).sum()
    }
}

pub struct Term {
    index: u32,
    pub frequency: f64,
    weight: f64,
    /// Its weight in Fejér's kernel, which bounds the error of smoothing, relative to `weight`.
    fejer: f64,
    /// The logarithm of the centred characteristic function, and what one more draw adds to it.
    log: Complex64,
    pub step: Complex64,
    /// The function's size.
    size: f64,
}

impl Term {
    /// After `more` draws. `drift` is the total's mean less the threshold.
    pub fn at(&self, more: f64, drift: f64) -> Complex64 {
        let log = self.log + self.step * more;
        turn(log.im + self.frequency * drift) * (self.weight * log.re.exp())
    }
}

/// The Fourier series of a square wave that steps at the threshold.
pub struct Spectrum {
    pub terms: Vec<Term>,
    /// A bound for every number of draws, and the part of it that is for smoothing.
    pub error: f64,
    smoothing: f64,
}

impl Spectrum {
    /// Stops once it has spent `limit` of the budget.
    pub fn new(question: &Question, limit: usize, budget: &mut Budget) -> Self {
        // The margin keeps the wave's next step away from the total.
        let count = (question.reach * 0.54).ceil() + 1.0;
        let mut search =
            Search { question, count, scratch: Vec::new(), work: 0, blocks: BinaryHeap::new(), kept: Vec::new() };
        search.refine(limit);
        budget.0 = budget.0.saturating_sub(search.work);
        search.finish()
    }

    pub fn chance_below(&self, more: f64, drift: f64) -> f64 {
        0.5 - self.terms.iter().map(|term| term.at(more, drift).im).sum::<f64>()
    }

    /// `chance_below` for `len` numbers of draws in a row, each adding `mean` to the drift, and each with its own
    /// bound: smoothing costs only as much as there is near that threshold.
    pub fn sweep(&self, drift: f64, mean: f64, len: usize) -> Vec<(f64, f64)> {
        let mut all = vec![(0.5, self.error - self.smoothing); len];
        let entries = &mut all[..];
        for term in &self.terms {
            let mut value = term.at(0.0, drift);
            let step = turn(term.step.im + term.frequency * mean) * term.step.re.exp();
            let mut at = 0;
            while at < len && value.re * value.re + value.im * value.im > 1e-40 {
                let entry = &mut entries[at];
                *entry = (entry.0 - value.im, entry.1 + value.re * term.fejer);
                (value, at) = (times(value, step), at + 1);
            }
        }
        all
    }
}

/// Frequencies not yet evaluated: the most that they can add (as bits, which order like the float), and their indices.
type Open = (u64, u32, u32);

/// Branch and bound: the block that could matter most is split or evaluated, until the rest cannot matter.
struct Search<'a> {
    question: &'a Question<'a>,
    /// How many frequencies the exact series has.
    count: f64,
    scratch: Vec<Probe>,
    work: usize,
    blocks: BinaryHeap<Open>,
    kept: Vec<Term>,
}

impl Search<'_> {
    fn frequency(&self, index: f64) -> f64 {
        PI * (index + 0.5) / self.count
    }

    fn refine(&mut self, budget: usize) {
        let cost = self.question.draws.iter().map(|(shape, _)| shape.cost() + 10).sum::<usize>();
        let last = self.count.min(f64::from(1u32 << OCTAVES)) as u32;
        let (mut open, mut start) = (0.0, 0);
        while start < last {
            let end = (2 * start).max(LEAF).min(last);
            open += self.bound(start, end);
            self.work += cost;
            start = end;
        }

        while self.work < budget && open > if self.work < SPARE_WORK { 1e-13 } else { self.question.tolerance } {
            let Some((most, start, end)) = self.blocks.pop() else { return };
            open -= f64::from_bits(most);
            if end - start <= LEAF {
                (start..end).for_each(|index| self.evaluate(index));
                self.work += (end - start) as usize * (cost + self.question.cost_per_term);
            } else {
                let middle = start + (end - start) / 2;
                open += self.bound(start, middle) + self.bound(middle, end);
                self.work += 2 * cost;
            }
        }
    }

    fn bound(&mut self, start: u32, end: u32) -> f64 {
        let (low, high) = (self.frequency(f64::from(start)), self.frequency(f64::from(end - 1)));
        // By Hölder's inequality, ceilings in the power of all the draws multiply.
        let (len, power) = (f64::from(end - start), self.question.all_draws().max(2.0));
        let block = Block { frequency: (low + high) / 2.0, radius: (high - low) / 2.0, len, power };
        let mut log = 0.0;
        for (shape, draws) in self.question.draws {
            if *draws > 0.0 {
                log += draws * shape.log_ceiling(&block, &mut self.scratch);
            }
        }
        // Under either kernel, a term weighs at most 0.5 / (index + 1/2).
        let weight = 0.5 * len / (f64::from(start) + 0.5);
        let most = weight * log.exp().min(1.0);
        self.blocks.push((most.to_bits(), start, end));
        most
    }

    fn evaluate(&mut self, index: u32) {
        let frequency = self.frequency(f64::from(index));
        let (mut log, mut step) = (Complex64::ZERO, Complex64::ZERO);
        for (shape, draws) in self.question.draws.iter().rev() {
            step = shape.log_at(frequency, &mut self.scratch);
            log += step * draws;
        }
        self.kept.push(Term { index, frequency, weight: 0.0, fejer: 0.0, log, step, size: log.re.exp() });
    }

    /// Chooses between the exact series and Vaaler's smoothed one, cut off at the octave that gives the least error.
    fn finish(self) -> Spectrum {
        let octave = |index: u32| (u32::BITS - index.leading_zeros()) as usize;
        let (mut unknown, mut sizes) = ([0.0; OCTAVES + 1], [0.0; OCTAVES + 1]);
        self.blocks.iter().for_each(|&(most, start, _)| unknown[octave(start)] += f64::from_bits(most));
        self.kept.iter().for_each(|term| sizes[octave(term.index)] += term.size);

        let whole_series = self.count <= f64::from(1u32 << OCTAVES);
        let mut error = if whole_series { unknown.iter().sum() } else { f64::MAX };
        let (mut cutoff, mut least_expected, mut unknown_below, mut size_below) = (None, error, 0.0, 0.0);
        for octave in 0..=OCTAVES {
            let limit = f64::from(1u32 << octave);
            unknown_below += unknown[octave];
            size_below += sizes[octave];
            // Smoothing errs by at most the mean of Fejér's kernel, and by the tails of the wave's other steps.
            let smoothed = unknown_below + size_below / limit + 100.0 / (limit * limit);
            // That bound is rarely reached, so a finer cutoff is worth a little of it.
            let expected =
                if error <= self.question.tolerance { smoothed } else { smoothed - 0.9 * size_below / limit };
            if limit <= self.count && expected < least_expected {
                (error, least_expected, cutoff) = (smoothed, expected, Some(limit));
            }
        }

        let variance: f64 = self.question.draws.iter().map(|(shape, draws)| draws * shape.deviation().powi(2)).sum();
        let draws = self.question.all_draws();
        let (mut terms, mut smoothing) = (self.kept, 0.0);
        terms.retain_mut(|term| {
            term.weight = match cutoff {
                None => 0.5 / (self.count * turn(term.frequency / 2.0).im),
                Some(limit) => vaaler((f64::from(term.index) + 0.5) / limit) / (self.count * term.frequency),
            };
            // Rounding grows with the angles involved, and with the power.
            let angle = term.frequency * (variance / draws).sqrt();
            let rounding = 8.0 + f64::from(term.index) + draws * angle.min(angle * angle);
            let size = term.weight * term.size;
            error += size * if size < 1e-17 { 1.0 } else { 4.0 * f64::EPSILON * rounding };
            if let Some(limit) = cutoff.filter(|_| size >= 1e-17) {
                term.fejer = (1.0 - (f64::from(term.index) + 0.5) / limit) / limit / term.weight;
                smoothing += term.size / limit;
            }
            size >= 1e-17
        });
        Spectrum { terms, error, smoothing }
    }
}

/// Vaaler's multiplier for a frequency at this share of the cutoff.
fn vaaler(share: f64) -> f64 {
    let angle = PI * share;
    if share < 1.0 { angle * (1.0 - share) * turn(angle).re / turn(angle).im + share } else { 0.0 }
}
