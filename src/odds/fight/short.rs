//! A tabulated fight: the table of landed hits, with misses and the hits of an attempt put back.

use std::f64::consts::TAU;

use num_bigint::BigInt;
use num_complex::Complex64;
use num_traits::Zero;

use super::landed::Landed;
use super::turn::turn;
use super::{Law, binomial};
use crate::odds::real::{float, quotient};
use crate::odds::{Distribution, Real};

pub struct Short {
    landed: Landed,
    lands: f64,
    misses: f64,
    hits: u32,
}

impl Short {
    pub fn new(landed: Landed, hit: &Distribution, hits: u32) -> Self {
        let weight = hit.weight().min(hit.whole.clone());
        Self {
            landed,
            lands: quotient(&weight, &hit.whole),
            misses: quotient(&(&hit.whole - weight), &hit.whole),
            hits,
        }
    }

    /// By this many hits, enough have all but surely landed.
    fn hit_limit(&self) -> f64 {
        let needed = self.landed.survival.len() as f64;
        (needed + 10.0 * needed.sqrt() + 40.0) / self.lands
    }

    /// The mean number of hits of the last attempt that come after the kill, through the roots of unity.
    fn spare_hits(&self) -> f64 {
        let hits = f64::from(self.hits);
        let mut spare = (hits - 1.0) / 2.0;
        for root in 1..self.hits {
            let root = turn(TAU * f64::from(root) / hits);
            let per_landed = root * self.lands / (1.0 - root * self.misses);
            let series = self.landed.survival.iter().rev().fold(Complex64::zero(), |sum, next| sum * per_landed + next);
            spare += ((1.0 + (per_landed - 1.0) * series) / (root - 1.0)).re;
        }
        spare
    }
}

impl Law for Short {
    fn survival(&self, attempts: &BigInt) -> f64 {
        let hits = float(attempts) * f64::from(self.hits);
        if hits > self.hit_limit() {
            return 0.0;
        }
        let table = &self.landed.survival[..];
        binomial::expectation(hits, self.lands, self.misses, &mut |landed, _| {
            *table.get(landed as usize).unwrap_or(&0.0)
        })
    }

    fn bulk(&self) -> (BigInt, BigInt) {
        (BigInt::zero(), Real::Float(self.hit_limit() / f64::from(self.hits)).ceil())
    }

    fn error(&self) -> f64 {
        self.landed.error
    }

    fn mean(&self) -> (f64, f64) {
        let hits = f64::from(self.hits);
        let mean = (self.landed.survival.iter().sum::<f64>() / self.lands + self.spare_hits()) / hits;
        // One more landed hit costs this many attempts at most, on average.
        let attempts_per_landed = 1.0 / (self.lands * hits) + (hits - 1.0) / hits;
        (mean, self.landed.total_error * attempts_per_landed)
    }
}
