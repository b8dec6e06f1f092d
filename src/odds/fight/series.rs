//! Every term of the Fourier series. For spiky totals nearly all of them matter, and bounding blocks of frequencies
//! gains nothing.

use std::f64::consts::PI;

use num_bigint::BigInt;
use num_complex::Complex64;
use num_traits::ToPrimitive;

use super::fourier::Fourier;
use super::spectrum::Budget;
use super::turn::{times, turn};
use crate::odds::Distribution;
use crate::odds::real::{float, quotient};

/// With its tables, a row of 4^9 terms takes 16 MB.
const MOST_PASSES: u32 = 9;
/// Each value's phase is taken afresh once in this many rows.
const FRESH_ROWS: i64 = 32;
const MOST_VALUES: f64 = 200_000.0;
/// Damping leaves e^−27, under 2e-12, of what wraps around.
const DAMPING: f64 = 27.0;
/// About this many complex products take as long as a sine.
const PRODUCTS: usize = 11;

/// The sums for eight numbers of hits in a row, and the size of the terms that went into them.
type Octet = ([f64; 8], f64);

/// The terms form a grid, whose rows are done one at a time: the values are turned and folded onto it, then transformed.
pub struct Series {
    /// The wave changes sign every `2 × rows × width` points of damage.
    rows: i64,
    width: usize,
    /// The least that it will take, in sines.
    pub work: usize,
    health: i64,
    /// The rate at which high totals are damped, where they reach too far to be covered.
    decay: f64,
}

impl Series {
    /// For totals within `reach` of `health`. `None` if that is beyond any budget.
    pub fn new(hit: &Distribution, health: f64, reach: f64) -> Option<Self> {
        let values: f64 = hit.runs.iter().map(|run| float(&run.count)).sum();
        let (reach, decay) = if reach < 3.0 * health { (reach, 0.0) } else { (3.0 * health, DAMPING / (3.0 * health)) };
        let (mut best, mut least) = (None, 1e8);
        for passes in 1..=MOST_PASSES {
            let width = 1 << (2 * passes);
            let rows = ((reach / 2.0 + 1.0) / width as f64).ceil();
            // Narrow rows take fewer passes, but fold the values more often. The factors are from profiles.
            let work = rows * (0.2 * values + 4.0 + width as f64 * 0.085 * f64::from(passes + 1))
                + 3.0 * (width as f64 + values);
            if work < least && health < 1e9 && values < MOST_VALUES {
                let (rows, health) = (rows as i64, health as i64);
                (best, least) = (Some(Self { rows, width, work: work as usize, health, decay }), work);
            }
        }
        best
    }

    /// The survival after `len` numbers of hits from `first`, each with the bound on its error. `None` if that is
    /// too much work.
    #[inline(never)] // V8 compiles hot loops worse inside a huge function.
    pub fn survivals(
        &self,
        hit: &Distribution,
        first: usize,
        len: usize,
        tolerance: f64,
        budget: &mut Budget,
    ) -> Option<Vec<(f64, f64)>> {
        let Self { rows, width, health, work, decay } = *self;
        let (fourier, terms) = (Fourier::new(width), rows * width as i64);
        // Angles are whole multiples of π / (4 × terms), and are reduced as integers so that none loses precision.
        let turned = |multiple: i64| turn(PI * (multiple % (8 * terms)) as f64 / (4 * terms) as f64);
        let values = &mut listed(hit, decay, &turned)?[..];
        let half_and_shift = |multiple: i64| (turned(multiple), turned((1 - 2 * health) * multiple));
        let columns: Vec<_> =
            (0..width).map(|place| half_and_shift(4 * rows * i64::from(fourier.frequency_at(place)))).collect();

        let (gain, lean) = ((decay * (health as f64 - 0.5)).exp(), (decay / 2.0).exp());
        let (along, across) = (decay.exp_m1() / lean, lean + 1.0 / lean);
        // The terms' weights sum to under 6.
        let negligible = tolerance / 6.0 / gain;
        let faintest = negligible.powf(2.0 / first as f64);
        let (mut sums, mut row) = (vec![Octet::default(); len.div_ceil(8)], vec![Complex64::ZERO; width]);
        let (sums, row, columns, allowed, mut products) = (&mut sums[..], &mut row[..], &columns[..], budget.0, 0);
        for done in 1..=rows {
            // Counted from the middle, so that the small angles are not differences of large ones.
            let odd = 4 * (done - 1 - rows / 2) + 1;
            let mut at = 0;
            while at < values.len() {
                let Value { value, chance, phase, step } = &mut values[at];
                // Turning on from the last row is quicker than a sine, but its rounding adds up.
                *phase = if done % FRESH_ROWS == 1 { turned(2 * *value * odd) * *chance } else { times(*phase, *step) };
                let slot = &mut row[*value as usize & (width - 1)];
                (*slot, at) = (Complex64 { re: slot.re + phase.re, im: slot.im + phase.im }, at + 1);
            }
            fourier.transform(row);
            let ((row_half, row_shift), mut place) = (half_and_shift(odd), 0);
            while place < width {
                let once = row[place];
                row[place] = Complex64::ZERO;
                if once.re * once.re + once.im * once.im >= faintest {
                    // The sum of the totals below the threshold, as a geometric series.
                    let (half, shift) = (times(columns[place].0, row_half), times(columns[place].1, row_shift));
                    let (re, im) = (half.re * along, half.im * across);
                    let squared = 1.0 / (re * re + im * im);
                    let weight = times(shift, Complex64 { re: re * squared, im: im * squared });
                    products += 20 + 4 * follow(weight, once, first, negligible * negligible * squared, sums);
                }
                place += 1;
            }
            // Every row costs about the same, so too much work shows early. Later, it is cheaper to finish.
            let share = done as f64 / rows as f64;
            let spent = (work as f64 * share) as usize + products / PRODUCTS;
            budget.0 = allowed.saturating_sub(spent);
            if spent as f64 > allowed as f64 * if share < 0.15 { 0.02 + share } else { 1.5 } {
                return None;
            }
        }
        let (scale, middle) = (gain / terms as f64, if decay == 0.0 { 0.5 } else { 0.0 });
        let entry = |at: usize| {
            let (octet, size) = &sums[at / 8];
            let rounding = size * (24 * (first + at) + 100) as f64 * f64::EPSILON;
            (middle + scale * octet[at % 8], tolerance + 2.0 * (-DAMPING).exp() + scale * rounding)
        };
        Some((0..len).map(entry).collect())
    }
}

struct Value {
    value: i64,
    /// Damped.
    chance: f64,
    /// The chance, turned to the row in hand, and the turn from one row to the next.
    phase: Complex64,
    step: Complex64,
}

/// `None` if a run's fractions do not fit 62 bits.
fn listed(hit: &Distribution, decay: f64, turned: &dyn Fn(i64) -> Complex64) -> Option<Vec<Value>> {
    let (weight, mut values) = (hit.weight(), Vec::new());
    let small = |whole: &BigInt| whole.to_i64().filter(|whole| *whole < 1 << 62);
    for run in &hit.runs {
        let (chance, over, scale) = (quotient(&run.weight, &weight), small(&run.over)?, small(&run.scale)?);
        let mixed = |top: &BigInt| small(&(top / &run.over)).zip(small(&(top % &run.over)));
        let ((mut whole, mut rest), (rise, creep)) = (mixed(&run.offset)?, mixed(&run.rise)?);
        for _ in 0..small(&run.count)? {
            let value = whole * scale;
            let chance = chance * (-decay * value as f64).exp();
            values.push(Value { value, chance, phase: Complex64::ZERO, step: turned(8 * value) });
            (whole, rest) = (whole + rise + (rest + creep) / over, (rest + creep) % over);
        }
    }
    Some(values)
}

/// Adds `term × once^hits` to the sums from `first` hits on, until its square falls to `least`. Returns how many
/// octets it reached.
#[inline(always)]
fn follow(mut term: Complex64, once: Complex64, first: usize, least: f64, sums: &mut [Octet]) -> usize {
    let (mut square, mut power) = (once, first);
    while power > 0 {
        if power & 1 == 1 {
            term = times(term, square);
        }
        (square, power) = (times(square, square), power >> 1);
    }
    let twice = times(once, once);
    let (thrice, four_times, mut at) = (times(twice, once), times(twice, twice), 0);
    while at < sums.len() && term.re * term.re + term.im * term.im > least {
        let (octet, size) = &mut sums[at];
        *size += term.re.abs() + term.im.abs();
        // Written out, since a build for size unrolls nothing. Only real parts are needed, and none waits for another.
        macro_rules! add_four_from {
            ($($at:literal)*) => {$(
                octet[$at] += term.re;
                octet[$at + 1] += times(term, once).re;
                octet[$at + 2] += times(term, twice).re;
                octet[$at + 3] += times(term, thrice).re;
                term = times(term, four_times);
            )*};
        }
        add_four_from!(0 4);
        at += 1;
    }
    at
}
