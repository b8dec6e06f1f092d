//! The Embed dialog: what to paste into a page, and a preview.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, ShadowRootInit, ShadowRootMode};
use yew::prelude::*;

use super::{App, Message, address};
use crate::export::{Format, Sharing, results_table};
use crate::input::Owner;
use crate::report::Chart;
use crate::ui::embed::{Embed, EmbedProps};
use crate::ui::form::checkbox;
use crate::ui::{button, charts, element, group, list, on, scrolling, tab, text, with_effect, wrap};

const FORMATS: [(Format, &str, &str); 5] = [
    (Format::Template, "Wiki template", "For a MediaWiki that has the Combat odds template and gadget installed."),
    (Format::Html, "HTML", "For any page that can load a script. The script line is needed once."),
    (Format::Iframe, "Iframe", "For a page that allows frames. The script only makes the frame fit."),
    (Format::Wikitext, "Wikitext table", "Today's figures and a link back, for a wiki that allows no scripts."),
    (Format::Markdown, "Markdown table", "Today's figures and a link back, for a forum or a README."),
];

/// A shadow root keeps the preview's names and ids apart from the page's. It borrows the page's styles.
fn preview_root(host: &Element) -> Option<Element> {
    let (shadow, document) =
        (host.attach_shadow(&ShadowRootInit::new(ShadowRootMode::Open)).ok()?, host.owner_document()?);
    let root = document.create_element("div").ok()?;
    let mut next = document.query_selector("style").ok()?;
    while let Some(sibling) = next {
        if sibling.tag_name() == "STYLE" {
            shadow.append_child(&sibling.clone_node_with_deep(true).ok()?).ok()?;
        }
        next = sibling.next_element_sibling();
    }
    shadow.append_child(&root).ok()?;
    Some(root)
}

impl App {
    fn preview(&self, sharing: Sharing) -> Html {
        let (attributes, handle) = (sharing.attributes(&self.view.state), self.preview.clone());
        let mount = move |host: &Element| match preview_root(host) {
            Some(root) => {
                let props = EmbedProps { attributes: attributes.clone(), app: address::site(), on_share: None };
                let embed = yew::Renderer::<Embed>::with_root_and_props(root, props).render();
                handle.replace(Some(embed)).into_iter().for_each(AppHandle::destroy);
            }
            None => handle
                .borrow()
                .iter()
                .for_each(|embed| embed.send_message(crate::ui::embed::Message::Attributes(attributes.clone()))),
        };
        with_effect(wrap("div", "preview", Vec::new()), Rc::new(mount))
    }

    /// Closing it, rather than only removing it, gives the focus back to the button.
    pub(super) fn close_dialog(&self) -> Option<()> {
        self.preview.take().into_iter().for_each(AppHandle::destroy);
        web_sys::window()?.document()?.query_selector("dialog").ok()??.unchecked_ref::<HtmlDialogElement>().close();
        Some(())
    }

    pub(super) fn dialog(&self, sharing: Sharing) -> Html {
        let (state, report) = (&self.view.state, &self.view.answer.report);
        let choose = |sharing| self.sends(Message::Share(Some(sharing)));
        let formats = FORMATS
            .iter()
            .map(|&(format, name, _)| tab(name, format == sharing.format, choose(Sharing { format, ..sharing })));
        let option = |label: &str, is_on: bool, toggled: Sharing| {
            let tick = checkbox(&[], is_on, String::new(), &self.send.reform(move |_| Message::Share(Some(toggled))));
            wrap("div", "switch", vec![wrap("label", "", vec![text("span", "label", label), tick])])
        };
        let (options, preview) = if matches!(sharing.format, Format::Wikitext | Format::Markdown) {
            let table = charts::chart(&Chart::Table(results_table(state, report)), state.game.notation, Vec::new());
            (Vec::new(), scrolling("scroll", "Preview", table))
        } else {
            let options = [
                option(
                    "Lock the target's figures",
                    sharing.locks_target,
                    Sharing { locks_target: !sharing.locks_target, ..sharing },
                ),
                option(
                    "Include my stats, in place of each reader's",
                    sharing.has_hero,
                    Sharing { has_hero: !sharing.has_hero, ..sharing },
                ),
            ];
            let has_target = state.panel().fields().any(|field| field.owner == Owner::Target);
            (options[usize::from(!has_target)..].to_vec(), self.preview(sharing))
        };
        let code = sharing.text(state, report, &address::site());
        let (copy, by_hand) = self.copy_button("Copy", &code);
        let parts = vec![
            wrap(
                "div",
                "heading",
                vec![text("h2", "", "Embed this calculator"), button("", "Close", self.sends(Message::Share(None)))],
            ),
            group("tabs pills", "Format", formats.collect()),
            text("p", "help", FORMATS[sharing.format as usize].2),
            wrap("div", "", options),
            scrolling("code", "Text to paste", text("pre", "", &code)),
            list(vec![wrap("div", "actions", vec![copy]), by_hand]),
            text("h3", "label", "Preview"),
            preview,
        ];
        let dialog = element("dialog", &[("class", "card"), ("aria-label", "Embed this calculator")], parts);
        let dialog = on(dialog, yew::html::onclose::Wrapper::new(self.send.reform(|_| Message::Share(None))));
        with_effect(dialog, Rc::new(|dialog| _ = dialog.unchecked_ref::<HtmlDialogElement>().show_modal()))
    }
}
