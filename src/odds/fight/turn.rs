//! Points on the unit circle. Spectra spend most of their time here, and the standard sine and cosine are slow in wasm.

use std::f64::consts::{FRAC_2_PI, FRAC_PI_2, FRAC_PI_4};

use num_complex::Complex64;

/// e^(ix) − 1 − ix, with full relative accuracy for small x.
pub fn turn_less_tangent(x: f64) -> Complex64 {
    if x.abs() > FRAC_PI_4 {
        let turn = turn(x);
        return Complex64::new(turn.re - 1.0, turn.im - x);
    }
    series(x)
}

/// e^(ix), as accurate as x itself.
pub fn turn(x: f64) -> Complex64 {
    let quarters = (x * FRAC_2_PI + 0.5).floor();
    let rest = x - quarters * FRAC_PI_2;
    let bend = series(rest);
    let (cos, sin) = (1.0 + bend.re, rest + bend.im);
    // Looked up rather than matched, because the quarter is too random for a branch to be predicted.
    const QUARTERS: [(f64, f64); 4] = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)];
    let (re, im) = QUARTERS[(quarters as i64 & 3) as usize];
    times(Complex64 { re: cos, im: sin }, Complex64 { re, im })
}

/// Taylor's series, to the last bit for x up to π / 4.
#[inline(always)]
fn series(x: f64) -> Complex64 {
    let s = x * x;
    let (s2, s4) = (s * s, s * s * (s * s));
    // Estrin's order, in which few products wait for another. The factorials start from `$first`.
    macro_rules! eight_terms {
        ($first:literal) => {{
            const C: [f64; 8] = alternating_reciprocals($first);
            (C[0] + C[1] * s) + ((C[2] + C[3] * s) * s2 + ((C[4] + C[5] * s) + (C[6] + C[7] * s) * s2) * s4)
        }};
    }
    Complex64 { re: s * eight_terms!(2.0), im: x * s * eight_terms!(3.0) }
}

/// −1 / n!, 1 / (n + 2)!, −1 / (n + 4)! and so on, for an n of 2 or 3.
const fn alternating_reciprocals(mut n: f64) -> [f64; 8] {
    let (mut terms, mut factorial, mut at) = ([0.0; 8], 1.0, 0);
    while at < 8 {
        factorial *= -n * (n - 1.0);
        terms[at] = 1.0 / factorial;
        (n, at) = (n + 2.0, at + 1);
    }
    terms
}

/// The product. The library's is a call in a build that is optimised for size.
#[inline(always)]
pub fn times(a: Complex64, b: Complex64) -> Complex64 {
    Complex64 { re: a.re * b.re - a.im * b.im, im: a.re * b.im + a.im * b.re }
}
