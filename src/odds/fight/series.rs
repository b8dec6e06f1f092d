//! Every term of the Fourier series, through one FFT. For spiky totals nearly all of them matter, and bounding
//! blocks of frequencies gains nothing.

use std::f64::consts::PI;

use num_complex::Complex64;
use num_traits::ToPrimitive;

use super::spectrum::frequencies;
use super::turn::{times, turn};
use crate::odds::Distribution;
use crate::odds::real::quotient;

/// With its table of roots, 32 MB.
const MOST_TERMS: f64 = (1 << 20) as f64;
const MOST_STRANDS: usize = 5_000;
/// The work limit, in complex products.
const MOST_STEPS: f64 = 32e6;
/// Damping leaves e^−27, under 2e-12, of what wraps around.
const DAMPING: f64 = 27.0;
/// Terms are followed until they fall to this.
const NEGLIGIBLE: f64 = 1e-12;

/// Each a term and its factor for one more hit. A product must wait for the one before, so several go abreast.
type Batch = [(Complex64, Complex64); BATCH];
const BATCH: usize = 4;
const IDLE: Batch = [(Complex64::ZERO, Complex64::ZERO); BATCH];

pub struct Series {
    /// A power of two. The wave changes sign every `2 × terms` points of damage.
    pub terms: usize,
    health: f64,
    /// The rate at which high totals are damped, where they reach too far to be covered.
    decay: f64,
}

impl Series {
    /// For totals within `reach` of `health`. `None` if that takes too many terms.
    pub fn new(health: f64, reach: f64) -> Option<Self> {
        let [plain, damped] = [frequencies(reach), 1.5 * health]
            .map(|terms| (terms.min(2.0 * MOST_TERMS) as usize).max(4).next_power_of_two());
        let (terms, decay) = if plain <= damped { (plain, 0.0) } else { (damped, DAMPING / (2 * damped) as f64) };
        (terms as f64 <= MOST_TERMS && health < 1e9).then_some(Self { terms, health, decay })
    }

    /// The chances, wrapped onto the wave and packed two to a complex number.
    fn packed(&self, hit: &Distribution) -> Option<Vec<Complex64>> {
        let (weight, mut packed, mut strands) = (hit.weight(), vec![Complex64::ZERO; self.terms], 0..MOST_STRANDS);
        for run in &hit.runs {
            let chance = quotient(&run.weight, &weight);
            for strand in run.strands() {
                strands.next()?;
                let (first, stride) = (strand.first().to_usize()?, strand.rise.to_usize()?);
                for place in 0..strand.count.to_usize()? {
                    let value = first + place * stride;
                    let turned = turn(PI * (value % (4 * self.terms)) as f64 / (2 * self.terms) as f64);
                    packed[value % self.terms] += turned * (chance * (-self.decay * value as f64).exp());
                }
            }
        }
        Some(packed)
    }

    /// The survival after `len` numbers of hits from `first`, each with the bound on its error. `None` if that is
    /// too much work.
    pub fn survivals(&self, hit: &Distribution, first: usize, len: usize) -> Option<Vec<(f64, f64)>> {
        let mut spectrum = self.packed(hit)?;
        transform(&mut spectrum);
        // Angles are whole multiples of π / (4 × terms), and are reduced as integers so that none loses precision.
        let (circle, unit) = (8 * self.terms as u64 - 1, PI / (4 * self.terms) as f64);
        let threshold = 2 * self.health as u64 - 1;
        let (gain, lean) =
            ((self.decay * (self.health - 0.5)).exp() / (2 * self.terms) as f64, (self.decay / 2.0).exp());
        let faintest = (NEGLIGIBLE / (gain * (2 * self.terms) as f64)).powf(2.0 / first as f64);
        let mut sums = vec![(if self.decay == 0.0 { 0.5 } else { 0.0 }, 0.0); len];
        let (mut steps, mut place, spectrum) = (0, 0, &spectrum[..]);
        let (mut batch, mut waiting, mut negligible) = (IDLE, 0, f64::MAX);
        while place < spectrum.len() {
            let (once, index) = (spectrum[place], place);
            place += 1;
            if once.re * once.re + once.im * once.im < faintest {
                continue;
            }
            let odd = 4 * (index.reverse_bits() >> (self.terms.leading_zeros() + 1)) as u64 + 1;
            // The sum of the totals below the threshold, as a geometric series.
            let half = turn(unit * odd as f64);
            let kernel = Complex64::new(half.re * (lean - 1.0 / lean), half.im * (lean + 1.0 / lean));
            let spread = kernel.re * kernel.re + kernel.im * kernel.im;
            let shift = turn(-unit * ((threshold * odd) & circle) as f64);
            let mut term =
                times(Complex64::new(shift.re * 2.0 * gain / spread, shift.im * 2.0 * gain / spread), kernel);
            let (mut square, mut power) = (once, first);
            while power > 0 {
                term = if power & 1 == 1 { times(term, square) } else { term };
                (square, power) = (times(square, square), power >> 1);
            }
            batch[waiting] = (term, once);
            (waiting, negligible) = (waiting + 1, negligible.min(NEGLIGIBLE / (self.terms as f64 * spread.sqrt())));
            if waiting == BATCH {
                steps += BATCH * (follow(batch, negligible, &mut sums) + 20);
                (batch, waiting, negligible) = (IDLE, 0, f64::MAX);
            }
            // In bit-reversed order every stretch costs about the same, so too much work shows early.
            if steps as f64 > MOST_STEPS * (0.05 + place as f64 / spectrum.len() as f64) {
                return None;
            }
        }
        follow(batch, negligible, &mut sums);
        // The dropped terms' weights sum to under 6, wrapping adds 2 more, and rounding grows with the power.
        let bounded = |(hits, (sum, size)): (usize, (f64, f64))| {
            (sum, 8.0 * NEGLIGIBLE + size * (8 * hits + 100) as f64 * f64::EPSILON)
        };
        Some((first..).zip(sums).map(bounded).collect())
    }
}

/// Adds the terms and their sizes to each sum in turn, until they fade. Returns how many sums they reached.
fn follow([mut a, mut b, mut c, mut d]: Batch, negligible: f64, sums: &mut [(f64, f64)]) -> usize {
    let mut at = 0;
    while at < sums.len() {
        macro_rules! size {
            ($($term:ident)*) => { 0.0 $(+ ($term.0.re.abs() + $term.0.im.abs()))* };
        }
        let size = size!(a b c d);
        if size <= negligible {
            break;
        }
        sums[at] = (sums[at].0 + ((a.0.re + b.0.re) + (c.0.re + d.0.re)), sums[at].1 + size);
        (a.0, b.0, c.0, d.0) = (times(a.0, a.1), times(b.0, b.1), times(c.0, c.1), times(d.0, d.1));
        at += 1;
    }
    at
}

/// A radix-2 FFT that leaves its output in bit-reversed order. An FFT crate would outweigh the whole engine.
fn transform(values: &mut [Complex64]) {
    let half = values.len() / 2;
    let mut roots = vec![Complex64::ZERO; 2 * half];
    // Each size of block has its own row of roots, so that they are read in order.
    (0..half).for_each(|k| roots[half + k] = turn(PI * k as f64 / half as f64));
    (1..half).rev().for_each(|k| roots[k] = roots[2 * k]);
    butterflies(values, &roots);
}

/// Depth first, so that the small blocks are finished while they are in the cache.
fn butterflies(values: &mut [Complex64], roots: &[Complex64]) {
    let (len, mut half) = (values.len(), values.len() / 2);
    while half > 0 {
        let mut at = 0;
        while at < len / 2 {
            let k = at & (half - 1);
            let low = 2 * at - k;
            let (a, b) = (values[low], values[low + half]);
            values[low] = Complex64 { re: a.re + b.re, im: a.im + b.im };
            values[low + half] = times(Complex64 { re: a.re - b.re, im: a.im - b.im }, roots[half + k]);
            at += 1;
        }
        if len > 1024 {
            return values.chunks_mut(half).for_each(|block| butterflies(block, roots));
        }
        half /= 2;
    }
}
