//! Whole roots. The library's brings its own square and cube roots, which add 2 KB to the download.

use num_bigint::BigInt;

use super::Real;
use super::real::float;

/// The root of a number that is not negative, rounded down, by Newton's method. `degree` is from 1 to 16.
///
/// ```
/// use combat_odds::odds::{BigInt, whole_root};
/// for (base, degree) in (0..300u64).map(|bits| BigInt::from(3) << bits).flat_map(|base| [(base.clone(), 2), (base, 5)]) {
///     for number in [base.pow(degree) - 1, base.pow(degree), base.pow(degree) + &base, base % 7] {
///         assert_eq!(whole_root(&number, degree), number.nth_root(degree));
///     }
/// }
/// ```
pub fn whole_root(number: &BigInt, degree: u32) -> BigInt {
    // The guess is from the leading bits, and too high, so each step goes down until it has arrived.
    let shift = (number.bits() / u64::from(degree)).saturating_sub(40);
    let leading = float(&(number >> (shift * u64::from(degree)))).powf(1.0 / f64::from(degree));
    let mut root = Real::Float(leading + 2.0).floor() << shift;
    while root.pow(degree) > *number {
        root = (&root * (degree - 1) + number / root.pow(degree - 1)) / degree;
    }
    root
}
