//! What a heading stands for.

use crate::games::{Game, is_listed};
use crate::input::{Field, Joined, Owner, slug};

#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    Name,
    Input(&'static Field),
    Unused,
}

/// Other headings for the target's inputs. One that the game has no input for is passed over.
const SYNONYMS: [(&str, &str); 13] = [
    ("monster-level", "lv lvl"),
    ("monster-hp", "health hitpoints life"),
    ("monster-attack", "atk att dmg damage attackpower"),
    ("monster-defence", "def"),
    ("monster-exp", "xp experience expgiven"),
    ("monster-meso", "mesos"),
    ("accuracy-needed", "accuracy acc accuracyfor100 accfor100 100accuracy 100acc accneeded accuracyrequired"),
    ("respawn", "respawntime spawntime"),
    ("monsters", "count"),
    ("evade-rating", "evade evasion"),
    ("defence-rating", "defence def"),
    ("block-rating", "block"),
    ("protection", "prot"),
];
/// Words that add nothing. Any other unit, such as minutes, leaves the heading unknown rather than misread.
const FILLER: &str = "monster mob enemy npc max base s sec secs seconds in";

/// The letters and digits that matter.
fn essence(heading: &str) -> String {
    let heading = slug(heading);
    let words = heading.split(|c: char| c.is_ascii_punctuation()).filter(|word| !is_listed(FILLER, word));
    let essence: String = words.map(|word| if word == "defense" { "defence" } else { word }).collect();
    let bare =
        ["monster", "mob", "max"].iter().find_map(|word| essence.strip_prefix(word).filter(|rest| rest.len() > 1));
    bare.unwrap_or(&essence).into()
}

/// Every heading that a game's lists may have.
pub struct Headings(Vec<(String, Column)>);

impl Headings {
    pub fn new(game: &Game) -> Self {
        let mut headings = vec![("name".into(), Column::Name), ("creature".into(), Column::Name)];
        for field in game.fields().into_iter().filter(|field| field.owner == Owner::Target) {
            let synonyms = SYNONYMS.iter().filter(|entry| entry.0 == field.key).flat_map(|entry| entry.1.split(' '));
            headings.extend(
                [field.key, field.label].into_iter().chain(synonyms).map(|name| (essence(name), Column::Input(field))),
            );
        }
        // The label "1 in…" would make a heading of the figure 1.
        headings.retain(|heading| heading.0.len() > 1);
        Self(headings)
    }

    pub fn column(&self, heading: &str) -> Column {
        if heading.len() > 60 {
            return Column::Unused;
        }
        if is_listed("monster mob enemy npc", &slug(heading)) {
            return Column::Name;
        }
        let essence = essence(heading);
        self.0.iter().find(|known| known.0 == essence).map_or(Column::Unused, |known| known.1)
    }
}

/// A CSV file to fill in. `None` if the game has no monsters.
pub fn template(game: &Game) -> Option<String> {
    let hunting = game.planning.hunting.as_ref()?;
    let keys: Vec<&str> = hunting.monster.iter().map(|field| field.key).collect();
    Some(["name,", &keys.iter().joined(","), "\r\n", hunting.sample, "\r\n"].concat())
}
