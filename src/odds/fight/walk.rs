//! Where the running total of damage can be, relative to the target's health.

use num_bigint::BigInt;
use num_traits::One;

use super::shape::Shape;
use crate::odds::Distribution;
use crate::odds::real::{float, quotient};

/// Tails are followed down to e^−32, about 1e-14.
pub const TAIL: f64 = 32.0;

/// The total of `origin + offset` hits. Offsets keep their precision where the count itself is past a float's.
pub struct Walk {
    pub shape: Shape,
    pub mean: f64,
    /// The number of mean hits that fit in the health.
    pub origin: BigInt,
    drift_at_origin: f64,
    /// How far one hit can be below and above the mean.
    below: f64,
    above: f64,
}

impl Walk {
    /// `None` unless some value of `hit` is above 0.
    pub fn new(hit: &Distribution, health: &BigInt) -> Option<Self> {
        let (least, most) = hit.span().filter(|(_, most)| *most >= BigInt::one())?;
        let (weight, sum) = (hit.weight(), hit.weighted_sum());
        let origin = health * &weight / &sum;
        Some(Self {
            shape: Shape::new(hit),
            mean: quotient(&sum, &weight),
            drift_at_origin: quotient(&(&origin * &sum - health * &weight), &weight) + 0.5,
            origin,
            below: quotient(&(&sum - least * &weight), &weight),
            above: quotient(&(most * &weight - &sum), &weight),
        })
    }

    /// The mean total less the threshold, which is half a point below the health.
    pub fn drift(&self, offset: f64) -> f64 {
        self.drift_at_origin + offset * self.mean
    }

    /// Bernstein's bound on how far the total strays to one side, given how far one hit can.
    fn stray(&self, offset: f64, side: f64) -> f64 {
        let hits = (float(&self.origin) + offset).max(0.0);
        let lean = side * TAIL / 3.0;
        let bound = lean + (lean * lean + 2.0 * TAIL * hits * self.shape.deviation().powi(2)).sqrt();
        // The margin outweighs rounding where a float cannot tell the health from one less.
        bound.min(hits * side) * (1.0 + 1e-12)
    }

    /// How far the total can be from the threshold, between these offsets.
    pub fn reach(&self, first: f64, last: f64) -> f64 {
        let under = |offset: f64| self.stray(offset, self.below) - self.drift(offset);
        // With many hits left to go, the lowest total need not come with the fewest.
        let lowest = under(first).max(self.stray(last, self.below) - self.drift(first)).min(self.threshold());
        lowest.max(self.drift(last) + self.stray(last, self.above))
    }

    fn threshold(&self) -> f64 {
        float(&self.origin) * self.mean - self.drift_at_origin
    }

    /// The last offset at which the target all but surely stands, and the first at which it has all but surely fallen.
    pub fn bulk(&self) -> (f64, f64) {
        let origin = float(&self.origin);
        let stands = |back: f64| back >= origin || self.drift(-back) + self.stray(-back, self.above) < 0.0;
        let fallen = |on: f64| self.drift(on) - self.stray(on, self.below) > 0.0;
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
