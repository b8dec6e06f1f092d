//! How many attempts it takes to use up a target's health. `docs/fights.md` explains the methods.

mod binomial;
mod clusters;
mod dense;
mod duel;
mod fourier;
mod landed;
mod layers;
mod long;
mod pair;
mod scattered;
mod series;
mod shape;
mod short;
mod spectrum;
mod table;
#[cfg(test)]
mod tests;
mod turn;
mod walk;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Zero};

use super::real::{float, quotient};
use super::{Distribution, Real, ratio};
pub use duel::win_chance;

/// Covers the tails that the methods leave out (below 1e-13 together) and plain rounding.
const LEAST_ERROR: f64 = 1e-12;
pub const CURVE_POINTS: usize = 200;

/// A computed figure with a bound on its error: absolute for a chance, relative for a count.
#[derive(Clone, Debug, PartialEq)]
pub struct Estimate {
    /// `Real::Exact` only where it is known to be so.
    pub value: Real,
    pub error: f64,
}

impl Estimate {
    fn certain(value: impl Into<Real>) -> Self {
        Self { value: value.into(), error: 0.0 }
    }

    /// A chance that is known to be neither 0 nor 1.
    fn uncertain(chance: f64, error: f64) -> Self {
        Self { value: Real::Float(chance.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON / 2.0)), error }
    }
}

/// A method's answer, in attempts.
trait Law {
    /// The chance that the target still stands after this many attempts.
    fn survival(&self, attempts: &BigInt) -> f64;
    /// Attempts after which the survival is all but 1, and all but 0.
    fn bulk(&self) -> (BigInt, BigInt);
    /// The bound on the error of `survival`.
    fn error(&self) -> f64;
    /// The mean, and the bound on its absolute error.
    fn mean(&self) -> (f64, f64);
}

/// The distribution of the number of attempts needed.
///
/// ```
/// use combat_odds::odds::{Distribution, Real, fight::Fight};
/// let hit = Distribution::uniform(1, 6).thinned(&Real::percent(90));
/// let fight = Fight::new(&hit, 1, &20.into()).expect("the target can be hurt");
/// assert_eq!(fight.quantile(0.5).value, 7);
/// assert_eq!((fight.best, fight.worst), (4.into(), None));
/// ```
pub struct Fight {
    pub best: BigInt,
    /// `None` if attempts can do nothing, so that there is no limit.
    pub worst: Option<BigInt>,
    law: Box<dyn Law>,
    tolerance: f64,
}

impl Fight {
    /// Each attempt is `hits` independent hits; whatever chance `hit` leaves out does no damage.
    /// `None` if the target can never be hurt.
    pub fn new(hit: &Distribution, hits: u32, health: &BigInt) -> Option<Self> {
        let hits = hits.max(1);
        let tolerance = if *health <= BigInt::from(1_000_000) { 1e-9 } else { 1e-6 };
        let mut hit = hit.positive();
        let divisor = hit.divisor();
        if !divisor.is_one() {
            hit = hit.times(&Real::from(ratio(1, divisor.clone())));
        }
        let health = health.div_ceil(&divisor).max(BigInt::one());
        let (least, most) = hit.span()?;
        let attempts_at = |damage: BigInt| health.div_ceil(&(damage * BigInt::from(hits)));
        let law: Box<dyn Law> = match landed::Landed::new(&hit, &health, tolerance, hits) {
            Some(landed) => Box::new(short::Short::new(landed, &hit, hits)),
            None => Box::new(long::Long::new(&hit, hits, &health, tolerance)),
        };
        let worst = (hit.weight() >= hit.whole).then(|| attempts_at(least));
        Some(Self { best: attempts_at(most), worst, law, tolerance })
    }

    /// The bound on the error of every chance.
    pub fn error(&self) -> f64 {
        if self.is_fixed() { 0.0 } else { (self.law.error() + LEAST_ERROR).min(1.0) }
    }

    /// Whether the work budget ran out before the usual accuracy was reached.
    pub fn is_rough(&self) -> bool {
        self.error() > self.tolerance
    }

    /// Whether it always takes the same number of attempts.
    pub fn is_fixed(&self) -> bool {
        self.worst.as_ref() == Some(&self.best)
    }

    fn is_sure_within(&self, attempts: &BigInt) -> bool {
        self.worst.as_ref().is_some_and(|worst| attempts >= worst)
    }

    fn cumulative(&self, attempts: &BigInt) -> f64 {
        if *attempts < self.best {
            0.0
        } else if self.is_sure_within(attempts) {
            1.0
        } else {
            (1.0 - self.law.survival(attempts)).clamp(0.0, 1.0)
        }
    }

    /// The chance that at most `attempts` are needed.
    pub fn within(&self, attempts: &BigInt) -> Estimate {
        if *attempts < self.best {
            Estimate::certain(0)
        } else if self.is_sure_within(attempts) {
            Estimate::certain(1)
        } else {
            Estimate::uncertain(self.cumulative(attempts), self.error())
        }
    }

    pub fn mean(&self) -> Estimate {
        if self.is_fixed() {
            return Estimate::certain(&self.best);
        }
        let (mean, error) = self.law.mean();
        let mean = mean.max(float(&self.best)).min(self.worst.as_ref().map_or(f64::MAX, float));
        Estimate { value: Real::Float(mean), error: error / mean + LEAST_ERROR }
    }

    /// The least number of attempts that is enough with at least this chance. A chance within its error of `share`
    /// counts as reaching it, so that exact ties come out right.
    pub fn quantile(&self, share: f64) -> Estimate {
        let error = self.error();
        let attempts = self.first_reaching(share - error);
        let spread = if self.is_rough() { self.first_reaching(share + error) - &attempts } else { BigInt::zero() };
        Estimate { error: error.max(quotient(&spread, &attempts)), value: attempts.into() }
    }

    fn bulk(&self) -> (BigInt, BigInt) {
        let (low, high) = self.law.bulk();
        let high = self.worst.clone().map_or(high.clone(), |worst| worst.min(high)).max(self.best.clone());
        (low.clamp(&self.best - BigInt::one(), &high - BigInt::one()), high)
    }

    fn first_reaching(&self, share: f64) -> BigInt {
        let (mut low, mut high) = self.bulk();
        while &high - &low > BigInt::one() {
            let middle = (&low + &high) >> 1u64;
            if self.cumulative(&middle) >= share { high = middle } else { low = middle }
        }
        high
    }

    /// The attempts that are enough less than 0.01% of the time, and at least 99.9%.
    pub fn curve_span(&self) -> (BigInt, BigInt) {
        (self.first_reaching(1e-4) - BigInt::one(), self.first_reaching(0.999))
    }

    /// At most [`CURVE_POINTS`] evenly spaced counts that cover a span.
    pub fn spread(first: BigInt, last: BigInt) -> Vec<BigInt> {
        let step = (&last - &first).div_ceil(&BigInt::from(CURVE_POINTS - 1)).max(BigInt::one());
        let end = last + &step;
        std::iter::successors(Some(first), |attempts| Some(attempts + &step))
            .take_while(|attempts| *attempts < end)
            .collect()
    }

    /// Points `(attempts, chance within them)` over the curve's span.
    pub fn curve(&self) -> Vec<(BigInt, Estimate)> {
        let (first, last) = self.curve_span();
        Self::spread(first, last).into_iter().map(|attempts| (attempts.clone(), self.within(&attempts))).collect()
    }
}
