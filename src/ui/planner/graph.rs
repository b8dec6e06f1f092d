//! Any result against any input.

use yew::prelude::*;

use super::card;
use super::controls::Controls;
use crate::input::Kind;
use crate::plan::{Fault, Job, Sweep};
use crate::report::{Chart, Show};
use crate::ui::{View, charts, progress, text, text_if_any, wrap};

pub fn place(view: &View, sweep: &Result<Sweep, Fault>) -> Html {
    let (controls, notation) = (Controls::new(view, sweep.as_ref().err()), view.state.game.notation);
    let (mut ends, mut parts) = ([String::new(), String::new()], Vec::new());
    if let Ok(sweep) = sweep {
        let (lines, field) = (sweep.lines(), sweep.axis.field);
        ends = [lines.xs.first(), lines.xs.last()].map(|end| end.map(|end| end.show(notation)).unwrap_or_default());
        let is_empty =
            sweep.progress() >= 1.0 && lines.lines.iter().flat_map(|line| &line.figures).all(Option::is_none);
        let range = if matches!(field.kind, Kind::Range(_)) {
            "A range is placed by its upper end, and both ends scale."
        } else {
            ""
        };
        parts = vec![
            if is_empty {
                text("p", "waiting", &controls.missing_result())
            } else {
                charts::chart(&Chart::Lines(lines), notation, Vec::new())
            },
            text_if_any("p", "warning", &controls.idleness(field)),
            text_if_any("p", "help", range),
            if sweep.progress() < 1.0 { progress("Drawing", sweep.progress()) } else { Html::default() },
        ];
    }
    let fields = vec![
        controls.result_picker("graph-y", "Show"),
        controls.input_picker("graph-x", "Against"),
        controls.control("graph-from", "From", &[], &ends[0]),
        controls.control("graph-to", "To", &[], &ends[1]),
    ];
    card("Graph", vec![wrap("div", "fields settings", fields), wrap("div", "charts tall", parts)])
}
