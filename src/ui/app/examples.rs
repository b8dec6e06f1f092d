//! The sources' worked examples, each figure beside ours.

use std::cell::RefCell;

use yew::prelude::*;

use crate::games::Example;
use crate::report::Show;
use crate::state::Change;
use crate::ui::{View, button, element, table_parts, text, text_if_any, wrap};

/// The last game's, so that they are not checked again at each keystroke.
#[derive(Default)]
pub struct Examples(RefCell<(&'static str, Html)>);

impl Examples {
    pub fn of(&self, view: &View) -> Html {
        let mut drawn = self.0.borrow_mut();
        if drawn.0 != view.state.game.id {
            *drawn = (view.state.game.id, section(view));
        }
        drawn.1.clone()
    }
}

fn section(view: &View) -> Html {
    let cards = view.state.game.examples.iter().map(|example| card(view, example)).collect();
    let intro = "Each figure that a source prints, beside what this page computes now.";
    wrap(
        "section",
        "examples",
        vec![text("h2", "", "Worked examples"), text("p", "help", intro), wrap("div", "cards", cards)],
    )
}

fn card(view: &View, example: &'static Example) -> Html {
    let (game, mut rows) = (view.state.game, Vec::new());
    for claim in example.claims {
        let verdict = example.check(game, claim);
        let ours = verdict.ours.map(|figure| figure.show(game.notation)).unwrap_or_default();
        let (class, mark, word) =
            if verdict.agrees { ("agrees", "✓", "agrees") } else { ("differs", "≠", "differs") };
        let mark = element("span", &[("class", class), ("role", "img"), ("aria-label", word)], vec![mark.into()]);
        let ours = wrap("td", "", vec![text("span", "", &ours), mark]);
        rows.push(wrap("tr", "", vec![text("th", "", claim.label), text("td", "", claim.printed), ours]));
    }
    let header = ["Figure", "Source", "Ours"].iter().map(|heading| text("th", "", heading)).collect();
    let load = view.on_change.reform(move |_| {
        web_sys::window().inspect(|window| window.scroll_to_with_x_and_y(0.0, 0.0));
        Change::Replace(example.panel, example.inputs)
    });
    let parts = vec![
        wrap("h3", "", vec![button("load", example.title, load)]),
        wrap("table", "", vec![table_parts(header, rows)]),
        text_if_any("p", "help", example.remark),
    ];
    wrap("article", "card example", parts)
}
