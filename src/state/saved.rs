//! Saved builds and monster lists as text, the same in the browser and in a file. `docs/planner.md` gives the format.

use std::rc::Rc;

use super::link::{decoded, encoded};
use crate::games::{self, Game};
use crate::input::{Named, Texts};

const HEADER: &str = "combat-odds-saved ";
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Saved {
    pub game: &'static Game,
    pub name: String,
    /// Otherwise it is a build, with one entry.
    pub is_list: bool,
    pub entries: Rc<[Named]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unreadable {
    /// It does not start as saved work does.
    Foreign,
    Damaged,
    Newer,
}

impl Saved {
    pub fn build(game: &'static Game, build: &Named) -> Self {
        // In the order of the form, so that the same stats always make the same text.
        let mut texts = Texts::default();
        game.fields().iter().for_each(|field| texts.set(field.key, build.texts.get(field.key)));
        Self {
            game,
            name: build.name.clone(),
            is_list: false,
            entries: vec![Named { name: build.name.clone(), texts }].into(),
        }
    }

    fn line(&self) -> String {
        let mut keys = Vec::new();
        for (key, _) in self.entries.iter().flat_map(|entry| entry.texts.iter()) {
            if !keys.contains(&key) {
                keys.push(key);
            }
        }
        let mut line = [if self.is_list { "list " } else { "build " }, self.game.id].concat();
        let mut add = |name: &str, cell: &dyn Fn(&str) -> String| {
            line.extend([" ", &encoded(name)]);
            keys.iter().for_each(|key| line.extend(["&", &cell(key)]));
        };
        add(&self.name, &encoded);
        self.entries.iter().for_each(|entry| add(&entry.name, &|key| encoded(entry.texts.get(key))));
        line + "\n"
    }

    fn from_line(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let (kind, game) = (words.next()?, games::find(words.next()?)?);
        let mut rows = words.map(|row| row.split('&').map(decoded).collect::<Vec<_>>());
        let (header, mut entries) = (rows.next()?, Vec::new());
        for row in rows {
            let mut texts = Texts::default();
            header.iter().zip(&row).skip(1).for_each(|(key, text)| texts.set(key, text));
            entries.push((row.len() == header.len()).then(|| Named { name: row[0].clone(), texts })?);
        }
        let is_whole = kind == "list" || kind == "build" && entries.len() == 1;
        is_whole.then(|| Self { game, name: header[0].clone(), is_list: kind == "list", entries: entries.into() })
    }

    pub fn write(items: &[&Self]) -> String {
        format!("{HEADER}{VERSION}\n{}end\n", items.iter().map(|item| item.line()).collect::<String>())
    }

    /// All or nothing, so that half a file never passes for the whole.
    pub fn read(text: &str) -> Result<Vec<Self>, Unreadable> {
        let mut lines = text.split(['\n', '\r']).map(str::trim_ascii).filter(|line| !line.is_empty());
        let version = lines.next().and_then(|line| line.strip_prefix(HEADER)).ok_or(Unreadable::Foreign)?;
        match version.parse::<u32>() {
            Ok(VERSION) if lines.next_back() == Some("end") => {}
            Ok(version) if version > VERSION => return Err(Unreadable::Newer),
            _ => return Err(Unreadable::Damaged),
        }
        lines.map(Self::from_line).collect::<Option<_>>().ok_or(Unreadable::Damaged)
    }
}
