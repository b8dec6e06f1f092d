//! One field: its label, its control, and what there is to say about it.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::select::Select;
use super::sources;
use crate::input::{Choice, Field, Kind, Value};
use crate::report::Notation;
use crate::state::Change;
use crate::ui::{View, text, text_if_any, wrap};

pub fn field(view: &View, field: &'static Field) -> Html {
    let (inputs, key) = (&view.answer.inputs, field.key);
    let (typed, error) = (view.state.texts.get(key), view.answer.report.error(key));
    let idle = (view.state.game.not_in_use)(inputs, field);
    let (class, remark) = match (error, idle) {
        (Some(error), _) => ("remark error", error.to_owned()),
        (None, Some(reason)) if inputs.is_changed(field) => ("remark", ["Not in use: ", reason, "."].concat()),
        _ => ("remark", field.hint.to_owned()),
    };
    let remark_id = AttrValue::from([key, "-remark"].concat());
    let remark = html! { <p class={class} id={&remark_id}>{remark}</p> };
    let on_text = view.on_change.reform(move |text| Change::Type(key, text));
    let is_invalid = error.is_some();

    let (class, control) = match field.kind {
        Kind::Choice(choices) | Kind::NumberedChoice(choices) => {
            let (options, value) = options(choices, field, inputs.value(field).ok(), typed);
            (
                "field",
                html! { <Select name={key} {options} {value} {is_invalid} described_by={remark_id} on_pick={on_text} /> },
            )
        }
        Kind::Switch => {
            ("field switch", checkbox(key, inputs.switch(field) == Ok(true), "on".into(), String::new(), &on_text))
        }
        Kind::Sources(list) => return sources::picker(field, &list, typed, is_invalid, &on_text, remark),
        Kind::Number(_) | Kind::Range(_) | Kind::List(_) => {
            // A phone's number pad has no dash, semicolon or suffix.
            let is_plain = matches!(field.kind, Kind::Number(_)) && view.state.game.notation == Notation::Plain;
            let oninput = on_text.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
            let input = html! {
                <input type="text" name={key} value={typed.to_owned()} placeholder={field.default} {oninput}
                    inputmode={is_plain.then_some("decimal")} autocomplete="off" autocapitalize="off" spellcheck="false"
                    aria-invalid={is_invalid.then_some("true")} aria-describedby={remark_id} />
            };
            ("field", input)
        }
    };
    let badge = text_if_any("span", "badge", if field.is_assumed { "assumed" } else { "" });
    let label = wrap("label", "", vec![wrap("span", "label", vec![text("span", "", field.label), badge]), control]);
    html! { <div class={class} data-idle={idle.map(|_| "")}>{label}{remark}</div> }
}

pub fn checkbox(
    name: &'static str,
    checked: bool,
    when_on: String,
    when_off: String,
    on_text: &Callback<String>,
) -> Html {
    let onchange = on_text.reform(move |event: Event| {
        if event.target_unchecked_into::<HtmlInputElement>().checked() { when_on.clone() } else { when_off.clone() }
    });
    html! { <input type="checkbox" {name} {checked} {onchange} /> }
}

/// The choices and the one picked. A missing or unknown one is listed too, so that the control tells the truth.
fn options(choices: &[Choice], field: &Field, value: Option<Value>, typed: &str) -> (Vec<(String, String)>, String) {
    let mut options: Vec<(String, String)> = choices.iter().map(|&(key, label)| (key.into(), label.into())).collect();
    if let Some(Value::Choice(place)) = value {
        return (options, choices.get(place).map_or(field.default, |choice| choice.0).into());
    }
    options.insert(0, (typed.into(), if typed.is_empty() { "Choose…" } else { typed }.into()));
    (options, typed.into())
}
