//! The chance that the target stands after each number of hits that do damage. Misses are put back later.

use num_bigint::BigInt;

use super::clusters::Clusters;
use super::dense;
use super::scattered::Scattered;
use super::series::Series;
use super::spectrum::{Budget, Question, Spectrum};
use super::walk::{TAIL, Walk};
use crate::odds::Distribution;
use crate::odds::real::{float, quotient};

/// Fights of more landed hits than this are not tabulated.
pub const HIT_LIMIT: f64 = 10_000.0;
/// Scattered values are listed, within a limit of steps, if the fight can end within this many hits.
pub const LISTED_HITS: usize = 20;
const LISTING_WORK: usize = 2_000_000;
/// Up to this many hits, the totals of scattered values are too spiky to search.
pub const SPIKY_HITS: usize = 40;
/// Up to that many hits, a series this short is summed without a search first.
pub const SMALL_SERIES: usize = 1 << 14;
const SEARCH_PER_TERM: usize = 3;
const LEAST_SEARCH: usize = 50_000;

#[derive(Clone, Default)]
pub struct Landed {
    /// By the number of hits; past the end it is 0.
    pub survival: Vec<f64>,
    /// The greatest and the sum of the entries' error bounds.
    pub error: f64,
    pub total_error: f64,
    /// The sum of the entries so far.
    least_mean: f64,
}

/// The hits that do not kill outright, and the logarithm of their share of all that `hit` lists.
pub fn wounds(hit: &Distribution, health: &BigInt) -> (Distribution, f64) {
    let (wounds, kills) = hit.split_at(health);
    let kill_share = quotient(&kills.weight(), &hit.weight());
    let log_share =
        if kill_share < 0.5 { (-kill_share).ln_1p() } else { quotient(&wounds.weight(), &hit.weight()).ln() };
    (wounds, log_share)
}

impl Landed {
    /// `hit` holds values above 0. `None` if the fight is too long to tabulate.
    pub fn new(hit: &Distribution, health: &BigInt, tolerance: f64, hits_per_attempt: u32) -> Option<Self> {
        let (wounds, log_share) = wounds(hit, health);
        let Some(walk) = Walk::new(&wounds, health) else {
            return Some(Self { survival: vec![1.0], ..Self::default() });
        };
        let (origin, (stands, fallen)) = (float(&walk.origin), walk.bulk());
        let end = (origin + fallen).min((TAIL / log_share.abs()).ceil() + 1.0);
        if end > HIT_LIMIT {
            return None;
        }
        // One wound never kills.
        let sure = (origin + stands).max(1.0).min(end - 1.0) as usize;
        let (end, landed, budget) = (end as usize, Self::default(), Budget::default());
        let mut table = Table { walk, health, log_share, end, tolerance, hits_per_attempt, budget, landed };
        (0..=sure).for_each(|_| table.push(1.0, 0.0));
        table.fill(&wounds);
        Some(table.landed)
    }
}

/// Each method carries on from where the one before it stopped.
struct Table<'a> {
    walk: Walk,
    health: &'a BigInt,
    log_share: f64,
    end: usize,
    tolerance: f64,
    hits_per_attempt: u32,
    budget: Budget,
    landed: Landed,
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

    fn series(&self) -> Option<Series> {
        let reach = self.walk.reach(self.offset(self.next()), self.offset(self.end - 1));
        Series::new(float(self.health), reach).filter(|_| self.next() < self.end)
    }

    fn fill(&mut self, wounds: &Distribution) {
        let (scattered, clusters) = (Scattered::new(wounds, self.health), Clusters::new(wounds, self.end));
        let clusters_suffice = clusters.as_ref().is_some_and(|clusters| clusters.limit == self.end);
        match &scattered {
            Some(_) if clusters_suffice => {}
            Some(scattered) => self.fill_from_list(scattered),
            None => self.fill_from_arrays(wounds),
        }
        if let Some(series) = self.series() {
            // Searching is given about as much work as the whole series would take, unless it stands no chance.
            let is_spiky = scattered.is_some() && !clusters_suffice;
            let skips_search = self.next() <= SPIKY_HITS && (is_spiky || series.terms <= SMALL_SERIES);
            let before = self.landed.clone();
            self.budget = Budget((SEARCH_PER_TERM * series.terms).clamp(LEAST_SEARCH, Budget::default().0));
            if !skips_search && self.search(clusters.as_ref(), scattered.is_none(), true) {
                return;
            }
            (self.landed, self.budget) = (before, Budget::default());
            for (survival, error) in series.survivals(wounds, self.next(), self.end - self.next()).unwrap_or_default() {
                self.push(survival, error);
            }
        }
        self.search(clusters.as_ref(), scattered.is_none(), false);
    }

    fn fill_from_list(&mut self, scattered: &Scattered) {
        let known = self.next();
        if known < self.end && known <= LISTED_HITS {
            // Past this much work the series is sure to be quicker.
            let work = self.series().map_or(LISTING_WORK, |series| series.terms);
            for survival in scattered.survivals(self.end - 1, work).into_iter().skip(known) {
                self.push(survival, 0.0);
            }
        }
    }

    fn fill_from_arrays(&mut self, wounds: &Distribution) {
        let known = self.next();
        if known < self.end.min(5)
            && let Some(survivals) = dense::survivals(wounds, self.health)
        {
            for &survival in &survivals[known - 2..self.end.min(5) - 2] {
                self.push(survival, float(self.health) * f64::EPSILON / 2.0);
            }
        }
    }

    /// The tolerance for the next `len` entries. The mean adds up the errors of all entries, so each step may use
    /// half of what is left of its allowance.
    fn tolerance_for(&self, len: usize) -> f64 {
        let allowance = self.tolerance * self.landed.least_mean / f64::from(self.hits_per_attempt);
        let left = (allowance - self.landed.total_error).max(allowance / 100.0);
        (left / len as f64).min(self.tolerance) / 2.0 / self.all_wounds(self.next()).max(1e-6)
    }

    /// Fills the rest from searched spectra. Returns false if it may give up, and does.
    fn search(&mut self, clusters: Option<&Clusters>, has_ranges: bool, may_give_up: bool) -> bool {
        while self.next() < self.end {
            let first = self.next();
            let (tolerance, entries) = match clusters.filter(|clusters| first < clusters.limit) {
                Some(clusters) => {
                    let tolerance = self.tolerance_for(if first < 5 { 1 } else { 1 + (clusters.limit - first) / 4 });
                    (tolerance, vec![clusters.survival(first, self.health, tolerance, &mut self.budget)])
                }
                // Ranges smooth out quickly as hits add up, so they go in bands with a small reach each. Scattered
                // values need as many frequencies whatever the count, so they share one spectrum.
                None => self.band(
                    first,
                    (self.end - first).min(if has_ranges && first < 200 { first / 2 } else { usize::MAX }),
                ),
            };
            if may_give_up && (self.budget.0 == 0 || entries.iter().any(|(_, error)| *error > 1.5 * tolerance)) {
                return false;
            }
            entries.into_iter().for_each(|(survival, error)| self.push(survival, error));
        }
        true
    }

    /// The tolerance for `len` entries, and the entries.
    fn band(&mut self, first: usize, len: usize) -> (f64, Vec<(f64, f64)>) {
        let tolerance = self.tolerance_for(len);
        let question = Question {
            draws: &[(&self.walk.shape, 1.0)],
            least_copies: first as f64,
            reach: self.walk.reach(self.offset(first), self.offset(first + len - 1)),
            // Later bands converge so quickly that more accuracy costs them little.
            tolerance: tolerance / if first < 6 { 1.0 } else { 10.0 },
            cost_per_term: 10 + len / 4,
        };
        let spectrum = Spectrum::new(&question, &mut self.budget);
        (tolerance, spectrum.sweep(first as f64, self.walk.drift(self.offset(first)), self.walk.mean, len))
    }
}
