//! Plain elements. Every use of `html!` is compiled in full, so sharing these keeps the download small.

use yew::prelude::*;
use yew::virtual_dom::{AttributeOrProperty, Attributes, VTag};

fn holding(mut element: VTag, children: Vec<Html>) -> Html {
    if let Some(place) = element.children_mut() {
        *place = list(children);
    }
    element.into()
}

/// Empty values are left out.
pub fn element(tag: &'static str, attributes: &[(&'static str, &str)], children: Vec<Html>) -> Html {
    let mut element = VTag::new(tag);
    for &(name, value) in attributes.iter().filter(|attribute| !attribute.1.is_empty()) {
        element.add_attribute(name, value.to_owned());
    }
    holding(element, children)
}

pub fn list(children: Vec<Html>) -> Html {
    Html::from_iter(children)
}

/// Most elements have only a class, and this spares them the hash map that `element` builds.
pub fn wrap(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    let (mut element, class) =
        (VTag::new(tag), (!class.is_empty()).then(|| AttributeOrProperty::Attribute(class.into())));
    element.attributes = Attributes::Dynamic { keys: &["class"], values: Box::new([class]) };
    holding(element, children)
}

pub fn text(tag: &'static str, class: &'static str, content: &str) -> Html {
    wrap(tag, class, vec![content.into()])
}

/// As `text`, or nothing if there is none.
pub fn text_if_any(tag: &'static str, class: &'static str, content: &str) -> Html {
    if content.is_empty() { Html::default() } else { text(tag, class, content) }
}

/// The value of an attribute that is either `true` or absent.
pub fn flag(is_set: bool) -> &'static str {
    if is_set { "true" } else { "" }
}

/// Adds a listener to an element.
pub fn on(mut html: Html, listener: impl yew::virtual_dom::Listener + 'static) -> Html {
    fn add(html: &mut Html, listener: std::rc::Rc<dyn yew::virtual_dom::Listener>) {
        if let Html::VTag(tag) = html {
            std::rc::Rc::make_mut(tag).add_listener(listener);
        }
    }
    add(&mut html, std::rc::Rc::new(listener));
    html
}

pub fn button_with(attributes: &[(&'static str, &str)], label: &str, onclick: Callback<MouseEvent>) -> Html {
    let button = element("button", &[&[("type", "button")], attributes].concat(), vec![label.into()]);
    on(button, yew::html::onclick::Wrapper::new(onclick))
}

pub fn button(class: &'static str, label: &str, onclick: Callback<MouseEvent>) -> Html {
    button_with(&[("class", class)], label, onclick)
}

/// One of a row of buttons, of which one is the current place.
pub fn tab(label: &str, is_current: bool, onclick: Callback<MouseEvent>) -> Html {
    button_with(&[("aria-current", flag(is_current))], label, onclick)
}

/// A named group of controls.
pub fn group(class: &'static str, label: &str, children: Vec<Html>) -> Html {
    element("div", &[("class", class), ("role", "group"), ("aria-label", label)], children)
}

/// What can scroll must be within reach of the keyboard.
pub fn scrolling(class: &'static str, label: &str, content: Html) -> Html {
    element("div", &[("class", class), ("role", "group"), ("aria-label", label), ("tabindex", "0")], vec![content])
}

pub fn progress(label: &str, share: f64) -> Html {
    element(
        "progress",
        &[("max", "100"), ("value", &((share * 100.0) as usize).to_string()), ("aria-label", label)],
        vec![],
    )
}

pub fn paragraphs(class: &'static str, role: &str, lines: &[String]) -> Html {
    element("div", &[("class", class), ("role", role)], lines.iter().map(|line| text("p", "", line)).collect())
}

/// A table's head and body.
pub fn table_parts(header: Vec<Html>, rows: Vec<Html>) -> Html {
    list(vec![wrap("thead", "", vec![wrap("tr", "", header)]), wrap("tbody", "", rows)])
}
