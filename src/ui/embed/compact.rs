//! The element's layout, which starts from a narrow infobox.

use yew::prelude::*;

use super::{Embed, Message, is_hero};
use crate::report::Figure;
use crate::state::Embedding;
use crate::ui::{View, button_with, calculator, element, form, list, paragraphs, results, text, text_if_any, wrap};

/// Only the results that the page asks for, under their sections' titles.
fn picked(embedding: &Embedding, view: &View) -> Html {
    let (sheets, mut parts) = (&view.answer.report.sheets, Vec::new());
    for (section, sheet) in view.state.panel().sections.iter().zip(sheets) {
        let wanted = section.outputs().iter().filter(|output| embedding.results.contains(output)).count();
        let figures: Vec<&Figure> =
            sheet.figures.iter().filter(|figure| embedding.results.contains(&figure.output)).collect();
        let waiting =
            if figures.len() < wanted { results::waiting(std::slice::from_ref(sheet)) } else { String::new() };
        if wanted > 0 {
            let (title, tiles) = (text("p", "picked", sheet.title), results::tiles(&figures, view.state.game.notation));
            parts.push(wrap(
                "div",
                "",
                vec![title, tiles, results::notes(sheet, false), text_if_any("p", "waiting", &waiting)],
            ));
        }
    }
    element("div", &[("class", "sections brief"), ("role", "status")], parts)
}

/// Each section as a fold of figures.
fn brief(view: &View) -> Html {
    let mut folds = Vec::new();
    for (at, sheet) in view.answer.report.sheets.iter().enumerate() {
        let waiting = results::waiting(std::slice::from_ref(sheet));
        let parts = vec![
            wrap(
                "summary",
                "",
                vec![text("span", "title", sheet.title), wrap("span", "help", results::sentences(&sheet.sentences))],
            ),
            results::tiles(&results::uncharted(sheet), view.state.game.notation),
            results::notes(sheet, false),
            text_if_any("p", "waiting", &waiting),
        ];
        let is_empty = sheet.figures.is_empty() && waiting.is_empty();
        let attributes = [("class", "fold"), ("open", if at == 0 { "open" } else { "" })];
        folds.push(if is_empty { Html::default() } else { element("details", &attributes, parts) });
    }
    wrap("div", "sections brief", folds)
}

impl Embed {
    fn example_note(&self, embedding: &Embedding, view: &View) -> Html {
        let is_example = |key: &str| {
            embedding.given.get(key).is_empty() && view.state.panel().fields().any(|field| field.key == key)
        };
        let is_shown = self.hero.is_none()
            && !self.session.edits.iter().any(|edit| is_hero(embedding, edit.0))
            && embedding.example_hero().iter().any(|(key, _)| is_example(key));
        text_if_any(
            "p",
            "example-note",
            if is_shown { "Example stats. Type your own, and they are remembered." } else { "" },
        )
    }

    pub(super) fn compact(&self, embedding: &Embedding, view: &View, context: &Context<Self>) -> Html {
        let (is_detailed, mut links) = (self.session.is_detailed, Vec::new());
        let results = if embedding.results.is_empty() {
            let label = if is_detailed { "Figures only" } else { "Charts and working" };
            links.push(button_with(&[], label, context.link().callback(|_| Message::ToggleDetail)));
            vec![
                results::headline(view),
                if is_detailed { wrap("div", "sections", results::cards(view)) } else { brief(view) },
            ]
        } else {
            vec![picked(embedding, view)]
        };
        let app = if embedding.app.is_empty() { &context.props().app } else { &embedding.app };
        if !app.is_empty() {
            let link = [app.split('#').next().unwrap_or_default(), "#", &view.state.to_link()].concat();
            links.push(element(
                "a",
                &[("href", &link), ("target", "_blank"), ("rel", "noopener nofollow")],
                vec!["Open in Combat Odds".into()],
            ));
        }
        let inputs = vec![
            wrap("div", "main", vec![self.example_note(embedding, view), form::main(view)]),
            form::all_in_one_fold(view),
        ];
        list(vec![
            paragraphs("problems", "alert", &embedding.problems),
            calculator::layout(view, &embedding.panels, inputs, results),
            wrap("p", "links", links),
        ])
    }
}
