//! Axes, a cursor that pointer and keys both move, and the table behind a chart.

use yew::prelude::*;

use super::curve::Cumulative;
use super::{percent, swatch, table};
use crate::odds::Real;
use crate::report::{Bonus, Chart, Notation, Show, Table};
use crate::ui::{text, wrap};

/// Marks are drawn in a box of `SLOT` units for each slot, by `HEIGHT`, and stretched to fit.
pub const SLOT: usize = 10;
pub const HEIGHT: usize = 1000;

/// Chances over a row of equally wide slots.
pub trait Plotted {
    fn title(&self) -> &'static str;
    fn axis(&self) -> &'static str;
    fn slots(&self) -> usize;
    fn label(&self, slot: usize, notation: Notation) -> String;
    /// The chance at the top of the axis.
    fn top(&self) -> Real;
    /// Each a name, a class and an SVG path.
    fn series(&self) -> Vec<(&'static str, &'static str, String)>;
    /// What the slot stands for, then its chance in each series.
    fn row(&self, slot: usize, notation: Notation) -> Vec<String>;
    /// Shown until a slot is picked.
    fn remark(&self, notation: Notation) -> String;
}

/// The vertical coordinate of a share of the axis.
pub fn height(share: f64) -> usize {
    HEIGHT - (share.clamp(0.0, 1.0) * HEIGHT as f64 + 0.5) as usize
}

#[derive(PartialEq, Properties)]
pub struct PlotProps {
    pub chart: Chart,
    pub notation: Notation,
    pub rolled: Vec<f64>,
}

#[component]
pub fn Plot(PlotProps { chart, notation, rolled }: &PlotProps) -> Html {
    // The picked slot, and whether the table is open: it is built only then, to keep typing quick.
    let state = use_state_eq(|| (None::<usize>, false));
    let plotted: &dyn Plotted = match chart {
        Chart::Histogram(histogram) => histogram,
        Chart::Curve(curve) => &Cumulative { curve, rolled },
        _ => return Html::default(),
    };
    let (slots, series, notation) = (plotted.slots().max(1), plotted.series(), *notation);
    let (picked, is_tabled) = (state.0.map(|slot| slot.min(slots - 1)), state.1);
    let header: Vec<&str> = std::iter::once(plotted.axis()).chain(series.iter().map(|series| series.0)).collect();
    let reading = picked.map_or_else(
        || plotted.remark(notation),
        |slot| {
            header
                .iter()
                .zip(plotted.row(slot, notation))
                .map(|(name, value)| [name, ": ", &value].concat())
                .collect::<Vec<_>>()
                .join(" · ")
        },
    );

    let setter = state.setter();
    let pick = Callback::from(move |slot: Option<usize>| setter.set((slot, is_tabled)));
    let point = pick.reform(move |event: PointerEvent| {
        let bounds = event.target_dyn_into::<web_sys::Element>()?.get_bounding_client_rect();
        Some(((f64::from(event.client_x()) - bounds.left()) / bounds.width() * slots as f64) as usize)
    });
    let onkeydown = pick.reform(move |event: KeyboardEvent| {
        let at = picked.unwrap_or(0);
        let slot = match event.key().as_str() {
            "ArrowLeft" | "ArrowDown" => at.saturating_sub(1),
            "ArrowRight" | "ArrowUp" => at + 1,
            "Home" => 0,
            "End" => slots - 1,
            _ => return picked,
        };
        event.prevent_default();
        Some(slot)
    });
    // A finger leaves as soon as it lifts, and the reading should stay.
    let onpointerleave = pick.reform(move |event: PointerEvent| picked.filter(|_| event.pointer_type() != "mouse"));
    let ontoggle = move |event: Event| {
        state.set((
            picked,
            event.target_dyn_into::<web_sys::Element>().is_some_and(|details| details.has_attribute("open")),
        ));
    };
    let behind = is_tabled.then(|| {
        let rows = (0..plotted.slots()).map(|slot| plotted.row(slot, notation)).collect();
        let table = table::table(&Table { rows, ..Table::new(plotted.title(), &header) });
        html! { <div class="scroll" tabindex="0" role="group" aria-label={plotted.title()}>{table}</div> }
    });
    let keys = series
        .iter()
        .filter(|_| series.len() > 1)
        .map(|(name, class, _)| wrap("span", "", vec![swatch(class), text("span", "", name)]));

    html! {
        <figure class="plot">
            {wrap("figcaption", "", vec![text("span", "", plotted.title()), wrap("span", "legend", keys.collect())])}
            <div class="area" role="slider" tabindex="0" aria-label={plotted.title()} aria-valuemin="0"
                aria-valuemax={(slots - 1).to_string()} aria-valuenow={picked.unwrap_or(0).to_string()} aria-valuetext={reading.clone()}
                onpointermove={&point} onpointerdown={point} {onpointerleave} {onkeydown}
                onfocus={pick.reform(move |_| picked.or(Some(slots / 2)))} onblur={pick.reform(|_| None)}>
                {drawing(plotted, series, picked, notation)}
            </div>
            {text("p", "reading", &reading)}
            <details {ontoggle}>{text("summary", "", "As a table")}{behind}</details>
        </figure>
    }
}

fn label(class: &'static str, x: f64, y: f64, content: &str) -> Html {
    html! { <text class={class} x={percent(x)} y={percent(y)}>{content}</text> }
}

fn path(class: &'static str, d: String) -> Html {
    html! { <path class={class} {d} /> }
}

fn drawing(
    plotted: &dyn Plotted,
    series: Vec<(&str, &'static str, String)>,
    picked: Option<usize>,
    notation: Notation,
) -> Html {
    let (slots, top) = (plotted.slots().max(1), plotted.top());
    let width = slots * SLOT;
    let mut marks = vec![path("rules", format!("M0 0H{width}M0 {}H{width}M0 {HEIGHT}H{width}", HEIGHT / 2))];
    marks.extend(series.into_iter().map(|(_, class, d)| path(class, d)));
    marks.extend(picked.map(|slot| path("cursor", format!("M{} 0V{HEIGHT}", slot * SLOT + SLOT / 2))));

    let mut labels = vec![label("axis", 0.5, 1.0, plotted.axis())];
    labels
        .extend((0..3).map(|half| label("y", 0.0, 1.0 - half as f64 / 2.0, &Bonus(&(&top * half / 2)).show(notation))));
    let last = plotted.label(slots - 1, notation);
    let step = slots.div_ceil(if last.len() > 5 { 3 } else { 5 });
    for slot in ((slots - 1) % step / 2..slots).step_by(step) {
        labels.push(label("x", (slot as f64 + 0.5) / slots as f64, 1.0, &plotted.label(slot, notation)));
    }
    html! {
        <svg aria-hidden="true">
            <svg viewBox={format!("0 0 {width} {HEIGHT}")} preserveAspectRatio="none">{Html::from_iter(marks)}</svg>
            {Html::from_iter(labels)}
        </svg>
    }
}
