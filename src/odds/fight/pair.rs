//! Two hits of any size, counted exactly. Their Fourier series is the slowest of all to converge.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, Zero};

use crate::odds::Distribution;
use crate::odds::real::quotient;
use crate::odds::run::{Run, floor_sum};

const MOST_STRANDS: usize = 300;

/// The chance that two hits stay below `health`. `None` if their values are too irregular.
pub fn survival(hit: &Distribution, health: &BigInt) -> Option<f64> {
    let (mut fitting, mut strands) = (BigInt::zero(), 0..MOST_STRANDS);
    for (at, first) in hit.runs.iter().enumerate() {
        for (later, second) in hit.runs[at..].iter().enumerate() {
            for strand in first.strands() {
                strands.next()?;
                let pairs = pairs_below(&strand, second, health)? * &first.weight * &second.weight;
                fitting += pairs << u64::from(later > 0);
            }
        }
    }
    Some(quotient(&fitting, &hit.weight().pow(2)))
}

/// The pairs of places form a box, and those that fit lie under a line: four triangles, added and taken away.
fn pairs_below(strand: &Run, run: &Run, health: &BigInt) -> Option<BigInt> {
    let (across, up) = ((&strand.rise * &run.over).max(BigInt::one()), run.rise.clone().max(BigInt::one()));
    let triangle = |room: &BigInt| {
        let (last, left) = (room - BigInt::one()).div_mod_floor(&across);
        if room.is_positive() {
            floor_sum(&(last + BigInt::one()), &across, &(left + &up), &up)
        } else {
            BigInt::zero()
        }
    };
    let strip = |room: &BigInt| triangle(room) - triangle(&(room - &up * &run.count));
    let room = (health - strand.first()) * &run.over - &run.offset;
    run.scale.is_one().then(|| strip(&room) - strip(&(&room - &across * &strand.count)))
}
