//! Buttons that copy text, and what came of the last.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use super::{App, Message};
use crate::ui::{button, element, list, text, wrap};

#[wasm_bindgen]
extern "C" {
    // There is no clipboard on a page that is not served securely.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
}

/// Calls `done` with whether the clipboard took the text.
pub fn copy(text: &str, done: Callback<bool>) {
    let written = write_text(text);
    yew::platform::spawn_local(async move {
        done.emit(match written {
            Ok(promise) => promise.await.is_ok(),
            Err(_) => false,
        });
    });
}

impl App {
    /// Where the browser would not copy the text, it is shown instead.
    pub(super) fn copy_button(&self, label: &str, content: &str) -> (Html, Html) {
        let outcome = self.copied.as_ref().filter(|copied| copied.0 == content).map(|copied| copied.1);
        let button = button(
            "",
            if outcome == Some(true) { "Copied ✓" } else { label },
            self.sends(Message::Copy(content.into())),
        );
        let field = element("input", &[("type", "text"), ("readonly", "true"), ("value", content)], Vec::new());
        let by_hand =
            wrap("label", "by-hand", vec![text("span", "", "The browser would not copy it. Copy it by hand:"), field]);
        (button, list((outcome == Some(false)).then_some(by_hand).into_iter().collect()))
    }
}
