//! The full page's state, and how messages change it. The address bar and the stored state are kept in step.

mod address;
mod copy;
mod dialog;
mod examples;
mod page;
mod theme;

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::embed::Embed;
use super::planner::{Act, Planner};
use super::{View, storage};
use crate::export::Sharing;
use crate::games::{GAMES, Game};
use crate::state::{Change, History, Memory, State};
use address::Address;

const STATE_KEY: &str = "combat-odds";

/// Takes over the page's `#app` element.
pub fn start() {
    if let Some(root) = web_sys::window().and_then(|window| window.document()?.get_element_by_id("app")) {
        yew::Renderer::<App>::with_root(root).render();
    }
}

#[derive(Clone)]
pub enum Message {
    Change(Change),
    Switch(&'static Game),
    /// The address changed from outside: Back, Forward or a pasted link.
    Navigated,
    Plan(Act),
    /// Time for the planner's next slice of work.
    Work,
    Theme,
    Copy(String),
    Copied(String, bool),
    /// Opens the Embed dialog with these choices, or closes it.
    Share(Option<Sharing>),
}

pub struct App {
    view: View,
    /// What was wrong with the link that was opened.
    problems: Vec<String>,
    /// Each game's state in this tab, which also serves where storage is blocked.
    visited: Memory,
    address: Address,
    history: History,
    planner: Planner,
    examples: examples::Examples,
    next_slice: Option<Timeout>,
    /// The text last offered to the clipboard, and whether it was taken.
    copied: Option<(String, bool)>,
    sharing: Option<Sharing>,
    preview: Rc<RefCell<Option<AppHandle<Embed>>>>,
    send: Callback<Message>,
    _listeners: Vec<EventListener>,
}

impl App {
    fn sends(&self, message: Message) -> Callback<MouseEvent> {
        self.send.reform(move |_| message.clone())
    }

    fn follow_address(&mut self) {
        let (state, problems) = match self.address.read() {
            Some(link) => State::from_link(&link),
            None => (storage::memory(STATE_KEY).recall(None).unwrap_or_else(|| State::start(GAMES[0])), Vec::new()),
        };
        // A link with problems stays in the address bar, so that it can be mended.
        if problems.is_empty() {
            self.address.replace(state.to_link());
        }
        self.history = History::default();
        self.adopt(state, problems);
    }

    fn adopt(&mut self, state: State, problems: Vec<String>) {
        self.visited.remember(&state);
        storage::remember(STATE_KEY, &state);
        if let Some(document) = web_sys::window().and_then(|window| window.document()) {
            document.set_title(&[state.game.name, " · Combat Odds"].concat());
        }
        self.planner.follow(&state);
        self.view.follow(state);
        self.problems = problems;
    }

    /// Changes that come together make one step in the browser's history.
    fn go(&mut self, state: State, is_edit: bool) {
        if state != *self.view.state {
            self.address.write(state.to_link(), is_edit);
            self.adopt(state, Vec::new());
        }
    }

    fn change(&mut self, changes: Vec<Change>) {
        let Some(first) = changes.first() else { return };
        let is_edit = first.is_edit();
        self.history.record(&self.view.state, first);
        self.go(changes.into_iter().fold((*self.view.state).clone(), |state, change| state.changed(change)), is_edit);
    }

    /// The state of a game, as it was left.
    fn recall(&self, game: &'static Game) -> State {
        let known = self.visited.recall(Some(game)).or_else(|| storage::memory(STATE_KEY).recall(Some(game)));
        known.unwrap_or_else(|| State::start(game))
    }

    fn keep_working(&mut self) {
        let send = self.send.clone();
        self.next_slice = self.planner.is_busy().then(|| Timeout::new(0, move || send.emit(Message::Work)));
    }
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(|message: Message| message);
        let listen = |(event, message): (&'static str, Message)| {
            let send = send.clone();
            Some(EventListener::new(web_sys::window()?.as_ref(), event, move |_| send.emit(message.clone())))
        };
        let listeners = [("popstate", Message::Navigated), ("storage", Message::Plan(Act::Reload))];
        let mut app = Self {
            view: View::new(State::new(GAMES[0], Default::default()), send.reform(Message::Change)),
            problems: Vec::new(),
            visited: Memory::default(),
            address: Address::default(),
            history: History::default(),
            planner: Planner::new(send.reform(Message::Plan)),
            examples: Default::default(),
            next_slice: None,
            copied: None,
            sharing: None,
            preview: Rc::default(),
            _listeners: listeners.into_iter().filter_map(listen).collect(),
            send,
        };
        app.follow_address();
        app.keep_working();
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let mut is_worth_drawing = true;
        match message {
            Message::Change(change) => self.change(vec![change]),
            Message::Switch(game) => {
                self.history = History::default();
                self.go(self.recall(game), false);
            }
            Message::Navigated => self.follow_address(),
            Message::Plan(Act::Undo) => _ = self.history.undo(&self.view.state).map(|state| self.go(state, false)),
            Message::Plan(act) => {
                let changes = self.planner.act(act, &self.view.state);
                self.change(changes);
            }
            Message::Work => is_worth_drawing = self.planner.work(&self.view.state),
            Message::Theme => _ = theme::switch(),
            Message::Copy(text) => {
                copy::copy(&text.clone(), self.send.reform(move |is_copied| Message::Copied(text.clone(), is_copied)))
            }
            Message::Copied(text, is_copied) => self.copied = Some((text, is_copied)),
            Message::Share(sharing) => {
                if sharing.is_none() {
                    self.close_dialog();
                }
                self.sharing = sharing;
            }
        }
        self.keep_working();
        is_worth_drawing
    }

    fn view(&self, _: &Context<Self>) -> Html {
        self.page()
    }
}
