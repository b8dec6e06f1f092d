//! The places to go from the first screen, and the long work that they do between keystrokes.

mod builds;
mod controls;
mod files;
mod graph;
mod import;
mod monsters;
mod saved;
mod shelf;
mod solve;

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::{
    SLICE_MILLISECONDS, SLICES_PER_DRAWING, View, charts, element, list, paragraphs, results, tab, text, with_effect,
    wrap,
};
use crate::games::Game;
use crate::input::Texts;
use crate::lists::ListReader;
use crate::plan::{Comparison, Fault, Job, Ranking, Settings, Solver, Sweep, next_points};
use crate::report::Chart;
use crate::state::{Change, Saved, State};
use shelf::Shelf;

const VIEWS: [(&str, &str); 6] = [
    ("", "Results"),
    ("compare", "Compare"),
    ("graph", "Graph"),
    ("goal", "What do I need?"),
    ("monsters", "Monsters"),
    ("saved", "Saved"),
];

/// What the player does here that is no part of a link.
#[derive(Clone)]
pub enum Act {
    Undo,
    Stop,
    /// Text typed in one of the planner's own boxes.
    Draft(&'static str, String),
    Sort(usize),
    MoreRows,
    Face(Texts),
    Download(files::Download),
    ReadPasted,
    /// A file's name, and its text or why it has none.
    Read(String, Result<String, &'static str>),
    Save(Saved),
    Forget(Saved),
    /// Another tab has changed the storage.
    Reload,
}

#[derive(Default)]
enum Work {
    #[default]
    Nothing,
    Compare(Comparison),
    Graph(Result<Sweep, Fault>),
    Goal(Result<Box<Solver>, Fault>),
    Rank(Ranking),
}

#[derive(Default)]
pub struct Planner {
    work: Work,
    is_stopped: bool,
    slices: u32,
    /// A list being read, for which game, and its name.
    import: Option<(ListReader, &'static Game, String)>,
    shelf: Shelf,
    /// The last thing deleted from the shelf.
    forgotten: Option<Saved>,
    drafts: Texts,
    /// A column of the ranking, and whether its order is reversed.
    sort: Option<(usize, bool)>,
    extra_pages: usize,
    /// What came of the last save or import.
    notices: Vec<String>,
    has_news: Rc<Cell<bool>>,
    /// The last list, if some of its rows were refused. Its mended version replaces it.
    flawed: Option<(String, Saved)>,
    /// The game and the view.
    place: (&'static str, String),
    send: Callback<Act>,
}

impl Planner {
    pub fn new(send: Callback<Act>) -> Self {
        let mut planner = Self { send, ..Self::default() };
        planner.shelf.reload();
        planner
    }

    fn sends(&self, act: Act) -> Callback<MouseEvent> {
        self.send.reform(move |_| act.clone())
    }

    fn drafting(&self, key: &'static str) -> Callback<String> {
        self.send.reform(move |text| Act::Draft(key, text))
    }

    /// Starts the work for a new state.
    pub fn follow(&mut self, state: &State) {
        let place = (state.game.id, state.plan.get("view").to_owned());
        if place != self.place {
            (self.place, self.notices, self.sort, self.extra_pages) = (place, Vec::new(), None, 0);
        }
        let settings = Settings::new(state);
        self.work = match (state.plan.get("view"), &self.work) {
            ("compare", Work::Compare(earlier)) => Work::Compare(Comparison::new(state, earlier)),
            ("compare", _) => Work::Compare(Comparison::new(state, &Comparison::default())),
            ("graph", _) => Work::Graph(settings.sweep()),
            ("goal", _) => Work::Goal(settings.solver().map(Box::new)),
            ("monsters", _) => {
                let ranking =
                    self.list(state.game).and_then(|list| Ranking::new(state.game, &state.texts, list.entries.clone()));
                ranking.map_or(Work::Nothing, Work::Rank)
            }
            _ => Work::Nothing,
        };
        self.is_stopped = false;
        // Most work fits in one slice, and is then never drawn half done.
        self.advance();
    }

    fn job(&mut self) -> Option<&mut dyn Job> {
        let job: &mut dyn Job = match (&mut self.import, &mut self.work) {
            (Some((reader, ..)), _) => reader,
            _ if self.is_stopped => return None,
            (_, Work::Graph(Ok(sweep))) => sweep,
            (_, Work::Goal(Ok(solver))) => &mut **solver,
            (_, Work::Rank(ranking)) => ranking,
            _ => return None,
        };
        (job.progress() < 1.0).then_some(job)
    }

    pub fn is_busy(&mut self) -> bool {
        self.import.is_some() || self.job().is_some()
    }

    fn advance(&mut self) {
        let deadline = js_sys::Date::now() + SLICE_MILLISECONDS;
        while let Some(job) = self.job().filter(|_| js_sys::Date::now() < deadline) {
            job.step();
        }
    }

    /// Does one slice. Returns whether it is time to draw.
    pub fn work(&mut self, state: &State) -> bool {
        self.advance();
        if let Some((reader, game, name)) = self.import.take_if(|import| import.0.progress() >= 1.0) {
            self.keep_list(reader, game, name);
            self.follow(state);
        }
        self.slices += 1;
        self.slices.is_multiple_of(SLICES_PER_DRAWING) || !self.is_busy()
    }

    /// Returns what it changes in the state.
    pub fn act(&mut self, act: Act, state: &State) -> Vec<Change> {
        let list = self.list(state.game).map(|list| list.entries.as_ptr());
        match act {
            Act::Undo => {}
            Act::Stop => self.is_stopped = self.import.take().is_none(),
            Act::Draft(key, text) => self.drafts.set(key, &text),
            Act::Sort(column) => self.sort = Some((column, self.sorting() == (column, false))),
            Act::MoreRows => self.extra_pages += 1,
            Act::Face(monster) => {
                self.drafts.set("find-monster", "");
                go_to_headline();
                let leave = (state.plan.get("view") == "monsters").then(|| Change::Plan("view", String::new()));
                return [Change::Face(monster)].into_iter().chain(leave).collect();
            }
            Act::Download(download) => self.download(download, state),
            Act::ReadPasted => self.read(state, "Pasted list", Ok(self.drafts.get("pasted").into())),
            Act::Read(name, text) => self.read(state, &name, text),
            Act::Save(item) => {
                (self.notices, self.forgotten) = (self.shelf.keep(item).err().into_iter().collect(), None);
                self.has_news.set(!self.notices.is_empty());
            }
            Act::Forget(item) => {
                self.shelf.forget(&item);
                (self.notices, self.forgotten) = (Vec::new(), Some(item));
            }
            Act::Reload => self.shelf.reload(),
        }
        if list != self.list(state.game).map(|list| list.entries.as_ptr()) {
            self.follow(state);
        }
        Vec::new()
    }

    /// The switch between builds and the monster picker, once there is something to pick.
    pub fn above_inputs(&self, view: &View) -> Html {
        list(vec![builds::switcher(view), self.picker(view)])
    }

    /// The button that caused a notice can be a long table away, so each new one scrolls into view.
    fn notice_board(&self) -> Html {
        let is_new = self.has_news.clone();
        let reveal = move |board: &web_sys::Element| _ = is_new.take().then(|| board.scroll_into_view());
        with_effect(paragraphs("problems", "alert", &self.notices), Rc::new(reveal))
    }

    pub fn places(&self, view: &View, can_undo: bool) -> Vec<Html> {
        let (state, current) = (&view.state, view.state.plan.get("view"));
        let views = VIEWS.iter().filter(|(id, _)| *id != "monsters" || state.game.planning.hunting.is_some());
        let tabs = views.map(|&(id, name)| tab(name, id == current, view.emits(Change::Plan("view", id.into()))));
        let cards = match (current, &self.work) {
            (_, Work::Compare(comparison)) => self.compare(view, comparison, can_undo),
            (_, Work::Graph(sweep)) => vec![graph::place(view, sweep)],
            (_, Work::Goal(solver)) => vec![self.solve(view, solver)],
            ("monsters", _) if state.game.planning.hunting.is_some() => self.monsters(view),
            ("saved", _) => vec![self.saved(view)],
            _ => [results::cards(view), vec![next_point(view).unwrap_or_default()]].concat(),
        };
        vec![
            element("nav", &[("class", "tabs views"), ("aria-label", "Views")], tabs.collect()),
            self.notice_board(),
            list(cards),
        ]
    }
}

/// The button that was pressed is about to go, and the focus with it.
fn go_to_headline() -> Option<()> {
    let window = web_sys::window()?;
    window.document()?.query_selector(".headline").ok()??.unchecked_ref::<web_sys::HtmlElement>().focus().ok()?;
    window.scroll_to_with_x_and_y(0.0, 0.0);
    Some(())
}

fn card(title: &str, mut parts: Vec<Html>) -> Html {
    parts.insert(0, text("h2", "", title));
    wrap("section", "card", parts)
}

fn next_point(view: &View) -> Option<Html> {
    let (table, sentences) = next_points(&view.state, &view.answer.inputs)?;
    let table =
        (!table.rows.is_empty()).then(|| charts::chart(&Chart::Table(table), view.state.game.notation, Vec::new()));
    Some(card("Your next point", vec![text("p", "sentences", &sentences), table.unwrap_or_default()]))
}
