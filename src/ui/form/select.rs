//! A drop-down that shows exactly the value that it is given.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::ui::{element, on, with_effect};

/// `options` are each a value and its label.
pub fn select(
    attributes: &[(&'static str, &str)],
    options: &[(String, String)],
    value: &str,
    on_pick: Callback<String>,
) -> Html {
    let option = |(value, label): &(String, String)| html! { <option value={value.clone()}>{label}</option> };
    let onchange = on_pick.reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().value());
    let select = on(
        element("select", attributes, options.iter().map(option).collect()),
        yew::html::onchange::Wrapper::new(onchange),
    );
    let value = value.to_owned();
    // Once a player has picked, the browser ignores the options' `selected` attribute.
    with_effect(select, Rc::new(move |node| node.unchecked_ref::<HtmlSelectElement>().set_value(&value)))
}
