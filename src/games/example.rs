//! A source's worked examples, checked against what the rules give now.

use super::Game;
use crate::input::{Field, Kind, Limits, Texts, Value, read};
use crate::odds::Real;
use crate::report::{Figure, decimal};

pub struct Example {
    pub title: &'static str,
    /// The id of the panel that shows it.
    pub panel: &'static str,
    /// As `key=text&key=text`.
    pub inputs: &'static str,
    pub claims: &'static [Claim],
    pub remark: &'static str,
}

/// A figure that a source prints.
pub struct Claim {
    pub label: &'static str,
    pub key: &'static str,
    pub printed: &'static str,
    /// Inputs that differ from the example's.
    pub with: &'static str,
    /// Whether the source rounded it to the digits shown.
    pub is_rounded: bool,
}

impl Claim {
    pub const fn new(label: &'static str, key: &'static str, printed: &'static str) -> Self {
        Self { label, key, printed, with: "", is_rounded: false }
    }

    pub const fn with(self, with: &'static str) -> Self {
        Self { with, ..self }
    }

    pub const fn rounded(self) -> Self {
        Self { is_rounded: true, ..self }
    }
}

pub struct Verdict {
    pub ours: Option<Figure>,
    pub agrees: bool,
}

static PRINTED: Field =
    Field::question("", "", Kind::Number(Limits::fractions(-1_000, 1_000_000).percent().grouping_threes()));

impl Example {
    pub const fn new(title: &'static str, panel: &'static str, inputs: &'static str, claims: &'static [Claim]) -> Self {
        Self { title, panel, inputs, claims, remark: "" }
    }

    pub const fn remark(self, remark: &'static str) -> Self {
        Self { remark, ..self }
    }

    pub fn texts(&self) -> Texts {
        Texts::default().with(self.inputs)
    }

    pub fn check(&self, game: &Game, claim: &Claim) -> Verdict {
        let ours = game.figure(&game.read(&self.texts().with(claim.with)), claim.key);
        let agrees = ours.as_ref().and_then(|figure| figure.value.as_ref()).is_some_and(|value| claim.matches(value));
        Verdict { ours, agrees }
    }
}

impl Claim {
    fn matches(&self, value: &Real) -> bool {
        let digits = self.printed.trim_end_matches('%');
        let value = if digits == self.printed { value.clone() } else { value * 100 };
        if self.is_rounded {
            return decimal(&value, digits.split_once('.').map_or(0, |(_, decimals)| decimals.len())) == digits;
        }
        // The exponent makes a point before three digits a decimal one.
        let digits = if digits.contains('.') { format!("{digits}e0") } else { digits.into() };
        read(&PRINTED, &digits) == Ok(Some(Value::Numbers(vec![value])))
    }
}
