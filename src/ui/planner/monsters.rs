//! The player's monster lists: the picker, the ranking, and the way in for a new list.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::files::Download;
use super::{Act, Planner, Work, card};
use crate::games::Game;
use crate::input::Named;
use crate::lists::matching;
use crate::plan::{Job, Ranking};
use crate::report::{Notation, fill};
use crate::state::Saved;
use crate::ui::form::{select, text_input};
use crate::ui::{
    View, button, button_with, element, flag, group, list, on, progress, scrolling, table_parts, text, text_if_any,
    wrap,
};

const PAGE: usize = 50;
const SUGGESTIONS: usize = 8;

fn labelled(label: &str, control: Html) -> Html {
    wrap("div", "field", vec![wrap("label", "", vec![text("span", "label", label), control])])
}

impl Planner {
    pub(super) fn lists(&self, game: &Game) -> Vec<&Saved> {
        self.shelf.entries.iter().map(|entry| &entry.item).filter(|item| item.is_list && item.game == game).collect()
    }

    /// The one in use.
    pub(super) fn list(&self, game: &Game) -> Option<&Saved> {
        let lists = self.lists(game);
        lists.iter().find(|list| list.name == self.drafts.get("list")).or(lists.first()).copied()
    }

    fn face(&self, monster: &Named) -> Html {
        button("link", &monster.name, self.sends(Act::Face(monster.texts.clone())))
    }

    /// It searches all the game's lists.
    pub(super) fn picker(&self, view: &View) -> Html {
        let (lists, search) = (self.lists(view.state.game), self.drafts.get("find-monster"));
        let (mut found, mut faced) = (Vec::new(), None);
        let is_faced = |monster: &&Named| monster.texts.iter().all(|(key, text)| view.state.texts.get(key) == text);
        for Saved { entries, .. } in &lists {
            faced = faced.or_else(|| entries.iter().find(is_faced));
            if !search.is_empty() {
                found.extend(matching(entries, search).into_iter().map(|at| &entries[at]));
            }
        }
        let placeholder = faced.map_or("Find a monster…", |monster| &monster.name);
        let attributes = [("name", "find-monster"), ("aria-label", "Find a monster"), ("placeholder", placeholder)];
        let mut choices: Vec<Html> = found.iter().take(SUGGESTIONS).map(|monster| self.face(monster)).collect();
        let remark = match found.len() {
            0 if !search.is_empty() => "None of that name.",
            0..=SUGGESTIONS => "",
            _ => "Type more to narrow it.",
        };
        choices.push(text_if_any("span", "help", remark));
        let first = found.first().map(|monster| Act::Face(monster.texts.clone()));
        let enter =
            self.send.filter_reform(move |event: KeyboardEvent| first.clone().filter(|_| event.key() == "Enter"));
        let enter = Callback::from(move |event| _ = enter.emit(event));
        let input = on(
            text_input(&attributes, search, self.drafting("find-monster")),
            yew::html::onkeydown::Wrapper::new(enter),
        );
        if lists.is_empty() {
            Html::default()
        } else {
            wrap("div", "picker", vec![input, group("found", "Monsters found", choices)])
        }
    }

    /// The column that the ranking is sorted by, and whether the worst come first.
    pub(super) fn sorting(&self) -> (usize, bool) {
        let usual = if let Work::Rank(ranking) = &self.work { ranking.usual_column() } else { 0 };
        self.sort.unwrap_or((usual, false))
    }

    pub(super) fn ranked(&self, ranking: &Ranking) -> Vec<usize> {
        let (column, is_reversed) = self.sorting();
        ranking.sorted(self.drafts.get("filter"), column, ranking.is_best_descending(column) != is_reversed)
    }

    fn ranking_table(&self, ranking: &Ranking, shown: &[usize]) -> Html {
        let (column, is_reversed) = self.sorting();
        let order = if ranking.is_best_descending(column) != is_reversed { "descending" } else { "ascending" };
        let heading = |(at, name)| {
            element(
                "th",
                &[("aria-sort", if at == column { order } else { "" })],
                vec![button("link", name, self.sends(Act::Sort(at)))],
            )
        };
        let row = |&at: &usize| {
            let cells = ranking.cells(at, false);
            let cells = cells[1..].iter().map(|cell| text("td", "", if cell.is_empty() { "–" } else { cell }));
            wrap(
                "tr",
                "",
                vec![element("th", &[("scope", "row")], vec![self.face(&ranking.monsters[at])]), list(cells.collect())],
            )
        };
        let parts = table_parts(
            ranking.header().into_iter().enumerate().map(heading).collect(),
            shown.iter().map(row).collect(),
        );
        scrolling("wide", "Monsters", wrap("table", "ranking", vec![parts]))
    }

    fn ranking_card(&self, view: &View, ranking: &Ranking) -> Html {
        let (game, ranked, is_done) = (view.state.game, self.ranked(ranking), ranking.progress() >= 1.0);
        let shown = &ranked[..ranked.len().min(PAGE * (1 + self.extra_pages))];
        let names: Vec<_> = self.lists(game).iter().map(|list| (list.name.clone(), list.name.clone())).collect();
        let fields = vec![
            labelled(
                "List",
                select(
                    &[("name", "list")],
                    &names,
                    self.list(game).map_or("", |list| &list.name),
                    self.drafting("list"),
                ),
            ),
            labelled("Search", text_input(&[("name", "filter")], self.drafts.get("filter"), self.drafting("filter"))),
        ];
        let export =
            |label, download| button_with(&[("disabled", flag(!is_done))], label, self.sends(Act::Download(download)));
        let actions = vec![
            if shown.len() < ranked.len() {
                button("", "Show more", self.sends(Act::MoreRows))
            } else {
                Html::default()
            },
            export("Export CSV", Download::Csv),
            export("Export wikitext", Download::Wikitext),
        ];
        let safety = game
            .planning
            .hunting
            .as_ref()
            .and_then(|hunting| hunting.safety.as_ref())
            .map_or("", |safety| safety.meaning);
        let help =
            "Showing {} of {}. Pick a name to see that fight. A dash means that an input is missing or wrong. {}";
        let parts = vec![
            wrap("div", "fields", fields),
            if is_done { Html::default() } else { progress("Ranking", ranking.progress()) },
            self.ranking_table(ranking, shown),
            text(
                "p",
                "help",
                &fill(help, &[&(shown.len() as i64), &(ranking.monsters.len() as i64), &safety], Notation::Plain),
            ),
            wrap("div", "actions", actions),
        ];
        card("Your build against each monster", parts)
    }

    fn import_card(&self) -> Html {
        let pasted = self.drafts.get("pasted");
        let oninput = self
            .drafting("pasted")
            .reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
        let area = html! { <textarea name="pasted" rows="4" spellcheck="false" wrap="off" value={pasted.to_owned()} {oninput} /> };
        let actions = match &self.import {
            Some((reader, ..)) => {
                vec![button("", "Stop", self.sends(Act::Stop)), progress("Reading", reader.progress())]
            }
            None => vec![
                button_with(
                    &[("disabled", flag(pasted.is_empty()))],
                    "Read what is pasted",
                    self.sends(Act::ReadPasted),
                ),
                self.file_button("Choose a file"),
                button("", "Get a template", self.sends(Act::Download(Download::Template))),
            ],
        };
        let help = "The game's monster table is not ours to ship, so bring your own: drop a CSV file here, or paste from \
                    a spreadsheet or a wiki table. It needs a row of headings, and it stays in this browser.";
        card(
            "Add a monster list",
            vec![text("p", "help sentences", help), labelled("Paste a table", area), wrap("div", "actions", actions)],
        )
    }

    pub(super) fn monsters(&self, view: &View) -> Vec<Html> {
        let ranking =
            if let Work::Rank(ranking) = &self.work { self.ranking_card(view, ranking) } else { Html::default() };
        vec![self.taking_drops(ranking), self.taking_drops(self.import_card())]
    }
}
