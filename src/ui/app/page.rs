//! What is where on the page.

use yew::prelude::*;

use super::{App, Message, address};
use crate::export::{Format, Sharing};
use crate::games::GAMES;
use crate::state::Change;
use crate::ui::{button, button_with, calculator, element, form, list, paragraphs, results, tab, text, wrap};

impl App {
    fn masthead(&self) -> Html {
        let game = self.view.state.game;
        let tabs = GAMES.iter().map(|&other| tab(other.short_name, other == game, self.sends(Message::Switch(other))));
        let (copy, by_hand) = self.copy_button("Copy link", &address::absolute(&self.view.state.to_link()));
        let sharing = Sharing { format: Format::Template, has_hero: false, locks_target: true };
        let tools = vec![
            copy,
            button("", "Embed", self.sends(Message::Share(Some(sharing)))),
            button_with(
                &[("class", "theme"), ("aria-label", "Switch between light and dark")],
                "",
                self.sends(Message::Theme),
            ),
        ];
        let parts = vec![
            wrap("h1", "", vec![text("span", "", "Combat Odds"), text("span", "unseen", &[": ", game.name].concat())]),
            element("nav", &[("class", "tabs games"), ("aria-label", "Games")], tabs.collect()),
            wrap("div", "tools", tools),
            by_hand,
        ];
        wrap("header", "masthead", parts)
    }

    fn inputs(&self) -> Vec<Html> {
        let (view, mut folds) = (&self.view, form::folds(&self.view));
        let title = view.state.panel().groups.first().map_or("", |group| group.title);
        folds.push(button(
            "reset",
            "Reset to the example",
            view.emits(Change::Replace(view.state.panel().id, view.state.game.start)),
        ));
        let main = vec![text("h2", "unseen", title), self.planner.above_inputs(view), form::main(view)];
        vec![wrap("section", "card main", main), wrap("div", "card folds", folds)]
    }

    pub(super) fn page(&self) -> Html {
        let (view, game) = (&self.view, self.view.state.game);
        let results =
            vec![results::headline(view), wrap("div", "sections", self.planner.places(view, self.history.can_undo()))];
        let main = vec![
            paragraphs("problems", "alert", &self.problems),
            calculator::layout(view, &game.panels.iter().collect::<Vec<_>>(), self.inputs(), results),
            if view.state.plan.get("view").is_empty() { self.examples.of(view) } else { Html::default() },
        ];
        let footer = [
            game.credit,
            "Combat Odds is an unofficial fan tool, not connected with the makers of any of these games.",
        ];
        list(vec![
            self.masthead(),
            wrap("main", "", main),
            wrap("footer", "", footer.iter().map(|line| text("p", "", line)).collect()),
            self.sharing.map(|sharing| self.dialog(sharing)).unwrap_or_default(),
        ])
    }
}
