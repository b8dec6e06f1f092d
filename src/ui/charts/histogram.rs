//! Damage as stacked bars.

use super::plot::{Plotted, SLOT, height};
use super::tone_class;
use crate::odds::{BigInt, Real};
use crate::report::{Chance, Histogram, Notation, Show, fill};

impl Plotted for Histogram {
    fn title(&self) -> &'static str {
        self.title
    }

    fn axis(&self) -> &'static str {
        "Damage"
    }

    fn slots(&self) -> usize {
        self.bins.len()
    }

    fn label(&self, slot: usize, notation: Notation) -> String {
        self.bins.get(slot).map(|bin| bin.span.0.show(notation)).unwrap_or_default()
    }

    /// The least round figure that clears the tallest bar.
    fn top(&self) -> Real {
        let heights = self.bins.iter().map(|bin| bin.chances.iter().map(Real::to_f64).sum::<f64>());
        let tallest = heights.fold(1e-80, f64::max) * (1.0 - 1e-9);
        let unit = |zeros: u32| Real::from(1) / BigInt::from(10).pow(zeros);
        let unit = (1..).map(unit).find(|unit| unit.to_f64() < tallest).unwrap_or(1.into());
        [2, 3, 4, 6, 8].into_iter().map(|times| &unit * times).find(|top| top.to_f64() >= tallest).unwrap_or(unit * 10)
    }

    fn series(&self) -> Vec<(&'static str, &'static str, String)> {
        let (top, mut floors) = (self.top().to_f64(), vec![0.0; self.bins.len()]);
        // A lone bar would otherwise fill the whole width.
        let gap = if self.bins.len() < 4 { 3 } else { 1 };
        let mut series = Vec::new();
        for (at, &(name, tone)) in self.series.iter().enumerate() {
            let mut bars = String::new();
            for (slot, (bin, floor)) in self.bins.iter().zip(&mut floors).enumerate() {
                let share = bin.chances.get(at).map_or(0.0, Real::to_f64) / top;
                if share > 0.0 {
                    // What can happen is always visible.
                    let (bottom, roof) = (height(*floor), height(*floor + share.max(0.008)));
                    bars += &format!("M{} {bottom}V{roof}h{}V{bottom}z", slot * SLOT + gap, SLOT - 2 * gap);
                    *floor += share;
                }
            }
            series.push((name, tone_class(tone), bars));
        }
        series
    }

    fn row(&self, slot: usize, notation: Notation) -> Vec<String> {
        let Some(bin) = self.bins.get(slot) else { return Vec::new() };
        std::iter::once(bin.span.show(notation))
            .chain(bin.chances.iter().map(|chance| Chance(chance).show(notation)))
            .collect()
    }

    fn remark(&self, notation: Notation) -> String {
        if self.nothing == 0 {
            String::new()
        } else {
            fill("Not drawn: {} deal no damage.", &[&Chance(&self.nothing)], notation)
        }
    }
}
