//! The chance that the target stands after each number of hits that do damage. Misses are put back later.

use num_bigint::BigInt;

use super::clusters::Clusters;
use super::spectrum::Budget;
use super::table::Table;
use super::walk::{TAIL, Walk};

use crate::odds::Distribution;
use crate::odds::real::{float, quotient};

/// Fights of more landed hits than this are not tabulated.
pub const HIT_LIMIT: f64 = 10_000.0;

#[derive(Default)]
pub struct Landed {
    /// By the number of hits; past the end it is 0.
    pub survival: Vec<f64>,
    /// The greatest and the sum of the entries' error bounds.
    pub error: f64,
    pub total_error: f64,
    /// The sum of the entries so far.
    pub least_mean: f64,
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
        let clusters = Clusters::new(&wounds, health, end);
        let mut table = Table {
            wounds: &wounds,
            walk,
            clusters,
            health,
            log_share,
            end,
            tolerance,
            hits_per_attempt,
            budget,
            landed,
        };
        table.fill(sure);
        Some(table.landed)
    }
}
