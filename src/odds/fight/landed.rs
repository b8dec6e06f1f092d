//! The chance that the target stands after each number of hits that do damage. Misses are put back later.

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::clusters::Clusters;
use super::direct;
use super::spectrum::{Budget, Question, Spectrum};
use super::walk::{TAIL, Walk};
use crate::odds::Distribution;
use crate::odds::real::{float, quotient};

/// Fights of more landed hits than this are not tabulated.
pub const HIT_LIMIT: f64 = 10_000.0;
/// The longest fight, and the most steps, for which scattered values are counted directly.
pub const SCATTERED_HITS: usize = 80;
const SCATTERED_WORK: f64 = 4e6;

#[derive(Default)]
pub struct Landed {
    /// By the number of hits; past the end it is 0.
    pub survival: Vec<f64>,
    /// The greatest and the sum of the entries' error bounds.
    pub error: f64,
    pub total_error: f64,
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
    pub fn new(hit: &Distribution, health: &BigInt, tolerance: f64) -> Option<Self> {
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
        let mut table = Table { walk, health, log_share, end: end as usize, landed: Self::default() };
        (0..=sure).for_each(|_| table.push(1.0, 0.0));
        table.count_directly(&wounds);
        match Clusters::new(&wounds, end) {
            Some(clusters) => table.fill_from_clusters(&clusters, tolerance),
            None => table.fill_from_spectra(wounds.runs.iter().any(|run| float(&run.count) > 8.0), tolerance),
        }
        Some(table.landed)
    }
}

/// Each method carries on from where the one before it stopped.
struct Table<'a> {
    walk: Walk,
    health: &'a BigInt,
    log_share: f64,
    end: usize,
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
        self.landed.error = self.landed.error.max(share * error.min(1.0));
        self.landed.total_error += share * error.min(1.0);
    }

    fn count_directly(&mut self, wounds: &Distribution) {
        if self.next() < self.end && self.end <= SCATTERED_HITS {
            // Past this much work the spectrum is sure to be quicker.
            let work = (30.0 * self.walk.reach(self.offset(self.next()), self.offset(self.end))).min(SCATTERED_WORK);
            let known = self.next();
            for survival in direct::scattered(wounds, self.health, self.end - 1, work as usize).into_iter().skip(known)
            {
                self.push(survival, 0.0);
            }
        }
        if self.next() == 2
            && self.end > 2
            && let Some(survival) = direct::two_hits(&self.walk, self.health)
        {
            self.push(survival, self.health.to_f64().unwrap_or(0.0) * f64::EPSILON);
        }
    }

    /// A tolerance for `len` entries that keeps the mean, which adds up all their errors, within `tolerance` too.
    fn share_of(&self, tolerance: f64, len: usize) -> f64 {
        let least_mean: f64 = self.landed.survival.iter().sum();
        tolerance * (least_mean / len as f64).min(1.0) / self.all_wounds(self.next()).max(1e-6)
    }

    fn fill_from_clusters(&mut self, clusters: &Clusters, tolerance: f64) {
        let mut budget = Budget::default();
        let tolerance = self.share_of(tolerance / 4.0, self.end);
        for hits in self.next()..self.end {
            let (survival, error) = clusters.survival(hits, self.health, tolerance, &mut budget);
            self.push(survival, error);
        }
    }

    /// Ranges smooth out quickly as hits add up, so they take the first few counts in bands with a small reach each.
    /// Scattered values need most frequencies whatever the count, so they share one spectrum.
    fn fill_from_spectra(&mut self, has_ranges: bool, mut tolerance: f64) {
        let mut budget = Budget::default();
        while self.next() < self.end {
            let first = self.next();
            let len = (self.end - first).min(if has_ranges && first < 32 { first / 2 } else { usize::MAX });
            tolerance /= 3.0;
            let question = Question {
                draws: &[(&self.walk.shape, 1.0)],
                least_copies: first as f64,
                reach: self.walk.reach(self.offset(first), self.offset(first + len - 1)),
                tolerance: self.share_of(tolerance, len).max(1e-13),
                cost_per_term: 4 + len / 10,
            };
            let spectrum = Spectrum::new(&question, &mut budget);
            for survival in spectrum.sweep(first as f64, self.walk.drift(self.offset(first)), self.walk.mean, len) {
                self.push(survival, spectrum.error);
            }
        }
    }
}
