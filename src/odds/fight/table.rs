//! Chooses the methods that fill the table of landed hits, and shares out the work and the error among them.

use num_bigint::BigInt;

use super::clusters::Clusters;
use super::landed::Landed;
use super::scattered::Scattered;
use super::series::Series;
use super::spectrum::{Budget, Question, Spectrum};
use super::walk::Walk;
use super::{dense, pair};
use crate::odds::Distribution;
use crate::odds::real::float;

/// Scattered values are listed, within a limit of steps, if the fight can end within this many hits.
pub const LISTED_HITS: usize = 20;
const LISTING_WORK: usize = 2_000_000;
/// Up to this many hits, the totals of scattered values are too spiky to search.
pub const SPIKY_HITS: usize = 300;
/// A series of this little work is summed without a search first.
pub const SMALL_SERIES: usize = 1 << 14;
/// The work that a band gets when the budget is spent.
const LEAST_SEARCH: usize = 30_000;

/// Each method carries on from where the one before it stopped.
pub struct Table<'a> {
    pub wounds: &'a Distribution,
    pub walk: Walk,
    pub clusters: Option<Clusters>,
    pub health: &'a BigInt,
    pub log_share: f64,
    pub end: usize,
    pub tolerance: f64,
    pub hits_per_attempt: u32,
    pub budget: Budget,
    pub landed: Landed,
}

impl Table<'_> {
    fn next(&self) -> usize {
        self.landed.survival.len()
    }

    fn offset(&self, hits: usize) -> f64 {
        hits as f64 - float(&self.walk.origin)
    }

    /// The chance that none of this many hits kills outright.
    fn all_wounds(&self, hits: usize) -> f64 {
        if self.log_share == 0.0 { 1.0 } else { (hits as f64 * self.log_share).exp() }
    }

    /// Takes the survival given that every hit is a wound.
    fn push(&mut self, survival: f64, error: f64) {
        let share = self.all_wounds(self.next());
        self.landed.survival.push(share * survival.clamp(0.0, 1.0));
        self.landed.least_mean += share * survival.clamp(0.0, 1.0);
        self.landed.error = self.landed.error.max(share * error.min(1.0));
        self.landed.total_error += share * error.min(1.0);
    }

    fn extend(&mut self, entries: Vec<(f64, f64)>) {
        entries.into_iter().for_each(|(survival, error)| self.push(survival, error));
    }

    fn reach(&self, end: usize) -> f64 {
        self.walk.reach(self.offset(self.next()), self.offset(end - 1))
    }

    fn series(&self, end: usize) -> Option<Series> {
        Series::new(self.wounds, float(self.health), self.reach(end)).filter(|series| series.work < self.budget.0)
    }

    /// The target stands after `sure` wounds.
    pub fn fill(&mut self, sure: usize) {
        (0..=sure).for_each(|_| self.push(1.0, 0.0));
        let scattered = Scattered::new(self.wounds, self.health);
        let clusters_suffice = self.clusters.as_ref().is_some_and(|clusters| clusters.suffice);
        match &scattered {
            Some(_) if clusters_suffice => {}
            Some(scattered) => self.fill_from_list(scattered),
            None => self.fill_first_hits(),
        }
        while self.next() < self.end {
            // Ranges smooth out quickly as hits add up, so they go in bands with a small reach each. Scattered values
            // need as many frequencies whatever the count, so they share one band.
            let first = self.next();
            let end = if scattered.is_none() { self.end.min(2 * first - 1) } else { self.end };
            let is_spiky = scattered.is_some() && !clusters_suffice && first <= SPIKY_HITS;
            if !self.series(end).is_some_and(|series| self.fill_by_the_cheaper(&series, end, is_spiky)) {
                self.search(end, false);
            }
        }
    }

    /// Searching is given about as much work as the whole series would take, unless it stands no chance. Returns
    /// false if neither finishes.
    fn fill_by_the_cheaper(&mut self, series: &Series, end: usize, is_spiky: bool) -> bool {
        if !is_spiky && series.work > SMALL_SERIES {
            if series.work > self.budget.0 / 2 {
                return false;
            }
            let trial = (series.work * 3 / 2).min(self.budget.0 - series.work);
            let reserve = std::mem::replace(&mut self.budget, Budget(trial)).0 - trial;
            let is_done = self.search(end, true);
            self.budget.0 += reserve;
            if is_done {
                return true;
            }
        }
        // Where this band is hard the next may be too, so they are done together if that costs little more.
        let whole = self.series(self.end).filter(|whole| whole.work < series.work * 4 / 3 + SMALL_SERIES);
        let (series, end) = whole.as_ref().map_or((series, end), |whole| (whole, self.end));
        let (first, len) = (self.next(), end - self.next());
        let entries = series.survivals(self.wounds, first, len, self.tolerance_for(len), &mut self.budget);
        entries.map(|entries| self.extend(entries)).is_some()
    }

    fn fill_from_list(&mut self, scattered: &Scattered) {
        let known = self.next();
        if known < self.end && known <= LISTED_HITS {
            // Past this much work the series is sure to be quicker.
            let work = self.series(self.end).map_or(LISTING_WORK, |series| series.work);
            for survival in scattered.survivals(self.end - 1, work).into_iter().skip(known) {
                self.push(survival, 0.0);
            }
        }
    }

    fn fill_first_hits(&mut self) {
        let known = self.next();
        if known < self.end.min(5)
            && let Some(survivals) = dense::survivals(self.wounds, self.health)
        {
            for &survival in &survivals[known - 2..self.end.min(5) - 2] {
                self.push(survival, float(self.health) * f64::EPSILON / 2.0);
            }
        } else if known == 2
            && self.end > 2
            && let Some(survival) = pair::survival(self.wounds, self.health)
        {
            self.push(survival, 0.0);
        }
    }

    /// The tolerance for the next `len` entries. The mean adds up the errors of all entries, so each step may use
    /// half of what is left of its allowance. A duel adds up those of two fights.
    fn tolerance_for(&self, len: usize) -> f64 {
        let allowance = self.tolerance * self.landed.least_mean / f64::from(self.hits_per_attempt);
        let left = (allowance - self.landed.total_error).max(allowance / 100.0);
        (left / len as f64 / 2.0).min(0.4 * self.tolerance) / self.all_wounds(self.next()).max(1e-6)
    }

    /// Fills one entry, or all up to `end`, from searched spectra. Returns false if it may give up, and does.
    fn search(&mut self, end: usize, may_give_up: bool) -> bool {
        let first = self.next();
        let tolerance = self.tolerance_for(if first < 5 { 1 } else { end - first });
        let misses = |entry: &(f64, f64)| entry.1 > 1.2 * tolerance;
        // Clusters have too many cases to answer once the budget is spent.
        let can_pay = |budget: &Budget| may_give_up || budget.0 > LEAST_SEARCH;
        let by_clusters = self.clusters.as_mut().filter(|clusters| first < clusters.limit && can_pay(&self.budget));
        let entries = match by_clusters.map(|it| it.survival(first, self.health, tolerance, &mut self.budget)) {
            Some(entry) if can_pay(&self.budget) || !misses(&entry) => vec![entry],
            _ => self.band(if first < 4 { first + 1 } else { end }, tolerance),
        };
        if may_give_up && (self.budget.0 == 0 || entries.iter().any(misses)) {
            return false;
        }
        self.extend(entries);
        true
    }

    fn band(&mut self, end: usize, tolerance: f64) -> Vec<(f64, f64)> {
        let (first, len) = (self.next(), end - self.next());
        let draws = &[(&self.walk.shape, first as f64)];
        let question = Question { draws, reach: self.reach(end), tolerance, cost_per_term: 10 + len / 10 };
        // Some is held back for later bands. Even with none left, the lowest frequencies give a usable answer.
        let limit = if end == self.end { self.budget.0 * 2 / 3 } else { self.budget.0 / 2 };
        let spectrum = Spectrum::new(&question, limit.max(LEAST_SEARCH + 20 * len), &mut self.budget);
        spectrum.sweep(self.walk.drift(self.offset(first)), self.walk.mean, len)
    }
}
