//! The sources' worked examples, each figure beside ours.

use yew::prelude::*;

use crate::games::{Example, Game};
use crate::report::Show;
use crate::state::{Change, State};
use crate::ui::{button, text, text_if_any, wrap};

#[derive(PartialEq, Properties)]
pub struct ExamplesProps {
    pub game: &'static Game,
    pub on_change: Callback<Change>,
}

#[component]
pub fn Examples(ExamplesProps { game, on_change }: &ExamplesProps) -> Html {
    let cards = game.examples.iter().map(|example| card(game, example, on_change)).collect();
    let intro = "Each figure that a source prints, beside what this page computes now.";
    wrap(
        "section",
        "examples",
        vec![text("h2", "", "Worked examples"), text("p", "help", intro), wrap("div", "cards", cards)],
    )
}

fn card(game: &'static Game, example: &'static Example, on_change: &Callback<Change>) -> Html {
    let mut rows = Vec::new();
    for claim in example.claims {
        let verdict = example.check(game, claim);
        let ours = verdict.ours.map(|figure| figure.show(game.notation)).unwrap_or_default();
        let (class, mark, word) =
            if verdict.agrees { ("agrees", "✓", "agrees") } else { ("differs", "≠", "differs") };
        let mark = html! { <span class={class} role="img" aria-label={word}>{mark}</span> };
        let ours = wrap("td", "", vec![text("span", "", &ours), mark]);
        rows.push(wrap("tr", "", vec![text("th", "", claim.label), text("td", "", claim.printed), ours]));
    }
    let header = wrap("tr", "", ["Figure", "Source", "Ours"].iter().map(|heading| text("th", "", heading)).collect());
    let load = on_change.reform(move |_| {
        let mut state = State::new(game, example.texts());
        state.show(example.panel);
        web_sys::window().inspect(|window| window.scroll_to_with_x_and_y(0.0, 0.0));
        Change::Open(state)
    });
    let parts = vec![
        wrap("h3", "", vec![button("load", example.title, load)]),
        wrap("table", "", vec![wrap("thead", "", vec![header]), wrap("tbody", "", rows)]),
        text_if_any("p", "help", example.remark),
    ];
    wrap("article", "card example", parts)
}
