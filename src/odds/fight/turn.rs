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
    match quarters as i64 & 3 {
        0 => Complex64::new(cos, sin),
        1 => Complex64::new(-sin, cos),
        2 => Complex64::new(-cos, -sin),
        _ => Complex64::new(sin, -cos),
    }
}

/// Taylor's series, to the last bit for x up to π / 4.
#[inline(always)]
fn series(x: f64) -> Complex64 {
    let s = x * x;
    macro_rules! nested {
        () => { 1.0 };
        ($n:literal $($rest:literal)*) => { 1.0 - s * (1.0 / ($n * ($n - 1.0))) * (nested!($($rest)*)) };
    }
    Complex64::new(
        -s / 2.0 * (nested!(4.0 6.0 8.0 10.0 12.0 14.0 16.0)),
        -x * s / 6.0 * (nested!(5.0 7.0 9.0 11.0 13.0 15.0 17.0)),
    )
}

/// The product. The library's is a call in a build that is optimised for size.
#[inline(always)]
pub fn times(a: Complex64, b: Complex64) -> Complex64 {
    Complex64 { re: a.re * b.re - a.im * b.im, im: a.re * b.im + a.im * b.re }
}
