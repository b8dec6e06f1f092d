//! A bound on the spectrum of a rounded run, such as floor(14.23 × roll), without a sine.
//!
//! For a factor of R / Q in lowest terms, the rounding has period Q, so the spectrum is a sum of Q layers. Layer h at
//! frequency w is the spectrum of the unrounded run at w + 2πh, a comb of narrow peaks, times
//! |sin(w / 2)| / (Q |sin((w + 2πh) / 2Q)|). The layers' peaks are evenly interleaved, and only the first few are high.

use std::f64::consts::{PI, TAU};

use super::shape::Block;
use crate::odds::real::{float, quotient};
use crate::odds::run::Run;

const MOST_LAYERS: f64 = 128.0;

pub struct Layers {
    factor: f64,
    /// The factor's fractional part.
    fraction: f64,
    layers: f64,
    scale: f64,
    count: f64,
    /// What the combs can add up to, without the one whose peak is nearest: a harmonic sum.
    crowd: f64,
}

impl Layers {
    pub fn new(run: &Run) -> Self {
        let (layers, count) = (float(&run.over), float(&run.count));
        Self {
            factor: quotient(&run.rise, &run.over),
            fraction: quotient(&(&run.rise % &run.over), &run.over),
            layers,
            scale: float(&run.scale),
            count,
            crowd: layers * (1.0 + layers.ln()).min(layers - 1.0) / count,
        }
    }

    /// Whether the run is long enough, beside the period of its rounding, for the peaks to stand clear of each other.
    pub fn are_apart(&self) -> bool {
        self.crowd < 1.0
    }

    /// As `Block` defines it.
    pub fn ceiling(&self, block: &Block) -> f64 {
        // In turns, of which only the distance to a whole one matters.
        let (turns, radius) = (from_whole(block.frequency * self.scale / TAU), block.radius * self.scale / TAU);
        let (phase, blur) = (turns * self.factor, radius * self.factor);
        // The large sieve bounds the squares over each peak, and they bound any higher power.
        let peaked = (2.0 * blur * self.layers + 2.0) * (1.0 / block.len + 0.5 / (self.count * blur));
        let fall = self.count * least_sine(from_whole(phase * self.layers) / self.layers - blur - 1e-15 * phase);
        let nearest = if fall > 1.0 {
            1.0 / fall
        } else if peaked < 1.0 {
            peaked.powf(1.0 / block.power)
        } else {
            1.0
        };
        let rest = self.crowd + nearest;
        let top = (PI * (turns + radius)).min(1.0);
        // The highest layers are bounded one by one, and the rest together, from wherever that gives the least.
        let (mut best, mut sum, mut done, mut layer) = (1.0, 0.0, 0.0, 0.0f64);
        while done < self.layers {
            let below = self.layers * least_sine(((turns + layer).abs() - radius) / self.layers);
            let height = if below > top { top / below } else { 1.0 };
            if sum + height * rest < best {
                best = sum + height * rest;
            }
            if sum > 0.7 * best || done > MOST_LAYERS {
                return best;
            }
            let clear = from_whole(phase + layer * self.fraction) - blur - 1e-15 * done;
            let fall = self.count * least_sine(clear);
            sum += if fall > 1.0 { height / fall } else { height };
            (done, layer) = (done + 1.0, if layer < 0.0 { -layer } else { -layer - 1.0 });
        }
        best.min(sum)
    }
}

#[inline(always)]
fn from_whole(x: f64) -> f64 {
    (x - (x + 0.5).floor()).abs()
}

/// At most sin(πx), for x up to a half; not positive if x is not.
#[inline(always)]
fn least_sine(x: f64) -> f64 {
    PI * x * (1.0 - PI * PI / 6.0 * x * x.abs())
}
