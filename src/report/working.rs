//! The steps behind an answer, recorded by the code that takes them.

use super::format::number;
use super::{Bonus, Notation, Show, fill};
use crate::odds::{BigInt, Real};

/// How sure a rule is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Certainty {
    #[default]
    Documented,
    /// A reading that the sources do not spell out.
    Inferred,
    /// Our choice, where the sources say nothing.
    Assumed,
    /// The source itself doubts it.
    Unconfirmed,
}

impl Certainty {
    pub fn label(self) -> Option<&'static str> {
        match self {
            Self::Documented => None,
            Self::Inferred => Some("inferred"),
            Self::Assumed => Some("assumed"),
            Self::Unconfirmed => Some("unconfirmed"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub label: &'static str,
    pub formula: String,
    pub result: String,
    pub certainty: Certainty,
}

/// Rules pass each result through one of these methods. The default records nothing and costs nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Working {
    pub steps: Vec<Step>,
    notation: Option<Notation>,
    certainty: Certainty,
}

/// Shows enough decimals for a reader to redo the step.
pub struct Precise<'a>(&'a Real);

impl Show for Precise<'_> {
    fn show(&self, notation: Notation) -> String {
        number(self.0, 4, notation)
    }
}

impl Working {
    pub fn recording(notation: Notation) -> Self {
        Self { notation: Some(notation), ..Self::default() }
    }

    /// Labels the next step.
    pub fn marked(&mut self, certainty: Certainty) -> &mut Self {
        self.certainty = certainty;
        self
    }

    pub fn assumed(&mut self) -> &mut Self {
        self.marked(Certainty::Assumed)
    }

    pub fn record(&mut self, label: &'static str, formula: &str, values: &[&dyn Show], result: &dyn Show) {
        let certainty = std::mem::take(&mut self.certainty);
        let Some(notation) = self.notation else { return };
        let step = Step { label, formula: fill(formula, values, notation), result: result.show(notation), certainty };
        // Results that share a rule share its step.
        if !self.steps.contains(&step) {
            self.steps.push(step);
        }
    }

    fn record_reals(&mut self, label: &'static str, formula: &str, values: &[&Real], result: &dyn Show) {
        let precise: Vec<Precise> = values.iter().map(|value| Precise(value)).collect();
        self.record(label, formula, &precise.iter().map(|value| value as &dyn Show).collect::<Vec<_>>(), result);
    }

    pub fn int(&mut self, label: &'static str, formula: &str, values: &[i64], result: i64) -> i64 {
        if self.notation.is_some() {
            self.record(label, formula, &values.iter().map(|value| value as &dyn Show).collect::<Vec<_>>(), &result);
        }
        result
    }

    pub fn whole(&mut self, label: &'static str, formula: &str, values: &[&Real], result: BigInt) -> BigInt {
        self.record_reals(label, formula, values, &result);
        result
    }

    pub fn real(&mut self, label: &'static str, formula: &str, values: &[&Real], result: Real) -> Real {
        self.record_reals(label, formula, values, &Precise(&result));
        result
    }

    /// For a chance or a bonus, whose result is shown as a percent.
    pub fn share(&mut self, label: &'static str, formula: &str, values: &[&Real], result: Real) -> Real {
        let is_chance = result > 0 && result < 1;
        let shown: &dyn Show = if is_chance { &super::Chance(&result) } else { &Bonus(&result) };
        self.record_reals(label, formula, values, shown);
        result
    }
}
