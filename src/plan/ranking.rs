//! One build against every monster of a list.

use std::cmp::Ordering;
use std::rc::Rc;

use super::{Goal, Job};
use crate::games::{Game, Hunting};
use crate::input::{Named, Texts};
use crate::odds::Real;
use crate::report::{Figure, Show, Table, Unit, decimal};

/// The inputs with this monster as the target.
pub fn against(game: &Game, texts: &Texts, monster: &Texts) -> Texts {
    let mut texts = texts.clone();
    game.planning.hunting.iter().flat_map(|hunting| hunting.monster).for_each(|field| texts.set(field.key, ""));
    texts.and(monster)
}

pub struct Ranking {
    game: &'static Game,
    hunting: &'static Hunting,
    texts: Texts,
    pub monsters: Rc<[Named]>,
    /// For each monster done so far: its columns, then the chance that decides whether it is safe.
    rows: Vec<Vec<Option<Figure>>>,
    /// The same as floats, because sorting looks at each many times.
    sizes: Vec<Vec<Option<f64>>>,
}

impl Ranking {
    /// `None` if the game has no monsters.
    pub fn new(game: &'static Game, texts: &Texts, monsters: Rc<[Named]>) -> Option<Self> {
        let hunting = game.planning.hunting.as_ref()?;
        let texts = Texts::default().with(hunting.safety.as_ref().map_or("", |safety| safety.unless_given)).and(texts);
        Some(Self { game, hunting, texts, monsters, rows: Vec::new(), sizes: Vec::new() })
    }

    fn keys(&self) -> Vec<&'static str> {
        let columns = self.hunting.columns.iter().map(|column| column.1);
        columns.chain(self.hunting.safety.as_ref().map(|safety| safety.result)).collect()
    }

    pub fn header(&self) -> Vec<&'static str> {
        let columns = self.hunting.columns.iter().map(|column| column.0);
        ["Monster"].into_iter().chain(columns).chain(self.hunting.safety.as_ref().map(|_| "Safe")).collect()
    }

    /// The column that it opens sorted by: the last that the list has figures for.
    pub fn usual_column(&self) -> usize {
        (1..=self.hunting.columns.len())
            .rfind(|column| self.rows.iter().any(|row| row[column - 1].is_some()))
            .unwrap_or(0)
    }

    /// Whether a column's best figures are its highest.
    pub fn is_best_descending(&self, column: usize) -> bool {
        column > 0 && self.keys().get(column - 1).is_some_and(|key| self.game.planning.better(key).is_gt())
    }

    /// The places of the monsters done so far whose names hold `search`. Those without a figure come last.
    pub fn sorted(&self, search: &str, column: usize, is_descending: bool) -> Vec<usize> {
        let order = |a: usize, b: usize| {
            let order = match column.checked_sub(1).map(|at| [a, b].map(|row| *self.sizes[row].get(at)?)) {
                None => {
                    let letters = |at: usize| self.monsters[at].name.bytes().map(|letter| letter.to_ascii_lowercase());
                    letters(a).cmp(letters(b))
                }
                Some([Some(a), Some(b)]) => a.total_cmp(&b),
                Some([a, b]) => return a.is_none().cmp(&b.is_none()),
            };
            if is_descending { order.reverse() } else { order }
        };
        merge_sorted(&crate::lists::matching(&self.monsters[..self.rows.len()], search), &order)
    }

    /// `is_plain` gives bare numbers, for a spreadsheet.
    pub fn cells(&self, monster: usize, is_plain: bool) -> Vec<String> {
        let mut cells = vec![self.monsters[monster].name.clone()];
        for (at, figure) in self.rows[monster].iter().enumerate() {
            let safety = self.hunting.safety.as_ref().filter(|_| at == self.hunting.columns.len());
            cells.push(match (figure, safety) {
                (None, _) => String::new(),
                (Some(figure), Some(safety)) => {
                    let goal = Goal {
                        figure: Figure::new(figure.output, Some(Real::percent(safety.percent))),
                        is_at_least: true,
                    };
                    if goal.is_met_by(figure) { "yes" } else { "no" }.into()
                }
                (Some(Figure { value: Some(value), output, .. }), None) if is_plain => {
                    if output.unit == Unit::Chance {
                        decimal(&(value * 100), 6) + "%"
                    } else {
                        decimal(value, 9)
                    }
                }
                (Some(figure), None) => figure.show(self.game.notation),
            });
        }
        cells
    }

    pub fn table(&self, monsters: &[usize], is_plain: bool) -> Table {
        Table { rows: monsters.iter().map(|&at| self.cells(at, is_plain)).collect(), ..Table::new("", &self.header()) }
    }
}

fn size(figure: &Figure) -> f64 {
    figure.value.as_ref().map_or(f64::INFINITY, Real::to_f64)
}

/// A stable sort. The standard ones add several kilobytes to the download.
fn merge_sorted(places: &[usize], order: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    if places.len() < 2 {
        return places.to_vec();
    }
    let (left, right) = places.split_at(places.len() / 2);
    let (mut right, mut merged) = (merge_sorted(right, order).into_iter().peekable(), Vec::new());
    for place in merge_sorted(left, order) {
        while let Some(earlier) = right.next_if(|&other| order(other, place).is_lt()) {
            merged.push(earlier);
        }
        merged.push(place);
    }
    merged.extend(right);
    merged
}

impl Job for Ranking {
    fn step(&mut self) {
        if let Some(monster) = self.monsters.get(self.rows.len()) {
            let inputs = self.game.read(&against(self.game, &self.texts, &monster.texts));
            let figures = self.game.figures(&inputs, &self.keys());
            self.sizes.push(figures.iter().map(|figure| figure.as_ref().map(size)).collect());
            self.rows.push(figures);
        }
    }

    fn progress(&self) -> f64 {
        (self.rows.len() + 1) as f64 / (self.monsters.len() + 1) as f64
    }
}
