//! Copy link, Reset and the theme switch.

use std::rc::Rc;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{address, storage};
use crate::state::{Change, State};
use crate::ui::calculator::CalculatorProps;
use crate::ui::{button, emits};

#[wasm_bindgen]
extern "C" {
    // There is no clipboard on a page that is not served securely.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
}

fn switch_theme() -> Option<()> {
    let window = web_sys::window()?;
    let root = window.document()?.document_element()?;
    let system = if window.match_media("(prefers-color-scheme: dark)").ok()??.matches() { "dark" } else { "light" };
    let next = if root.get_attribute("data-theme").as_deref().unwrap_or(system) == "dark" { "light" } else { "dark" };
    storage::remember_theme((next != system).then_some(next));
    if next == system { root.remove_attribute("data-theme").ok() } else { root.set_attribute("data-theme", next).ok() }
}

#[component]
pub fn Toolbar(CalculatorProps { state, on_change }: &CalculatorProps) -> Html {
    // The state last offered to the clipboard, and whether it was taken.
    let copied = use_state(|| None::<(Rc<State>, bool)>);
    let outcome = copied.as_ref().filter(|(of, _)| of == state).map(|(_, was_copied)| *was_copied);
    let link = address::absolute(&state.to_link());
    let copy = {
        let (state, link) = (state.clone(), link.clone());
        Callback::from(move |_| {
            let (state, copied, written) = (state.clone(), copied.clone(), write_text(&link));
            yew::platform::spawn_local(async move {
                let was_copied = match written {
                    Ok(promise) => promise.await.is_ok(),
                    Err(_) => false,
                };
                copied.set(Some((state, was_copied)));
            });
        })
    };
    let select = |event: FocusEvent| _ = event.target_dyn_into::<HtmlInputElement>().map(|input| input.select());
    let mut start = State::start(state.game);
    start.show(state.panel().id);
    html! {
        <>
            <div class="tools">
                {button("", if outcome == Some(true) { "Copied ✓" } else { "Copy link" }, copy)}
                {button("", "Reset", emits(on_change, Change::Open(start)))}
                <button type="button" class="theme" aria-label="Switch between light and dark" onclick={|_| _ = switch_theme()} />
            </div>
            if outcome == Some(false) {
                <label class="by-hand">
                    {"The browser would not copy it. Here is the link:"}
                    <input readonly=true value={link} onfocus={select} />
                </label>
            }
        </>
    }
}
