//! Descriptions of inputs. The form, the reader and the API are all driven by these.

use super::{Joined, Sources};
use crate::odds::{BigInt, Real};
use crate::report::{Notation, Show};

/// Whose figure an input is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Owner {
    Hero,
    Target,
    Question,
}

/// A key and its label.
pub type Choice = (&'static str, &'static str);

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Number(Limits),
    /// A number, or two with a dash between.
    Range(Limits),
    List(Limits),
    Choice(&'static [Choice]),
    /// A choice that can also be given by its place, from 1.
    NumberedChoice(&'static [Choice]),
    Switch,
    /// Named bonuses, read as the list of their percents.
    Sources(Sources),
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    least: i64,
    least_is_excluded: bool,
    /// Digits, and the zeros after them.
    most: (i64, u32),
    pub takes_fractions: bool,
    pub is_percent: bool,
    /// Whether a lone mark before three digits groups them.
    pub(super) groups_threes: bool,
}

impl Limits {
    pub const fn whole(least: i64, most: i64) -> Self {
        Self {
            least,
            least_is_excluded: false,
            most: (most, 0),
            takes_fractions: false,
            is_percent: false,
            groups_threes: true,
        }
    }

    pub const fn fractions(least: i64, most: i64) -> Self {
        Self { takes_fractions: true, groups_threes: false, ..Self::whole(least, most) }
    }

    /// Multiplies the upper limit by ten to this power.
    pub const fn e(self, zeros: u32) -> Self {
        Self { most: (self.most.0, zeros), ..self }
    }

    pub const fn above(self) -> Self {
        Self { least_is_excluded: true, ..self }
    }

    pub const fn percent(self) -> Self {
        Self { is_percent: true, ..self }
    }

    pub const fn grouping_threes(self) -> Self {
        Self { groups_threes: true, ..self }
    }

    pub fn least(&self) -> Real {
        self.least.into()
    }

    pub fn most(&self) -> Real {
        (BigInt::from(self.most.0) * BigInt::from(10).pow(self.most.1)).into()
    }

    pub fn is_too_low(&self, number: &Real) -> bool {
        if self.least_is_excluded { *number <= self.least } else { *number < self.least }
    }

    fn describe(&self) -> String {
        let (least, most) = (self.least.show(Notation::Plain), self.most().show(Notation::Plain));
        let whole = if self.takes_fractions { "" } else { "whole " };
        let noun = if self.is_percent { "percent" } else { "number" };
        let (from, to) = if self.least_is_excluded { ("above", ", up to") } else { ("from", " to") };
        format!("a {whole}{noun} {from} {least}{to} {most}")
    }
}

#[derive(Debug)]
pub struct Field {
    /// Its name in links and the API. Never change one that is released.
    pub key: &'static str,
    pub label: &'static str,
    pub owner: Owner,
    pub kind: Kind,
    /// What is read when nothing is given; empty if there is no default.
    pub default: &'static str,
    pub hint: &'static str,
    /// Whether the default is our guess rather than a source's figure.
    pub is_assumed: bool,
}

impl PartialEq for Field {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Field {
    pub const fn new(owner: Owner, key: &'static str, label: &'static str, kind: Kind) -> Self {
        let default = match kind {
            Kind::Switch => "off",
            Kind::Choice(choices) => choices[0].0,
            _ => "",
        };
        Self { key, label, owner, kind, default, hint: "", is_assumed: false }
    }

    pub const fn hero(key: &'static str, label: &'static str, kind: Kind) -> Self {
        Self::new(Owner::Hero, key, label, kind)
    }

    pub const fn target(key: &'static str, label: &'static str, kind: Kind) -> Self {
        Self::new(Owner::Target, key, label, kind)
    }

    pub const fn question(key: &'static str, label: &'static str, kind: Kind) -> Self {
        Self::new(Owner::Question, key, label, kind)
    }

    pub const fn or(self, default: &'static str) -> Self {
        Self { default, ..self }
    }

    pub const fn hint(self, hint: &'static str) -> Self {
        Self { hint, ..self }
    }

    pub const fn assumed(self) -> Self {
        Self { is_assumed: true, ..self }
    }

    /// What it accepts, to follow the words "It takes".
    pub fn takes(&self) -> String {
        let keys = |choices: &[Choice]| choices.iter().map(|choice| choice.0).joined(", ");
        match &self.kind {
            Kind::Number(limits) => limits.describe(),
            Kind::Range(limits) => limits.describe() + ", or a range such as 24-41",
            Kind::List(limits) => format!("up to 50 entries with ; between them, each {}", limits.describe()),
            Kind::Choice(choices) | Kind::NumberedChoice(choices) => format!("one of: {}", keys(choices)),
            Kind::Switch => "on or off".into(),
            Kind::Sources(_) => "the names of listed sources, with ; between them".into(),
        }
    }
}

impl Kind {
    pub const fn whole(least: i64, most: i64) -> Self {
        Self::Number(Limits::whole(least, most))
    }
}
