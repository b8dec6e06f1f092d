//! Managing builds, and their results side by side.

use yew::prelude::*;

use super::{Act, Planner, card};
use crate::input::Named;
use crate::plan::{Cell, Comparison};
use crate::report::Chart;
use crate::state::{Change, MOST_BUILDS, Saved};
use crate::ui::form::text_input;
use crate::ui::{View, button_with, charts, element, flag, group, list, scrolling, tab, text, text_if_any, wrap};

pub fn switcher(view: &View) -> Html {
    let (builds, editing) = (view.state.builds(), view.state.editing());
    let tabs =
        builds.iter().enumerate().map(|(at, build)| tab(&build.name, at == editing, view.emits(Change::EditBuild(at))));
    if builds.len() > 1 { group("tabs pills", "The build to edit", tabs.collect()) } else { Html::default() }
}

/// A button whose label alone would not say what it acts on.
pub fn button_for(name: &str, label: &str, is_disabled: bool, onclick: Callback<MouseEvent>) -> Html {
    button_with(&[("aria-label", &[label, " ", name].concat()), ("disabled", flag(is_disabled))], label, onclick)
}

fn cell(cell: &Cell) -> Html {
    let star = element("span", &[("role", "img"), ("aria-label", "best")], vec!["★ ".into()]);
    let shown = if cell.shown.is_empty() { "–" } else { &cell.shown };
    let parts = vec![
        if cell.is_best { star } else { Html::default() },
        shown.into(),
        text_if_any("span", "caption", &cell.difference),
    ];
    wrap("td", if cell.is_best { "best" } else { "" }, parts)
}

fn table(comparison: &Comparison) -> Html {
    let header =
        std::iter::once("Figure").chain(comparison.names.iter().map(String::as_str)).map(|name| text("th", "", name));
    let mut parts = vec![wrap("thead", "", vec![wrap("tr", "", header.collect())])];
    let width = (comparison.names.len() + 1).to_string();
    for (title, rows) in comparison.sections.iter().filter(|section| !section.1.is_empty()) {
        let title =
            element("th", &[("class", "title"), ("scope", "rowgroup"), ("colspan", &width)], vec![(*title).into()]);
        let mut body = vec![wrap("tr", "", vec![title])];
        for row in rows {
            let heading =
                element("th", &[("scope", "row")], vec![row.label.into(), text_if_any("span", "caption", row.caption)]);
            body.push(wrap("tr", "", vec![heading, list(row.cells.iter().map(cell).collect())]));
        }
        parts.push(wrap("tbody", "", body));
    }
    scrolling("wide", "Builds side by side", wrap("table", "compared", parts))
}

impl Planner {
    fn build_row(&self, view: &View, at: usize, [typed, build]: [&Named; 2], count: usize) -> Html {
        let (name, item) = (&build.name, Saved::build(view.state.game, build));
        let attributes = [
            ("aria-label", &*["Name of build ", &(at + 1).to_string()].concat()),
            ("placeholder", name),
            ("maxlength", "60"),
        ];
        let copy = Named {
            name: if typed.name.is_empty() { String::new() } else { [name, " copy"].concat() },
            ..build.clone()
        };
        let is_saved = self.shelf.holds(&item);
        let parts = vec![
            text_input(&attributes, &typed.name, view.on_change.reform(move |name| Change::RenameBuild(at, name))),
            button_for(name, "Duplicate", count == MOST_BUILDS, view.emits(Change::AddBuild(copy))),
            button_for(name, if is_saved { "Saved ✓" } else { "Save" }, false, self.sends(Act::Save(item))),
            button_for(name, "Delete", count == 1, view.emits(Change::DeleteBuild(at))),
        ];
        wrap("li", "actions", parts)
    }

    pub(super) fn compare(&self, view: &View, comparison: &Comparison, can_undo: bool) -> Vec<Html> {
        let (typed, builds) = (view.state.named_builds(), view.state.builds());
        let rows = typed
            .iter()
            .zip(&builds)
            .enumerate()
            .map(|(at, (typed, build))| self.build_row(view, at, [typed, build], builds.len()));
        let help = match builds.len() {
            1 => "Duplicate this build and change its stats, to see the two side by side.",
            MOST_BUILDS => "Six builds is the most. Pick the one to edit above the inputs.",
            _ => "Pick the build to edit above the inputs. All face the same target.",
        };
        let undo = button_with(&[("disabled", flag(!can_undo))], "Undo", self.sends(Act::Undo));
        let mut cards = vec![card(
            "Builds",
            vec![
                text("p", "help sentences", help),
                wrap("ul", "items", rows.collect()),
                wrap("div", "actions", vec![undo]),
            ],
        )];
        // It keeps its place while there is one build, so that the card before it keeps the focus.
        cards.push(Html::default());
        if builds.len() > 1 {
            let curves = comparison
                .curves
                .iter()
                .map(|lines| charts::chart(&Chart::Lines(lines.clone()), view.state.game.notation, Vec::new()));
            let differs = comparison.sections.iter().any(|section| !section.1.is_empty());
            let help = if differs {
                "Only what differs is listed. ★ marks the best, and changes are from the first build."
            } else {
                "They are the same so far. Change a stat above."
            };
            let (help, table) =
                (text("p", "help sentences", help), if differs { table(comparison) } else { Html::default() });
            cards[1] = card("Side by side", vec![help, table, wrap("div", "charts", curves.collect())]);
        }
        cards
    }
}
