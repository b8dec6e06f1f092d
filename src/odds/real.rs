//! A number that stays an exact fraction until an irrational step forces it to be a float.

use std::cmp::Ordering;
use std::ops::{Add, Div, Mul, Sub};
use std::rc::Rc;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, ToPrimitive, Zero};

pub type Ratio = num_rational::BigRational;

/// `top / bottom` in lowest terms, or 0 if `bottom` is 0.
pub fn ratio(top: impl Into<BigInt>, bottom: impl Into<BigInt>) -> Ratio {
    reduced(top.into(), bottom.into())
}

fn reduced(top: BigInt, bottom: BigInt) -> Ratio {
    match (top.to_i64(), bottom.to_i64()) {
        (_, Some(0)) => Ratio::zero(),
        (_, Some(1)) => Ratio::from_integer(top),
        // The big gcd allocates at every step, and most fractions here are small.
        (Some(top), Some(bottom @ 2..)) => {
            let common = top.gcd(&bottom);
            Ratio::new_raw((top / common).into(), (bottom / common).into())
        }
        _ => Ratio::new(top, bottom),
    }
}

pub(super) fn float(whole: &BigInt) -> f64 {
    whole.to_f64().unwrap_or(f64::MAX)
}

/// `top / bottom` to within a few units in the last place, without the cost of reducing it.
pub fn quotient(top: &BigInt, bottom: &BigInt) -> f64 {
    let excess = top.bits().max(bottom.bits()).saturating_sub(1000);
    if excess == 0 { float(top) / float(bottom) } else { float(&(top >> excess)) / float(&(bottom >> excess)) }
}

/// As the library's conversion, which adds 1 KB to the download. `bottom` is above 0.
fn nearest_float(top: &BigInt, bottom: &BigInt) -> f64 {
    if top.bits().max(bottom.bits()) <= 53 {
        return float(top) / float(bottom);
    }
    let (up, down) = ((bottom.bits() + 64).saturating_sub(top.bits()), top.bits().saturating_sub(bottom.bits() + 64));
    let (whole, rest) = (top << up).div_rem(&(bottom << down));
    // The extra bit stands for the rest, so that a near tie rounds the right way.
    let (scaled, power) = (float(&((whole << 1u64) + rest.signum())), down as i32 - up as i32 - 1);
    scaled * 2f64.powi(power / 2) * 2f64.powi(power - power / 2)
}

/// ```
/// use combat_odds::odds::Real;
/// assert_eq!(Real::percent(70) * 10, 7);
/// assert!(Real::from(2).powf(0.5).exact().is_none());
/// ```
#[derive(Clone, Debug)]
pub enum Real {
    /// Shared, because numbers are passed around far more often than they are made.
    Exact(Rc<Ratio>),
    Float(f64),
}

#[derive(Clone, Copy)]
enum Operation {
    Add,
    Sub,
    Mul,
    Div,
}

impl Real {
    pub fn fraction(top: i64, bottom: i64) -> Self {
        Self::from(ratio(top, bottom))
    }

    pub fn percent(percent: i64) -> Self {
        Self::fraction(percent, 100)
    }

    pub fn exact(&self) -> Option<&Ratio> {
        match self {
            Self::Exact(exact) => Some(exact),
            Self::Float(_) => None,
        }
    }

    /// The fraction that this number is; for a float, the binary fraction that it holds.
    pub fn to_ratio(&self) -> Ratio {
        match self {
            Self::Exact(exact) => (**exact).clone(),
            Self::Float(float) => Ratio::from_float(*float).unwrap_or_else(Ratio::zero),
        }
    }

    pub fn to_f64(&self) -> f64 {
        match self {
            Self::Exact(exact) if exact.is_integer() => float(exact.numer()),
            Self::Exact(exact) => nearest_float(exact.numer(), exact.denom()),
            Self::Float(float) => *float,
        }
    }

    pub fn powf(&self, power: f64) -> Self {
        Self::Float(self.to_f64().powf(power))
    }

    pub fn floor(&self) -> BigInt {
        let exact = self.to_ratio();
        exact.numer().div_floor(exact.denom())
    }

    pub fn ceil(&self) -> BigInt {
        let exact = self.to_ratio();
        exact.numer().div_ceil(exact.denom())
    }

    /// The nearest whole number, halves up.
    pub fn round(&self) -> BigInt {
        let exact = self.to_ratio();
        (exact.numer() + (exact.denom() >> 1u64)).div_floor(exact.denom())
    }

    pub fn at_least(self, floor: impl Into<Self>) -> Self {
        let floor = floor.into();
        if self < floor { floor } else { self }
    }

    pub fn at_most(self, ceiling: impl Into<Self>) -> Self {
        let ceiling = ceiling.into();
        if self > ceiling { ceiling } else { self }
    }

    /// Held to 0–1.
    pub fn as_chance(&self) -> Self {
        self.clone().at_least(0).at_most(1)
    }

    /// 1 less this: the chance that it does not happen.
    pub fn complement(&self) -> Self {
        Self::from(Ratio::one()) - self
    }

    fn apply(&self, operation: Operation, other: &Self) -> Self {
        if let (Self::Exact(left), Self::Exact(right)) = (self, other) {
            let (a, b, c, d) = (left.numer(), left.denom(), right.numer(), right.denom());
            return Self::from(match operation {
                Operation::Add => reduced(a * d + c * b, b * d),
                Operation::Sub => reduced(a * d - c * b, b * d),
                Operation::Mul => reduced(a * c, b * d),
                Operation::Div => reduced(a * d, b * c),
            });
        }
        // What cannot happen stays exactly impossible, whatever it is multiplied by.
        if matches!(operation, Operation::Mul)
            && [self, other].iter().any(|real| real.exact().is_some_and(Ratio::is_zero))
        {
            return 0.into();
        }
        let (left, right) = (self.to_f64(), other.to_f64());
        Self::Float(match operation {
            Operation::Add => left + right,
            Operation::Sub => left - right,
            Operation::Mul => left * right,
            Operation::Div if right == 0.0 => 0.0,
            Operation::Div => left / right,
        })
    }
}

macro_rules! operators {
    ($($name:ident $method:ident),*) => {$(
        impl<T: Into<Real>> $name<T> for &Real {
            type Output = Real;
            fn $method(self, other: T) -> Real {
                self.apply(Operation::$name, &other.into())
            }
        }
        impl<T: Into<Real>> $name<T> for Real {
            type Output = Real;
            fn $method(self, other: T) -> Real {
                self.apply(Operation::$name, &other.into())
            }
        }
    )*};
}
operators!(Add add, Sub sub, Mul mul, Div div);

impl From<Ratio> for Real {
    fn from(exact: Ratio) -> Self {
        Self::Exact(Rc::new(exact))
    }
}

impl From<i64> for Real {
    fn from(whole: i64) -> Self {
        BigInt::from(whole).into()
    }
}

impl From<BigInt> for Real {
    fn from(whole: BigInt) -> Self {
        Self::from(Ratio::from_integer(whole))
    }
}

impl From<&BigInt> for Real {
    fn from(whole: &BigInt) -> Self {
        whole.clone().into()
    }
}

impl From<&Real> for Real {
    fn from(real: &Real) -> Self {
        real.clone()
    }
}

impl PartialEq for Real {
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl PartialOrd for Real {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        match (self, other) {
            (Self::Exact(a), Self::Exact(b)) => Some((a.numer() * b.denom()).cmp(&(b.numer() * a.denom()))),
            _ => self.to_f64().partial_cmp(&other.to_f64()),
        }
    }
}

impl PartialEq<i64> for Real {
    fn eq(&self, other: &i64) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl PartialOrd<i64> for Real {
    fn partial_cmp(&self, other: &i64) -> Option<Ordering> {
        self.partial_cmp(&Self::from(*other))
    }
}

#[cfg(test)]
#[test]
fn fractions_become_the_floats_that_the_library_gives() {
    let mut dice = super::Dice::new(1);
    let mut whole = || (BigInt::from(dice.below(1 << 54)) << dice.below(30).pow(2)) + BigInt::from(1 + dice.below(3));
    for at in 0..5000 {
        let bottom = if at % 3 == 0 { BigInt::one() << 200u64 } else { whole() };
        let exact = Ratio::new(if at % 2 == 0 { whole() } else { -whole() }, bottom);
        assert_eq!(Some(Real::from(exact.clone()).to_f64()), exact.to_f64(), "{exact}");
    }
}
