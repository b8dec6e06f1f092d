//! The answer first, then a card for each section.

mod figures;
mod roll;

use yew::prelude::*;

use super::{View, button, charts, emits, text, text_if_any, wrap};
use crate::input::Blocked;
use crate::report::{Certainty, Chart, Note, Sentence, Sheet, Step};
use crate::state::Change;
use roll::Rolled;

pub fn sections(view: &View) -> Vec<Html> {
    let cards = (0..view.answer.report.sheets.len()).map(|at| card(view, at).unwrap_or_default()).collect();
    vec![headline(view), wrap("div", "sections", cards)]
}

fn sentences(sentences: &[Sentence]) -> Vec<Html> {
    let mut parts = Vec::new();
    for Sentence(sentence) in sentences {
        parts.extend(
            sentence.iter().enumerate().map(|(at, part)| text(if at % 2 == 0 { "span" } else { "strong" }, "", part)),
        );
        parts.push(" ".into());
    }
    parts
}

fn headline(view: &View) -> Html {
    let sheets = &view.answer.report.sheets;
    let mut parts: Vec<Html> = sheets.iter().flat_map(|sheet| sentences(&sheet.headline)).collect();
    let blocked = || sheets.iter().flat_map(|sheet| &sheet.blocked);
    let wrong = labels(blocked(), true);
    if !wrong.is_empty() {
        parts.push(text("span", "waiting", &["Check ", &wrong, "."].concat()));
    } else if parts.is_empty() {
        parts.push(text("span", "waiting", &["Enter ", &labels(blocked(), false), " for the answer."].concat()));
    }
    html! { <p class="headline" role="status">{Html::from_iter(parts)}</p> }
}

/// The labels of the fields that are wrong, or else of those that are missing.
fn labels<'a>(blocked: impl Iterator<Item = &'a Blocked>, are_wrong: bool) -> String {
    let mut labels = Vec::new();
    for blocked in blocked {
        let label = match (blocked, are_wrong) {
            (Blocked::Invalid(field) | Blocked::Refused(field, _), true) | (Blocked::Missing(field), false) => {
                field.label
            }
            _ => continue,
        };
        if !labels.contains(&label) {
            labels.push(label);
        }
    }
    match labels.split_last() {
        Some((last, rest @ [_, ..])) => [&rest.join(", "), " and ", last].concat(),
        _ => labels.concat(),
    }
}

fn waiting(sheet: &Sheet) -> String {
    let (wrong, missing) = (labels(sheet.blocked.iter(), true), labels(sheet.blocked.iter(), false));
    let what = if sheet.figures.is_empty() { " to see this." } else { " to see more." };
    match (wrong.is_empty(), missing.is_empty()) {
        (false, _) => ["Check ", &wrong, what].concat(),
        (true, false) => ["Enter ", &missing, what].concat(),
        (true, true) => String::new(),
    }
}

fn badge(certainty: Certainty) -> Html {
    text_if_any("span", "badge", certainty.label().unwrap_or_default())
}

fn note(note: &Note) -> Html {
    wrap("li", if note.is_warning { "warning" } else { "" }, vec![badge(note.certainty), text("span", "", &note.text)])
}

fn working(steps: &[Step]) -> Html {
    if steps.is_empty() {
        return Html::default();
    }
    let step = |step: &Step| {
        let sum = wrap(
            "span",
            "sum",
            vec![text("span", "", &[&step.formula, " = "].concat()), text("strong", "", &step.result)],
        );
        wrap("li", "", vec![wrap("span", "label", vec![text("span", "", step.label), badge(step.certainty)]), sum])
    };
    wrap(
        "details",
        "working",
        vec![text("summary", "", "Show the working"), wrap("ol", "", steps.iter().map(step).collect())],
    )
}

fn card(view: &View, at: usize) -> Option<Html> {
    let (sheet, notation) = (view.answer.report.sheets.get(at)?, view.state.game.notation);
    let waiting = waiting(sheet);
    if sheet.figures.is_empty() && sheet.charts.is_empty() && waiting.is_empty() {
        return None;
    }
    let (mut bars, mut rest) = (Vec::new(), Vec::new());
    for chart in &sheet.charts {
        match chart {
            Chart::Shares { .. } => bars.push(charts::chart(chart, notation, Vec::new())),
            // The roll draws this one, with its own results over it.
            Chart::Curve(curve) if sheet.roll.as_ref().is_some_and(|roll| roll.key == curve.key) => {}
            _ => rest.push(charts::chart(chart, notation, Vec::new())),
        }
    }
    let actions = sheet
        .actions
        .iter()
        .map(|action| button("", &action.label, emits(&view.on_change, Change::Set(action.change.clone()))));
    let parts = vec![
        text("h2", "", sheet.title),
        wrap("p", "sentences", sentences(&sheet.sentences)),
        wrap("div", "", bars),
        figures::tiles(&sheet.figures, notation),
        wrap("div", "actions", actions.collect()),
        if sheet.roll.is_some() {
            html! { <Rolled view={view.clone()} sheet={at} /> }
        } else {
            Html::default()
        },
        wrap("div", "charts", rest),
        wrap("ul", "notes", sheet.notes.iter().map(note).collect()),
        text_if_any("p", "waiting", &waiting),
        working(&sheet.working.steps),
    ];
    Some(wrap("section", "card", parts))
}
