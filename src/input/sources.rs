//! Named bonuses that a player ticks instead of typing their values.

use super::{Limits, number, slug};
use crate::odds::Real;

/// The rows of one list in a table with the tab-separated columns: list, key, name, and `;`-separated percents.
#[derive(Clone, Copy, Debug)]
pub struct Sources {
    pub table: &'static str,
    pub list: &'static str,
}

pub struct Source {
    pub name: &'static str,
    /// Each tier's key and percent. The key of a source with several tiers ends in the tier: `mimic-card-3`.
    pub tiers: Vec<(String, &'static str)>,
}

impl Sources {
    pub fn all(&self) -> Vec<Source> {
        let source = |row: &'static str| {
            let [list, key, name, percents] = row.split('\t').collect::<Vec<_>>()[..] else { return None };
            let tier = |(tier, percent): (usize, _)| {
                (if percents.contains(';') { format!("{key}-{tier}") } else { key.into() }, percent)
            };
            (list == self.list).then(|| Source { name, tiers: (1..).zip(percents.split(';')).map(tier).collect() })
        };
        self.table.split('\n').filter_map(source).collect()
    }

    /// The keys in a field's text.
    pub fn keys(text: &str) -> Vec<String> {
        text.split([';', '+']).map(slug).filter(|key| !key.is_empty()).collect()
    }

    pub(super) fn percents(&self, text: &str) -> Result<Vec<Real>, String> {
        let mut left = self.all();
        let mut take = |(place, key): (usize, String)| {
            let percent_in = |source: &Source| source.tiers.iter().find(|tier| tier.0 == key).map(|tier| tier.1);
            let found = left.iter().enumerate().find_map(|(at, source)| Some((at, percent_in(source)?)));
            let (at, percent) = found.ok_or_else(|| format!("Entry {place} is unknown, or repeats a source."))?;
            left.remove(at);
            number::read(percent, &Limits::fractions(0, 1000))
        };
        (1..).zip(Self::keys(text)).map(&mut take).collect()
    }
}
