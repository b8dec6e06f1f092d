//! A panel's inputs: the main ones, then groups that fold away.

mod control;
mod select;
mod sources;

use yew::prelude::*;

use super::{View, text, text_if_any, wrap};
use crate::games::{Group, Presets};
use crate::input::{Field, Kind, Sources, Texts, Value};
use crate::state::Change;
use select::Select;

pub fn groups(view: &View) -> Vec<Html> {
    let Some((main, rest)) = view.state.panel().groups.split_first() else { return Vec::new() };
    let folds = rest.iter().map(|group| fold(view, group)).collect();
    vec![
        wrap("section", "card main", vec![text("h2", "unseen", main.title), contents(view, main)]),
        if rest.is_empty() { Html::default() } else { wrap("div", "card folds", folds) },
    ]
}

fn contents(view: &View, group: &'static Group) -> Html {
    let presets = group.presets.iter().map(|presets| preset_picker(view, presets));
    let fields = presets.chain(group.fields.iter().map(|field| control::field(view, field))).collect();
    Html::from_iter([wrap("div", "fields", fields), text_if_any("p", "help", group.help)])
}

/// Shows the preset that the inputs match, if any.
fn preset_picker(view: &View, presets: &'static Presets) -> Html {
    let mut options = vec![(String::new(), "Choose…".to_owned())];
    options.extend((presets.options)().into_iter().map(|(name, change)| (change, name)));
    let matches =
        |change: &&String| Texts::default().with(change).iter().all(|(key, text)| view.state.texts.get(key) == text);
    let value = options[1..].iter().map(|(change, _)| change).find(matches).cloned().unwrap_or_default();
    let select = html! { <Select {options} {value} on_pick={view.on_change.reform(Change::Set)} /> };
    wrap("label", "field preset", vec![text("span", "label", presets.label), select])
}

/// How a folded group mentions a field that is in effect or wrong.
fn chip(view: &View, field: &'static Field) -> Option<Html> {
    let (inputs, typed) = (&view.answer.inputs, view.state.texts.get(field.key));
    if view.answer.report.error(field.key).is_some() {
        return Some(text("span", "chip wrong", &["Check ", field.label].concat()));
    }
    if !inputs.is_changed(field) || (view.state.game.not_in_use)(inputs, field).is_some() {
        return None;
    }
    let words = match (field.kind, inputs.value(field)) {
        (Kind::Switch, _) => field.label.into(),
        (Kind::Sources(_), _) => Sources::keys(typed).join(", ").replace('-', " "),
        (Kind::Choice(choices), Ok(Value::Choice(place))) => [field.label, ": ", choices.get(place)?.1].concat(),
        _ => [field.label, ": ", typed].concat(),
    };
    Some(text("span", "chip", &words))
}

fn fold(view: &View, group: &'static Group) -> Html {
    let chips = group.fields.iter().filter_map(|field| chip(view, field)).collect();
    let summary = wrap("summary", "", vec![text("span", "title", group.title), wrap("span", "chips", chips)]);
    let has_error = group.fields.iter().any(|field| view.answer.report.error(field.key).is_some());
    html! { <Fold {has_error} content={Html::from_iter([summary, contents(view, group)])} /> }
}

#[derive(PartialEq, Properties)]
struct FoldProps {
    has_error: bool,
    content: Html,
}

/// Opens itself to show an error, but only the player closes it.
#[component]
fn Fold(FoldProps { has_error, content }: &FoldProps) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), *has_error), |(node, has_error)| {
        if let Some(details) = node.cast::<web_sys::Element>().filter(|_| *has_error) {
            _ = details.set_attribute("open", "");
        }
    });
    html! { <details class="fold" ref={node}>{content.clone()}</details> }
}
