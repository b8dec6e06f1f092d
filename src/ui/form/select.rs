//! A drop-down that shows exactly the value that it is given.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SelectProps {
    /// Each a value and its label.
    pub options: Vec<(String, String)>,
    pub value: String,
    pub on_pick: Callback<String>,
    #[prop_or_default]
    pub name: Option<AttrValue>,
    #[prop_or_default]
    pub is_invalid: bool,
    #[prop_or_default]
    pub described_by: Option<AttrValue>,
}

#[component]
pub fn Select(props: &SelectProps) -> Html {
    let node = use_node_ref();
    // Once a player has picked, the browser ignores the options' `selected` attribute.
    let (select, value) = (node.clone(), props.value.clone());
    use_effect(move || _ = select.cast::<HtmlSelectElement>().map(|select| select.set_value(&value)));
    let onchange = props.on_pick.reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().value());
    let options = props.options.iter().map(|(value, label)| html! { <option value={value.clone()}>{label}</option> });
    html! {
        <select ref={node} name={&props.name} {onchange} aria-describedby={&props.described_by}
            aria-invalid={props.is_invalid.then_some("true")}>
            {Html::from_iter(options)}
        </select>
    }
}
