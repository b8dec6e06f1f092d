//! Files in and out.

use wasm_bindgen::JsCast;
use web_sys::{Blob, FileList, HtmlElement, HtmlInputElement, Url};
use yew::html::{onchange, ondragover, ondrop};
use yew::prelude::*;

use super::{Act, Planner, Work};
use crate::api::decode_bytes;
use crate::export;
use crate::lists::{self, MOST_BYTES, TOO_LARGE};
use crate::state::{Saved, State};
use crate::ui::{element, on, text, wrap};

#[derive(Clone, Copy, PartialEq)]
pub enum Download {
    Template,
    Csv,
    Wikitext,
    Saved,
}

fn offer(name: &str, content: &str) -> Option<()> {
    let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&content.into())).ok()?;
    let (link, url) =
        (web_sys::window()?.document()?.create_element("a").ok()?, Url::create_object_url_with_blob(&blob).ok()?);
    link.set_attribute("href", &url).ok()?;
    link.set_attribute("download", name).ok()?;
    link.unchecked_ref::<HtmlElement>().click();
    Url::revoke_object_url(&url).ok()
}

fn read_first(files: Option<FileList>, send: &Callback<Act>) {
    let (Some(file), send) = (files.and_then(|files| files.get(0)), send.clone()) else { return };
    yew::platform::spawn_local(async move {
        let text = if file.size() > MOST_BYTES as f64 {
            Err(TOO_LARGE)
        } else {
            file.array_buffer()
                .await
                .map_err(|_| "The file could not be opened.")
                .and_then(|bytes| decode_bytes(&bytes))
        };
        send.emit(Act::Read(file.name(), text));
    });
}

impl Planner {
    pub(super) fn file_button(&self, label: &str) -> Html {
        let send = self.send.clone();
        let chosen = Callback::from(move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            read_first(input.files(), &send);
            // So that the same file can be chosen again, once it is mended.
            input.set_value("");
        });
        let input =
            on(element("input", &[("type", "file"), ("class", "unseen")], Vec::new()), onchange::Wrapper::new(chosen));
        wrap("label", "button", vec![text("span", "", label), input])
    }

    pub(super) fn taking_drops(&self, target: Html) -> Html {
        let send = self.send.clone();
        let dragged = Callback::from(move |event: DragEvent| {
            event.prevent_default();
            // Files are withheld until the drop.
            read_first(event.data_transfer().and_then(|transfer| transfer.files()), &send);
        });
        on(on(target, ondragover::Wrapper::new(dragged.clone())), ondrop::Wrapper::new(dragged))
    }

    pub(super) fn download(&self, download: Download, state: &State) {
        let id = state.game.id;
        let (name, content) = match (download, &self.work) {
            (Download::Csv, Work::Rank(ranking)) => {
                ([id, "-ranking.csv"], export::csv(&ranking.table(&self.ranked(ranking), true)))
            }
            (Download::Wikitext, Work::Rank(ranking)) => {
                ([id, "-ranking.txt"], export::wikitext(&ranking.table(&self.ranked(ranking), false)))
            }
            (Download::Saved, _) => (
                ["combat-odds", "-saved.txt"],
                Saved::write(&self.shelf.entries.iter().map(|entry| &entry.item).collect::<Vec<_>>()),
            ),
            _ => ([id, "-monsters.csv"], lists::template(state.game).unwrap_or_default()),
        };
        offer(&name.concat(), &content);
    }
}
