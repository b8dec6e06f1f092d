//! The handle through which `www/element/element.js` drives one calculator.

use wasm_bindgen::prelude::*;
use yew::{AppHandle, Callback, Renderer};

use super::{Embed, EmbedProps};

#[wasm_bindgen]
extern "C" {
    pub type Notify;
    #[wasm_bindgen(method, catch)]
    fn call(this: &Notify) -> Result<(), JsValue>;
}

#[wasm_bindgen]
pub struct Widget(AppHandle<Embed>);

fn paired(flat: Vec<String>) -> Vec<(String, String)> {
    flat.chunks_exact(2).map(|pair| (pair[0].clone(), pair[1].clone())).collect()
}

#[wasm_bindgen]
impl Widget {
    /// `attributes` are names and values in turn. `on_share` is called when the reader changes their own stats.
    #[wasm_bindgen(constructor)]
    pub fn new(root: web_sys::Element, attributes: Vec<String>, app: String, on_share: Notify) -> Self {
        let on_share = Some(Callback::from(move |()| _ = on_share.call()));
        Self(Renderer::with_root_and_props(root, EmbedProps { attributes: paired(attributes), app, on_share }).render())
    }

    /// Also takes up the reader's stats again.
    pub fn update(&self, attributes: Vec<String>) {
        self.0.send_message(super::Message::Attributes(paired(attributes)));
    }

    /// Drops all that it holds, ready for another element. Destroying it would leak: Yew never frees a root's listeners.
    pub fn clear(&self) {
        self.0.send_message(super::Message::Clear);
    }
}
