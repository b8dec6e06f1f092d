//! A state as the part of an address after `#`. `docs/links-and-api.md` gives the format.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{Play, State};
use crate::games::{self, GAMES};
use crate::input::{Texts, slug};

/// All else is escaped, so that a link survives chat programs and wikitext.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.');
const SERIES: &str = "-series";
const MOST_PROBLEMS: usize = 8;

impl State {
    pub fn to_link(&self) -> String {
        let mut link = ["game=", self.game.id].concat();
        let mut add =
            |key: &str, text: &str| link.extend(["&", key, "="].into_iter().chain(utf8_percent_encode(text, ESCAPED)));
        if self.panel > 0 {
            add("show", self.panel().id);
        }
        self.texts.iter().for_each(|(key, text)| add(key, text));
        if self.texts.iter().next().is_none() {
            add("blank", "on");
        }
        if let Some(play) = &self.play {
            add("roll", &[play.fight.as_str(), if play.is_series { SERIES } else { "" }].concat());
            add("seed", &play.seed.to_string());
        }
        link
    }

    /// Loads what it can, and says what it could not. A bad value loads as typed, to be reported at its field.
    ///
    /// ```
    /// use combat_odds::state::State;
    /// let (state, problems) = State::from_link("#game=maple-thief&acc=+22&luck=3");
    /// assert_eq!((state.texts.get("acc"), problems.len()), ("+22", 1));
    /// ```
    pub fn from_link(link: &str) -> (Self, Vec<String>) {
        let decoded = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let pair = |pair: &str| {
            let (key, text) = pair.split_once('=').unwrap_or((pair, "on"));
            (slug(&decoded(key)), decoded(text))
        };
        let pairs: Vec<_> = link.trim_start_matches('#').split('&').filter(|pair| !pair.is_empty()).map(pair).collect();
        let named = |name: &str| pairs.iter().rfind(|pair| pair.0 == name).map(|pair| pair.1.as_str());
        let mut problems = Vec::new();
        let mut report = |before: &str, text: &str, after: &str| {
            if problems.len() < MOST_PROBLEMS {
                let short: String = text.chars().take(40).collect();
                problems
                    .push([before, " “", &short, if short.len() < text.len() { "…”" } else { "”" }, after].concat());
            }
        };

        let game = named("game").and_then(games::find).unwrap_or_else(|| {
            named("game").inspect(|id| report("The link names the game", id, ", which is not one of ours."));
            // The game that knows most of the keys is the likeliest.
            let known = |game: &&games::Game| game.fields().iter().filter(|field| named(field.key).is_some()).count();
            GAMES.iter().rev().copied().max_by_key(known).unwrap_or(GAMES[0])
        });
        let (mut state, fields) = (Self::new(game, Texts::default()), game.fields());
        for (key, text) in &pairs {
            match key.as_str() {
                "blank" | "game" | "lock" | "theme" | "roll" | "seed" => {}
                "show" if state.show(&slug(text)) => {}
                "show" => report("The link asks to show", text, ", which this game does not have."),
                key if fields.iter().any(|field| field.key == key) => state.texts.set(key, text),
                key => report("The link has the key", key, ", which this game does not use."),
            }
        }
        if let Some(seed) = named("seed") {
            let roll = named("roll").unwrap_or("kill");
            let fight = roll.trim_end_matches(SERIES);
            match seed.trim_ascii().parse() {
                Ok(_) if !["kill", "death"].contains(&fight) => {
                    report("The link asks to roll", roll, ", which is no fight.")
                }
                Ok(seed) => state.play = Some(Play { fight: fight.into(), is_series: fight != roll, seed }),
                Err(_) => report("The link's seed", seed, " is not a whole number below 2^64."),
            }
        }
        // A link that names only a game opens its example.
        if !pairs.iter().any(|pair| pair.0 == "blank" || fields.iter().any(|field| field.key == pair.0)) {
            state.texts = Self::start(game).texts;
        }
        (state, problems)
    }
}
