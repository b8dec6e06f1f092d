//! A fight too long to tabulate: one spectrum over all hits, misses included, answers every count.

use num_bigint::BigInt;
use num_complex::Complex64;
use num_integer::Integer;
use num_traits::{One, Zero};

use super::landed::wounds;
use super::spectrum::{Budget, Question, Spectrum};
use super::turn::turn_less_tangent;
use super::walk::{TAIL, Walk};
use super::{CURVE_POINTS, Law};
use crate::odds::real::float;
use crate::odds::{Distribution, Real};

pub struct Long {
    hits: BigInt,
    /// The logarithm of the chance that a hit does not kill outright.
    log_share: f64,
    /// Before `first` attempts only an outright kill can end it; by `end` it is over.
    first: BigInt,
    end: BigInt,
    /// Absent where no count lies between the two.
    series: Option<(Walk, Spectrum)>,
}

impl Long {
    pub fn new(hit: &Distribution, hits: u32, health: &BigInt, tolerance: f64) -> Self {
        let (wounds, log_share) = wounds(&hit.or_zero(), health);
        let hits = BigInt::from(hits);
        let outright = Real::Float((TAIL / log_share.abs()).min(1e300)).ceil().div_ceil(&hits);
        let mut long = Self { hits, log_share, first: outright.clone(), end: outright, series: None };
        let Some(walk) = Walk::new(&wounds, health) else { return long };
        let (stands, fallen) = walk.bulk();
        let hits_at = |offset: f64| (&walk.origin + Real::Float(offset).floor()).max(BigInt::zero());
        long.end = long.end.min(hits_at(fallen).div_ceil(&long.hits));
        long.first = (hits_at(stands) / &long.hits + BigInt::one()).min(long.end.clone());
        if long.first < long.end {
            let question = Question {
                draws: &[(&walk.shape, float(&(&long.first * &long.hits)))],
                reach: walk.reach(stands, fallen),
                tolerance: tolerance / 2.0,
                cost_per_term: 3 * CURVE_POINTS,
            };
            let spectrum = Spectrum::new(&question, Budget::default().0 / 2, &mut Budget::default());
            long.series = Some((walk, spectrum));
        }
        long
    }
}

impl Law for Long {
    fn survival(&self, attempts: &BigInt) -> f64 {
        if *attempts >= self.end {
            return 0.0;
        }
        let hits = attempts * &self.hits;
        let worn = match &self.series {
            Some((walk, spectrum)) if *attempts >= self.first => {
                let more = float(&(&hits - &self.first * &self.hits));
                spectrum.chance_below(more, walk.drift(float(&(&hits - &walk.origin))))
            }
            _ => 1.0,
        };
        worn * (float(&hits) * self.log_share).exp()
    }

    fn bulk(&self) -> (BigInt, BigInt) {
        (if self.log_share == 0.0 { &self.first - BigInt::one() } else { BigInt::zero() }, self.end.clone())
    }

    fn error(&self) -> f64 {
        self.series.as_ref().map_or(0.0, |(_, spectrum)| spectrum.error)
    }

    /// The sum of the survivals: a geometric series for each frequency.
    fn mean(&self) -> (f64, f64) {
        let hits = float(&self.hits);
        let fade = Complex64::new(self.log_share * hits, 0.0);
        let before = geometric_sum(fade, float(&self.first)).re;
        let Some((walk, spectrum)) = &self.series else { return (before, 0.0) };
        let (first_hits, len) = (&self.first * &self.hits, float(&(&self.end - &self.first)));
        let (copies, drift) = (float(&first_hits), walk.drift(float(&(&first_hits - &walk.origin))));
        let span = geometric_sum(fade, len).re;
        let mut during = span / 2.0;
        for term in &spectrum.terms {
            let step = fade + (term.step + Complex64::new(0.0, term.frequency * walk.mean)) * hits;
            during -= (term.at(0.0, drift) * geometric_sum(step, len)).im;
        }
        let reached = (copies * self.log_share).exp();
        (before + reached * during, reached * span * spectrum.error)
    }
}

/// The sum of e^(n × step) for n below `len`.
fn geometric_sum(step: Complex64, len: f64) -> Complex64 {
    let exp_less_one = |z: Complex64| {
        let turn = turn_less_tangent(z.im) + Complex64::new(0.0, z.im);
        turn * z.re.exp() + z.re.exp_m1()
    };
    let growth = exp_less_one(step);
    if growth.norm_sqr() < 1e-300 { len.into() } else { exp_less_one(step * len) / growth }
}
