//! What was typed, by key, before any of it is read.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Texts(Vec<(String, String)>);

impl Texts {
    /// Empty if nothing is given.
    pub fn get(&self, key: &str) -> &str {
        self.iter().find(|entry| entry.0 == key).map_or("", |entry| entry.1)
    }

    /// Empty text removes the key.
    pub fn set(&mut self, key: &str, text: &str) {
        match self.0.iter().position(|entry| entry.0 == key) {
            Some(at) if text.is_empty() => drop(self.0.remove(at)),
            Some(at) => self.0[at].1 = text.into(),
            None if text.is_empty() => {}
            None => self.0.push((key.into(), text.into())),
        }
    }

    /// The keys and texts of a table written as `acc=22&damage=9`.
    pub fn pairs(table: &str) -> impl Iterator<Item = (&str, &str)> {
        table.split('&').filter_map(|pair| pair.split_once('='))
    }

    /// Sets each pair of such a table.
    pub fn with(mut self, pairs: &str) -> Self {
        Self::pairs(pairs).for_each(|(key, text)| self.set(key, text));
        self
    }

    /// Sets each of the other's.
    pub fn and(mut self, other: &Self) -> Self {
        other.iter().for_each(|(key, text)| self.set(key, text));
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, text)| (key.as_str(), text.as_str()))
    }
}

impl<const N: usize> From<[(&str, &str); N]> for Texts {
    fn from(pairs: [(&str, &str); N]) -> Self {
        let mut texts = Self::default();
        pairs.iter().for_each(|(key, text)| texts.set(key, text));
        texts
    }
}

/// A build or a monster.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Named {
    pub name: String,
    pub texts: Texts,
}
