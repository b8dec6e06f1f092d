//! The JavaScript functions. `docs/links-and-api.md` describes what they take and give.

mod calculate;
mod monsters;

pub use monsters::decode_bytes;
use serde::Serialize;
use wasm_bindgen::JsValue;

use crate::games::{self, Game};

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Serialises as an object, in order.
struct Keyed<'a, T>(Vec<(&'a str, T)>);

impl<T: Serialize> Serialize for Keyed<'_, T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

/// Always `Ok`. Node 20 aborts if it has inlined a wasm call that returns one object, and must undo that during the
/// call. It does not inline one that returns a `Result`.
type Returned = Result<JsValue, JsValue>;

fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}

fn game_of(id: &JsValue) -> Option<&'static Game> {
    games::find(&id.as_string()?)
}
