//! What a game declares, and how that becomes a report.

use super::Example;
use crate::input::{Blocked, Field, InputError, Inputs, Needs, Texts};
use crate::report::{Detail, Figure, Notation, Output, Report, Sheet};

pub struct Game {
    pub id: &'static str,
    pub name: &'static str,
    /// A name short enough for a tab on a phone.
    pub short_name: &'static str,
    pub notation: Notation,
    /// The inputs that a first visit shows, as `key=text&key=text`.
    pub start: &'static str,
    pub panels: &'static [Panel],
    /// Why an input has no effect, given the others.
    pub not_in_use: fn(&Inputs, &'static Field) -> Option<&'static str>,
    pub examples: &'static [Example],
    /// Where the rules come from.
    pub credit: &'static str,
}

/// One question, with the inputs that bear on it.
pub struct Panel {
    pub id: &'static str,
    pub title: &'static str,
    /// The first is always open; the rest fold away.
    pub groups: &'static [Group],
    pub sections: &'static [Section],
}

pub struct Group {
    pub title: &'static str,
    pub fields: &'static [&'static Field],
    pub presets: &'static [Presets],
    /// Where to find these inputs in the game.
    pub help: &'static str,
}

impl Group {
    pub const fn new(title: &'static str, fields: &'static [&'static Field]) -> Self {
        Self { title, fields, presets: &[], help: "" }
    }

    pub const fn help(self, help: &'static str) -> Self {
        Self { help, ..self }
    }

    pub const fn with(self, presets: &'static [Presets]) -> Self {
        Self { presets, ..self }
    }
}

pub struct Presets {
    pub label: &'static str,
    /// Each a name and the inputs that it sets, as `key=text&key=text`.
    pub options: fn() -> Vec<(String, String)>,
}

pub struct Section {
    pub title: &'static str,
    pub topics: &'static [Topic],
}

/// Results that are computed together, and need the same inputs.
pub struct Topic {
    outputs: [&'static [Output]; 2],
    pub compute: fn(&Inputs, &mut Sheet) -> Needs<()>,
}

impl Topic {
    pub const fn new(outputs: &'static [Output], compute: fn(&Inputs, &mut Sheet) -> Needs<()>) -> Self {
        Self { outputs: [outputs, &[]], compute }
    }

    /// Adds results of its own to a shared set, such as a fight's.
    pub const fn and(self, more: &'static [Output]) -> Self {
        Self { outputs: [self.outputs[0], more], ..self }
    }

    pub fn outputs(&self) -> impl Iterator<Item = &'static Output> {
        self.outputs.into_iter().flatten()
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl std::fmt::Debug for Game {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.id)
    }
}

impl Panel {
    pub fn fields(&self) -> impl Iterator<Item = &'static Field> {
        self.groups.iter().flat_map(|group| group.fields).copied()
    }
}

impl Game {
    /// Each field once, in the order of the forms.
    pub fn fields(&self) -> Vec<&'static Field> {
        let mut fields = Vec::new();
        for field in self.panels.iter().flat_map(Panel::fields) {
            if !fields.contains(&field) {
                fields.push(field);
            }
        }
        fields
    }

    pub fn topics(&self) -> impl Iterator<Item = &'static Topic> {
        self.panels.iter().flat_map(|panel| panel.sections).flat_map(|section| section.topics)
    }

    pub fn read(&self, texts: &Texts) -> Inputs {
        Inputs::read(&self.fields(), texts)
    }

    /// One result, computing only its own topic.
    pub fn figure(&self, inputs: &Inputs, key: &str) -> Option<Figure> {
        let topic = self.topics().find(|topic| topic.outputs().any(|output| output.key == key))?;
        let mut sheet = Sheet::new("", Detail::Figures, self.notation);
        // A topic that is blocked part of the way may still have given this result.
        let _ = (topic.compute)(inputs, &mut sheet);
        sheet.figures.into_iter().find(|figure| figure.output.key == key)
    }

    pub fn report(&self, inputs: &Inputs, panels: &[Panel], detail: Detail) -> Report {
        let mut report = Report { sheets: Vec::new(), errors: inputs.errors.clone() };
        for section in panels.iter().flat_map(|panel| panel.sections) {
            let fights = report.sheets.last_mut().map(|last| std::mem::take(&mut last.fights)).unwrap_or_default();
            let mut sheet = Sheet { fights, ..Sheet::new(section.title, detail, self.notation) };
            for topic in section.topics {
                if let Err(blocked) = (topic.compute)(inputs, &mut sheet) {
                    sheet.blocked.push(blocked);
                }
            }
            for blocked in &sheet.blocked {
                if let Blocked::Refused(field, message) = blocked
                    && report.error(field.key).is_none()
                {
                    report.errors.push(InputError { input: field.key.into(), message: (*message).into() });
                }
            }
            report.sheets.push(sheet);
        }
        report
    }
}
