//! Yew components. They hold no game rule: all that they show comes from a `State` and its `Report`.

mod app;
mod calculator;
mod charts;
mod form;
mod results;

use std::ops::Deref;
use std::rc::Rc;

pub use app::{App, start};
use yew::prelude::*;

use crate::input::Inputs;
use crate::report::Report;
use crate::state::{Change, State};

/// A state's inputs, and what follows from them.
pub struct Answer {
    pub inputs: Inputs,
    pub report: Report,
}

/// Compares by identity, so that passing an answer down costs nothing.
#[derive(Clone)]
pub struct SharedAnswer(Rc<Answer>);

impl PartialEq for SharedAnswer {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Deref for SharedAnswer {
    type Target = Answer;
    fn deref(&self) -> &Answer {
        &self.0
    }
}

/// What every part of a calculator is drawn from.
#[derive(Clone, PartialEq)]
pub struct View {
    pub state: Rc<State>,
    pub answer: SharedAnswer,
    pub on_change: Callback<Change>,
}

/// An element with a class and text. One function for the many such leaves keeps the download small.
fn text(tag: &'static str, class: &'static str, content: &str) -> Html {
    html! { <@{tag} class={class}>{content}</@> }
}

fn wrap(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    html! { <@{tag} class={class}>{Html::from_iter(children)}</@> }
}

/// As `text`, or nothing if there is none.
fn text_if_any(tag: &'static str, class: &'static str, content: &str) -> Html {
    if content.is_empty() { Html::default() } else { text(tag, class, content) }
}

fn button(class: &'static str, label: &str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" class={class} {onclick}>{label}</button> }
}

fn emits(on_change: &Callback<Change>, change: Change) -> Callback<MouseEvent> {
    on_change.reform(move |_| change.clone())
}

/// A row of buttons, one of which is the current place.
fn tabs(class: &'static str, label: &'static str, tabs: Vec<(&'static str, bool, Callback<MouseEvent>)>) -> Html {
    let tab = |(name, is_current, onclick): (&'static str, bool, _)| {
        html! { <button type="button" aria-current={is_current.then_some("true")} {onclick}>{name}</button> }
    };
    html! { <nav class={class} aria-label={label}>{Html::from_iter(tabs.into_iter().map(tab))}</nav> }
}
