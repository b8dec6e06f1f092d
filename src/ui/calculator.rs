//! A game's form beside its results.

use std::rc::Rc;

use yew::prelude::*;

use super::{Answer, SharedAnswer, View, emits, form, results, tabs, wrap};
use crate::report::Detail;
use crate::state::{Change, State};

#[derive(PartialEq, Properties)]
pub struct CalculatorProps {
    pub state: Rc<State>,
    pub on_change: Callback<Change>,
}

#[component]
pub fn Calculator(CalculatorProps { state, on_change }: &CalculatorProps) -> Html {
    let (game, panel) = (state.game, state.panel());
    let answer = use_memo(state.changed(Change::Play(None)), |state| {
        let inputs = game.read(&state.texts);
        Answer { report: game.report(&inputs, std::slice::from_ref(panel), Detail::Everything), inputs }
    });
    let view = View { state: state.clone(), answer: SharedAnswer(answer), on_change: on_change.clone() };
    let panels = game.panels.iter().map(|tab| (tab.title, tab.id == panel.id, emits(on_change, Change::Show(tab.id))));
    let panels = if game.panels.len() > 1 { tabs("panels", "Questions", panels.collect()) } else { Html::default() };
    // The key gives each panel fresh folds and charts.
    html! {
        <>
            {panels}
            <div class="calculator-frame">
                <div class="calculator" key={[game.id, panel.id].join(" ")}>
                    {wrap("div", "inputs", form::groups(&view))}
                    {wrap("div", "results", results::sections(&view))}
                </div>
            </div>
        </>
    }
}
