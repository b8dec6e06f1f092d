//! The address bar and the history.

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;

/// Safari refuses a burst of history changes; one that it refused is tried again after this long.
const RETRY_MILLISECONDS: u32 = 10_000;

#[derive(Default)]
pub struct Address {
    /// Whether the current entry was made by editing, so that further edits can overwrite it.
    is_draft: bool,
    retry: Option<Timeout>,
}

fn put(link: &str, is_new_entry: bool) -> Option<()> {
    let (history, url) = (web_sys::window()?.history().ok()?, ["#", link].concat());
    if is_new_entry {
        history.push_state_with_url(&JsValue::NULL, "", Some(&url)).ok()
    } else {
        history.replace_state_with_url(&JsValue::NULL, "", Some(&url)).ok()
    }
}

impl Address {
    /// The link, if the address holds one.
    pub fn read(&mut self) -> Option<String> {
        *self = Self::default();
        web_sys::window()?.location().hash().ok().filter(|hash| hash.contains('='))
    }

    pub fn replace(&mut self, link: String) {
        self.put(link, false);
    }

    /// A run of edits shares one history entry; anything else gets its own.
    pub fn write(&mut self, link: String, is_edit: bool) {
        self.put(link, !(is_edit && self.is_draft));
        self.is_draft = is_edit;
    }

    fn put(&mut self, link: String, is_new_entry: bool) {
        let is_refused = put(&link, is_new_entry).is_none();
        self.retry = is_refused.then(|| Timeout::new(RETRY_MILLISECONDS, move || _ = put(&link, false)));
    }
}

/// The whole address of a link on this site.
pub fn absolute(link: &str) -> String {
    let here = web_sys::window().and_then(|window| window.location().href().ok()).unwrap_or_default();
    [here.split('#').next().unwrap_or_default(), "#", link].concat()
}

/// The address of the site's folder.
pub fn site() -> String {
    let mut here = absolute("");
    here.truncate(here.find(['?', '#']).unwrap_or(here.len()));
    here.truncate(here.rfind('/').map_or(0, |slash| slash + 1));
    here
}
