//! The full page: game tabs, the calculator, worked examples, and the address bar kept in step.

mod address;
mod examples;
mod storage;
mod toolbar;

use std::rc::Rc;

use gloo_events::EventListener;
use yew::prelude::*;

use super::calculator::Calculator;
use super::{tabs, text, wrap};
use crate::games::{GAMES, Game};
use crate::state::{Change, Memory, State};
use address::Address;
use examples::Examples;
use toolbar::Toolbar;

/// Takes over the page's `#app` element.
pub fn start() {
    if let Some(root) = web_sys::window().and_then(|window| window.document()?.get_element_by_id("app")) {
        yew::Renderer::<App>::with_root(root).render();
    }
}

pub enum Message {
    Change(Change),
    Switch(&'static Game),
    /// The address changed from outside: Back, Forward or a pasted link.
    Navigated,
}

pub struct App {
    state: Rc<State>,
    /// What was wrong with the link that was opened.
    problems: Vec<String>,
    /// Each game's state in this tab, which also serves where storage is blocked.
    visited: Memory,
    address: Address,
    on_change: Callback<Change>,
    _listener: Option<EventListener>,
}

impl App {
    fn follow_address(&mut self) {
        let (state, problems) = match self.address.read() {
            Some(link) => State::from_link(&link),
            None => (storage::memory().recall(None).unwrap_or_else(|| State::start(GAMES[0])), Vec::new()),
        };
        // A link with problems stays in the address bar, so that it can be mended.
        if problems.is_empty() {
            self.address.replace(state.to_link());
        }
        self.adopt(state, problems);
    }

    fn adopt(&mut self, state: State, problems: Vec<String>) {
        self.visited.remember(&state);
        storage::remember(&state);
        if let Some(document) = web_sys::window().and_then(|window| window.document()) {
            document.set_title(&[state.game.name, " · Combat Odds"].concat());
        }
        (self.state, self.problems) = (Rc::new(state), problems);
    }
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        let on_navigation = move |_: &Event| link.send_message(Message::Navigated);
        let mut app = Self {
            state: Rc::new(State::start(GAMES[0])),
            problems: Vec::new(),
            visited: Memory::default(),
            address: Address::default(),
            on_change: context.link().callback(Message::Change),
            _listener: web_sys::window().map(|window| EventListener::new(&window, "popstate", on_navigation)),
        };
        app.follow_address();
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let change = match message {
            Message::Change(change) => change,
            Message::Switch(game) => {
                let known = self.visited.recall(Some(game)).or_else(|| storage::memory().recall(Some(game)));
                Change::Open(known.unwrap_or_else(|| State::start(game)))
            }
            Message::Navigated => {
                self.follow_address();
                return true;
            }
        };
        let is_edit = matches!(change, Change::Type(..) | Change::Play(_));
        let state = self.state.changed(change);
        if state != *self.state {
            self.address.write(state.to_link(), is_edit);
            self.adopt(state, Vec::new());
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (game, on_change) = (self.state.game, &self.on_change);
        let tab = |&tab: &&'static Game| {
            (tab.short_name, tab == game, context.link().callback(move |_| Message::Switch(tab)))
        };
        let problems = self.problems.iter().map(|problem| text("p", "", problem));
        html! {
            <>
                <header class="masthead">
                    {wrap("h1", "", vec![text("span", "", "Combat Odds"), text("span", "unseen", &[": ", game.name].concat())])}
                    {tabs("games", "Games", GAMES.iter().map(tab).collect())}
                    <Toolbar state={self.state.clone()} on_change={on_change} />
                </header>
                <main>
                    <div class="problems" role="alert">{Html::from_iter(problems)}</div>
                    <Calculator state={self.state.clone()} on_change={on_change} />
                    <Examples {game} on_change={on_change} />
                </main>
                {wrap("footer", "", vec![
                    text("p", "", game.credit),
                    text("p", "", "Combat Odds is an unofficial fan tool, not connected with the makers of any of these games."),
                ])}
            </>
        }
    }
}
