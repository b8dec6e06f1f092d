//! A radix-4 FFT. A crate for it would outweigh the whole engine.

use std::f64::consts::TAU;

use num_complex::Complex64;

use super::turn::{times, turn};

pub struct Fourier {
    roots: Vec<Complex64>,
}

impl Fourier {
    /// `len` is a power of four.
    pub fn new(len: usize) -> Self {
        Self { roots: (0..len).map(|k| turn(TAU * k as f64 / len as f64)).collect() }
    }

    /// The frequency that `transform` leaves at this place, counted from −len / 2.
    pub fn frequency_at(&self, place: usize) -> i32 {
        (place as i32).reverse_bits() >> (32 - self.roots.len().ilog2())
    }

    #[inline(never)]
    pub fn transform(&self, values: &mut [Complex64]) {
        let (roots, len) = (&self.roots[..], values.len());
        let (mut quarter, mut stride) = (len / 4, 1);
        while quarter > 0 {
            let mut at = 0;
            while at < len / 4 {
                let k = at & (quarter - 1);
                let low = 4 * at - 3 * k;
                let (a, b, c, d) =
                    (values[low], values[low + quarter], values[low + 2 * quarter], values[low + 3 * quarter]);
                let (even, odd) = (mixed(a, 1.0, c), mixed(b, 1.0, d));
                let (near, far) = (mixed(a, -1.0, c), Complex64 { re: d.im - b.im, im: b.re - d.re });
                values[low] = mixed(even, 1.0, odd);
                values[low + quarter] = times(mixed(even, -1.0, odd), roots[2 * k * stride]);
                values[low + 2 * quarter] = times(mixed(near, 1.0, far), roots[k * stride]);
                values[low + 3 * quarter] = times(mixed(near, -1.0, far), roots[3 * k * stride]);
                at += 1;
            }
            (quarter, stride) = (quarter / 4, 4 * stride);
        }
    }
}

#[inline(always)]
fn mixed(a: Complex64, sign: f64, b: Complex64) -> Complex64 {
    Complex64 { re: a.re + sign * b.re, im: a.im + sign * b.im }
}
