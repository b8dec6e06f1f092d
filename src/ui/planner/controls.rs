//! Controls for the settings of a graph or a goal.

use yew::prelude::*;

use crate::input::Field;
use crate::plan::{Fault, Settings};
use crate::state::Change;
use crate::ui::form::{select, text_input};
use crate::ui::{View, element, flag, results, text, wrap};

pub struct Controls<'a> {
    pub view: &'a View,
    pub settings: Settings<'a>,
    pub fault: Option<&'a Fault>,
}

impl<'a> Controls<'a> {
    pub fn new(view: &'a View, fault: Option<&'a Fault>) -> Self {
        Self { view, settings: Settings::new(&view.state), fault }
    }

    /// A drop-down if there are options, with `usual` picked; otherwise a box with it as the placeholder.
    pub fn control(&self, key: &'static str, label: &str, options: &[(String, String)], usual: &str) -> Html {
        let (error, id) =
            (self.fault.filter(|fault| fault.0 == key).map_or("", |fault| &fault.1), [key, "-remark"].concat());
        let attributes = [
            ("name", key),
            ("aria-describedby", &id),
            ("aria-invalid", flag(!error.is_empty())),
            ("placeholder", usual),
        ];
        let on_text = self.view.on_change.reform(move |text| Change::Plan(key, text));
        let control = match options {
            [] => text_input(&attributes, self.view.state.plan.get(key), on_text),
            _ => select(&attributes[..3], options, usual, on_text),
        };
        let remark = element("p", &[("class", "remark error"), ("id", &id)], vec![error.into()]);
        let class = if options.len() > 2 { "field whole" } else { "field" };
        wrap("div", class, vec![wrap("label", "", vec![text("span", "label", label), control]), remark])
    }

    pub fn input_picker(&self, key: &'static str, label: &str) -> Html {
        let options: Vec<_> =
            self.settings.axes().iter().map(|axis| (axis.field.key.into(), axis.field.label.into())).collect();
        self.control(key, label, &options, self.settings.axis(key).map_or("", |axis| axis.field.key))
    }

    /// It offers the results that the inputs give now.
    pub fn result_picker(&self, key: &'static str, label: &str) -> Html {
        let (picked, mut options) = (self.settings.output(key).map_or("", |output| output.key), Vec::new());
        for section in self.view.state.panel().sections {
            for output in section.outputs() {
                if output.key == picked || self.view.answer.report.figure(output.key).is_some() {
                    options.push((output.key.into(), [section.title, ": ", &output.title()].concat()));
                }
            }
        }
        // A phone cuts the drop-down's text short.
        let title = self.settings.output(key).map(|output| output.title()).unwrap_or_default();
        wrap("div", "whole", vec![self.control(key, label, &options, picked), text("p", "remark", &title)])
    }

    /// Says so if the input has no effect at present.
    pub fn idleness(&self, field: &'static Field) -> String {
        let view = self.view;
        match (view.state.game.not_in_use)(&view.answer.inputs, field) {
            Some(reason) => [field.label, " is not in use: ", reason, "."].concat(),
            None => String::new(),
        }
    }

    pub fn missing_result(&self) -> String {
        ["These inputs do not give that result. ", &results::waiting(&self.view.answer.report.sheets)].concat()
    }
}
