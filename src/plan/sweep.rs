//! One result over the values of one input, for every build.

use std::cmp::Ordering;

use super::{Axis, Job};
use crate::games::Game;
use crate::input::Inputs;
use crate::odds::{BigInt, Real};
use crate::report::{Line, Lines, Output};

const MOST_POINTS: u32 = 201;
const MOST_CROSSOVERS: usize = 6;

pub struct Sweep {
    game: &'static Game,
    builds: Vec<Inputs>,
    pub axis: Axis,
    lines: Lines,
    /// The points left to compute, next last: coarse first, so that the shape shows at once.
    left: Vec<usize>,
    /// The build that the next point has got to.
    build: usize,
}

/// The least of 1, 2, 5, 10, 20… that covers the span within the most points.
fn stride(span: &BigInt) -> BigInt {
    let mut stride = BigInt::from(1);
    for (times, over) in [(2u32, 1u32), (5, 2), (2, 1)].into_iter().cycle() {
        if &stride * (MOST_POINTS - 1) >= *span {
            break;
        }
        stride = stride * times / over;
    }
    stride
}

impl Sweep {
    pub fn new(
        game: &'static Game,
        named: Vec<(String, Inputs)>,
        axis: Axis,
        output: &'static Output,
        [first, last]: [BigInt; 2],
        mut marks: Vec<(Real, String)>,
    ) -> Self {
        let stride = stride(&(&last - &first));
        let (mut xs, mut place) = (Vec::new(), first);
        while place <= last {
            xs.push(axis.value(&place));
            place += &stride;
        }
        let (mut lines, mut builds) = (Vec::new(), Vec::new());
        let is_alone = named.len() == 1;
        for (name, inputs) in named {
            marks.extend(
                axis.present(&inputs).map(|value| (value, [if is_alone { "you" } else { &name }, " now"].concat())),
            );
            lines.push(Line { name: if is_alone { output.label.into() } else { name }, figures: vec![None; xs.len()] });
            builds.push(inputs);
        }
        let left =
            (0..256).rev().map(|at: u16| usize::from((at as u8).reverse_bits())).filter(|at| *at < xs.len()).collect();
        let is_stepped = stride == 1.into() && !axis.limits.takes_fractions;
        let lines = Lines { title: output.title(), output, axis: axis.field.label, xs, lines, is_stepped, marks };
        Self { game, builds, axis, lines, left, build: 0 }
    }

    /// As far as it has got.
    pub fn lines(&self) -> Lines {
        let mut lines = Lines { marks: Vec::new(), ..self.lines.clone() };
        let mut values =
            lines.lines.iter().flat_map(|line| &line.figures).filter_map(|figure| figure.as_ref()?.value.as_ref());
        lines.is_stepped |= values.all(|value| value.exact().is_some_and(|exact| exact.is_integer()));
        let shown = lines.xs.first()..=lines.xs.last();
        for (x, label) in
            self.lines.marks.iter().chain(&self.crossovers()).filter(|mark| shown.contains(&Some(&mark.0)))
        {
            let at = lines.marks.iter().take_while(|mark| mark.0 < *x).count();
            match lines.marks.get_mut(at).filter(|mark| mark.0 == *x) {
                Some(mark) => mark.1 += &["; ", label].concat(),
                None => lines.marks.insert(at, (x.clone(), label.clone())),
            }
        }
        lines
    }

    /// The first few points at which one build's line has crossed another's.
    fn crossovers(&self) -> Vec<(Real, String)> {
        let (Lines { lines, xs, output, .. }, mut found) = (&self.lines, Vec::new());
        let better = self.game.planning.better(output.key);
        for (at, one) in lines.iter().enumerate().filter(|_| self.left.is_empty()) {
            for other in &lines[at + 1..] {
                let mut before = Ordering::Equal;
                for (x, figures) in xs.iter().zip(one.figures.iter().zip(&other.figures)) {
                    let (Some(ours), Some(theirs)) = figures else { continue };
                    let order = ours.order(theirs);
                    if order.is_ne() && order == before.reverse() && found.len() < MOST_CROSSOVERS {
                        let (ahead, behind) =
                            if order == better.then(Ordering::Greater) { (one, other) } else { (other, one) };
                        found.push((x.clone(), [&ahead.name, " has overtaken ", &behind.name].concat()));
                    }
                    before = order.then(before);
                }
            }
        }
        found
    }
}

impl Job for Sweep {
    fn step(&mut self) {
        let (Some(&at), Some(inputs)) = (self.left.last(), self.builds.get(self.build)) else {
            return self.left.clear();
        };
        let figure = self.game.figure(&self.axis.moved(inputs, &self.lines.xs[at]), self.lines.output.key);
        self.lines.lines[self.build].figures[at] = figure;
        self.build = (self.build + 1) % self.builds.len();
        if self.build == 0 {
            self.left.pop();
        }
    }

    fn progress(&self) -> f64 {
        1.0 - self.left.len() as f64 / self.lines.xs.len().max(1) as f64
    }
}
