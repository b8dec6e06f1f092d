//! Doing something to an element once it is drawn, for what attributes cannot say.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

#[derive(Properties)]
struct EffectProps {
    content: Html,
    effect: Rc<dyn Fn(&Element)>,
}

/// The player can change an element behind Yew's back, so every drawing counts as a change.
impl PartialEq for EffectProps {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

struct Effect(NodeRef);

impl Component for Effect {
    type Message = ();
    type Properties = EffectProps;

    fn create(_: &Context<Self>) -> Self {
        Self(NodeRef::default())
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let mut content = context.props().content.clone();
        if let Html::VTag(tag) = &mut content {
            Rc::make_mut(tag).node_ref = self.0.clone();
        }
        content
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        if let Some(element) = self.0.cast() {
            (context.props().effect)(&element);
        }
    }
}

/// Runs `effect` after each drawing of `content`, which is one element.
pub fn with_effect(content: Html, effect: Rc<dyn Fn(&Element)>) -> Html {
    html! { <Effect {content} {effect} /> }
}
