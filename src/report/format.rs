//! Numbers as text. It all goes through exact fractions, so nothing is rounded twice.

use crate::input::split_all;
use crate::odds::{BigInt, Real};

/// How a game writes large numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Notation {
    /// 1,234,567 and 1.23e21.
    #[default]
    Plain,
    /// 1.23M, 3.4QQ and 1.23E21.
    Suffixed,
}

pub trait Show {
    fn show(&self, notation: Notation) -> String;
}

fn ten_to(power: usize) -> BigInt {
    BigInt::from(10).pow(power as u32)
}

/// Rounded to at most `places` decimals, without grouping: text that the reader and SVG both take.
///
/// ```
/// use combat_odds::{odds::Real, report::decimal};
/// assert_eq!(decimal(&Real::fraction(-2, 3), 2), "-0.67");
/// ```
pub fn decimal(number: &Real, places: usize) -> String {
    let scaled = (Real::from(number.to_ratio()) * ten_to(places)).round();
    let digits = scaled.magnitude().to_string();
    let digits = "0".repeat((places + 1).saturating_sub(digits.len())) + &digits;
    let (whole, decimals) = digits.split_at(digits.len() - places);
    let decimals = decimals.trim_end_matches('0');
    [if scaled < BigInt::ZERO { "-" } else { "" }, whole, if decimals.is_empty() { "" } else { "." }, decimals].concat()
}

fn grouped(decimal: &str) -> String {
    let whole = decimal.find('.').unwrap_or(decimal.len());
    let mut text = String::new();
    for (at, digit) in decimal.char_indices() {
        if at > 0 && at < whole && (whole - at).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// Every digit, grouped.
pub fn in_full(whole: &BigInt) -> String {
    grouped(&whole.magnitude().to_string())
}

/// A number with `places` decimals, or more where it would otherwise show fewer than three digits.
pub(super) fn number(number: &Real, places: usize, notation: Notation) -> String {
    if *number < 0 {
        return "−".to_owned() + &self::number(&(number * -1), places, notation);
    }
    let length = |number: &Real| number.floor().to_string().len();
    if *number > 0 && *number < 1 {
        let zeros = length(&(Real::from(1) / number));
        return if zeros > 9 {
            let digits = decimal(&(number * ten_to(zeros)), 2);
            let (digits, zeros) = if digits == "10" { ("1", zeros - 1) } else { (&*digits, zeros) };
            format!("{digits}e-{zeros}")
        } else {
            decimal(number, places.max(zeros + 2))
        };
    }
    let digits = length(number);
    if digits <= if notation == Notation::Suffixed { 6 } else { 15 } {
        return grouped(&decimal(number, if digits > 4 { places.saturating_sub(2) } else { places }));
    }
    // Rounding can carry into one more digit.
    let unit = ten_to(digits - 3);
    let rounded = Real::from((number / &unit).round() * unit);
    let power = length(&rounded) - 1;
    match (notation, ["M", "B", "T", "Q", "QQ"].get(power / 3 - 2)) {
        (Notation::Suffixed, Some(suffix)) => decimal(&(rounded / ten_to(power / 3 * 3)), 2) + suffix,
        _ => {
            let mark = if notation == Notation::Suffixed { 'E' } else { 'e' };
            format!("{}{mark}{power}", decimal(&(rounded / ten_to(power)), 2))
        }
    }
}

/// Shown as a percent that is 0% or 100% only when it is exactly so.
///
/// ```
/// use combat_odds::{odds::Real, report::{Chance, Notation, Show}};
/// assert_eq!(Chance(&Real::fraction(32_767, 32_768)).show(Notation::Plain), ">99.99%");
/// assert_eq!(Chance(&Real::fraction(1, 412_490)).show(Notation::Plain), "0.000242%");
/// assert_eq!(Chance(&Real::fraction(1, 10_i64.pow(14))).show(Notation::Plain), "1e-12%");
/// ```
pub struct Chance<'a>(pub &'a Real);

impl Show for Chance<'_> {
    fn show(&self, notation: Notation) -> String {
        let is_exact = self.0.exact().is_some();
        if *self.0 > Real::fraction(9_999, 10_000) && !(is_exact && *self.0 == 1) {
            ">99.99%".into()
        } else if !is_exact && self.0.to_f64() < 1e-6 {
            "<0.0001%".into()
        } else {
            Bonus(self.0).show(notation)
        }
    }
}

/// Shown as a percent, of any size.
pub struct Bonus<'a>(pub &'a Real);

impl Show for Bonus<'_> {
    fn show(&self, notation: Notation) -> String {
        number(&(self.0 * 100), 2, notation) + "%"
    }
}

impl Show for Real {
    fn show(&self, notation: Notation) -> String {
        number(self, 2, notation)
    }
}

impl Show for BigInt {
    fn show(&self, notation: Notation) -> String {
        Real::from(self).show(notation)
    }
}

impl Show for i64 {
    fn show(&self, notation: Notation) -> String {
        Real::from(*self).show(notation)
    }
}

/// A range, as one number if its ends are the same.
impl Show for (BigInt, BigInt) {
    fn show(&self, notation: Notation) -> String {
        let low = self.0.show(notation);
        if self.0 == self.1 { low } else { low + "–" + &self.1.show(notation) }
    }
}

impl Show for &str {
    fn show(&self, _: Notation) -> String {
        (*self).into()
    }
}

impl Show for String {
    fn show(&self, _: Notation) -> String {
        self.clone()
    }
}

/// Puts each value in the place of a `{}`.
pub fn fill(template: &str, values: &[&dyn Show], notation: Notation) -> String {
    let mut text = String::new();
    for (at, words) in split_all(template, "{}").into_iter().enumerate() {
        if let Some(value) = at.checked_sub(1).and_then(|at| values.get(at)) {
            text += &value.show(notation);
        }
        text += words;
    }
    text
}
