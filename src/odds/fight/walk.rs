//! Where the running total of damage can be, relative to the target's health.

use num_bigint::BigInt;
use num_traits::One;

use super::shape::Shape;
use crate::odds::Distribution;
use crate::odds::real::{float, quotient};

/// Tails are followed down to e^−32, about 1e-14.
pub const TAIL: f64 = 32.0;
const RATES: usize = 12;

/// The total of `origin + offset` hits. Offsets keep their precision where the count itself is past a float's.
pub struct Walk {
    pub shape: Shape,
    pub mean: f64,
    /// The number of mean hits that fit in the health.
    pub origin: BigInt,
    drift_at_origin: f64,
    below: Side,
    above: Side,
}

/// How far a total can stray to one side of its mean: under each of some lines, as (start, rise per hit).
struct Side(Vec<(f64, f64)>);

impl Side {
    /// Chernoff's bound holds at any rate, so it is taken at several around the best for a normal law.
    /// `furthest` is the value furthest to this side, less the mean.
    fn new(shape: &Shape, hits: f64, furthest: f64) -> Self {
        let mut rate = (2.0 * (2.0 * TAIL / hits).sqrt() / shape.deviation()).min(100.0 / furthest.abs());
        let mut lines = vec![(0.0, furthest.abs())];
        for _ in 0..RATES {
            lines.push((TAIL / rate, shape.log_growth(rate.copysign(furthest)) / rate));
            rate *= 0.7;
        }
        Self(lines)
    }
}

impl Walk {
    /// `None` unless some value of `hit` is above 0.
    pub fn new(hit: &Distribution, health: &BigInt) -> Option<Self> {
        let (least, most) = hit.span().filter(|(_, most)| *most >= BigInt::one())?;
        let (weight, sum) = (hit.weight(), hit.weighted_sum());
        let origin = health * &weight / &sum;
        let (shape, hits) = (Shape::new(hit), float(&origin) + 1.0);
        let side = |value: BigInt| Side::new(&shape, hits, quotient(&(value * &weight - &sum), &weight));
        Some(Self {
            below: side(least),
            above: side(most),
            shape,
            mean: quotient(&sum, &weight),
            drift_at_origin: quotient(&(&origin * &sum - health * &weight), &weight) + 0.5,
            origin,
        })
    }

    /// The mean total less the threshold, which is half a point below the health.
    pub fn drift(&self, offset: f64) -> f64 {
        self.drift_at_origin + offset * self.mean
    }

    fn stray(&self, offset: f64, side: &Side) -> f64 {
        let hits = (float(&self.origin) + offset).max(0.0);
        let bound = side.0.iter().fold(f64::MAX, |bound, (start, rise)| bound.min(start + hits * rise));
        // The margin outweighs rounding where a float cannot tell the health from one less.
        bound * (1.0 + 1e-12)
    }

    /// How far the total can be from the threshold, between these offsets.
    pub fn reach(&self, first: f64, last: f64) -> f64 {
        // With many hits left to go, the lowest total need not come with the fewest.
        let lowest = (self.stray(last, &self.below) - self.drift(first)).min(self.threshold());
        lowest.max(self.drift(last) + self.stray(last, &self.above))
    }

    fn threshold(&self) -> f64 {
        float(&self.origin) * self.mean - self.drift_at_origin
    }

    /// The last offset at which the target all but surely stands, and the first at which it has all but surely fallen.
    pub fn bulk(&self) -> (f64, f64) {
        let origin = float(&self.origin);
        let stands = |back: f64| back >= origin || self.drift(-back) + self.stray(-back, &self.above) < 0.0;
        let fallen = |on: f64| self.drift(on) - self.stray(on, &self.below) > 0.0;
        (-least_where(&stands), least_where(&fallen))
    }
}

/// The least whole number from 0 up for which `holds`, as closely as floats can tell.
fn least_where(holds: &dyn Fn(f64) -> bool) -> f64 {
    let (mut low, mut high) = (-1.0, 0.0);
    while !holds(high) && high < 1e300 {
        (low, high) = (high, 2.0 * high + 1.0);
    }
    loop {
        let middle = ((low + high) / 2.0).floor();
        if middle <= low || middle >= high {
            return high;
        }
        if holds(middle) { high = middle } else { low = middle }
    }
}
