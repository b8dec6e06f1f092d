//! One result: what it is, and its value.

use super::{Bonus, Chance, Notation, Show};
use crate::odds::Real;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    Chance,
    Bonus,
    Number,
    Seconds,
    Factor,
}

/// The description of a result.
#[derive(Debug, PartialEq)]
pub struct Output {
    /// Its name in the API. Never change one that is released.
    pub key: &'static str,
    pub label: &'static str,
    /// What it is per, and what it is conditional on.
    pub caption: &'static str,
    pub unit: Unit,
    /// Whether it is the upper end of a range whose lower end comes just before it.
    pub ends_range: bool,
    /// The word for a value of `None`.
    pub never: &'static str,
}

impl Output {
    pub const fn new(unit: Unit, key: &'static str, label: &'static str, caption: &'static str) -> Self {
        Self { key, label, caption, unit, ends_range: false, never: "never" }
    }

    pub const fn chance(key: &'static str, label: &'static str, caption: &'static str) -> Self {
        Self::new(Unit::Chance, key, label, caption)
    }

    pub const fn number(key: &'static str, label: &'static str, caption: &'static str) -> Self {
        Self::new(Unit::Number, key, label, caption)
    }

    /// The two ends of a range.
    pub const fn range([low, high]: [&'static str; 2], label: &'static str, caption: &'static str) -> [Self; 2] {
        [Self::number(low, label, caption), Self { ends_range: true, ..Self::number(high, label, caption) }]
    }

    pub const fn or(self, never: &'static str) -> Self {
        Self { never, ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub output: &'static Output,
    /// `None` means never.
    pub value: Option<Real>,
    /// For a fight's results, the bound on the numerical error: absolute for a chance, relative for a count.
    pub error: Option<f64>,
    /// Whether a chart shows it, so that it needs no place among the figures.
    pub is_charted: bool,
}

impl Figure {
    /// The reduced fraction, where the value is known exactly.
    pub fn exact(&self) -> Option<String> {
        let exact = self.value.as_ref()?.exact().filter(|_| self.error.is_none())?;
        let top = exact.numer().to_string();
        Some(if exact.is_integer() { top } else { top + "/" + &exact.denom().to_string() })
    }
}

impl Show for Figure {
    fn show(&self, notation: Notation) -> String {
        let Some(value) = &self.value else { return self.output.never.into() };
        match self.output.unit {
            Unit::Chance => Chance(value).show(notation),
            Unit::Bonus => "+".to_owned() + &Bonus(value).show(notation),
            Unit::Number => value.show(notation),
            Unit::Seconds => value.show(notation) + " s",
            Unit::Factor => "×".to_owned() + &super::format::number(value, 4, notation),
        }
    }
}
