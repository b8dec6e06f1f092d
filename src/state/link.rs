//! A state as the part of an address after `#`. `docs/links-and-api.md` gives the format.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{MOST_BUILDS, Play, State, quoted};
use crate::games::{self, GAMES, is_listed};
use crate::input::{Joined, Named, Owner, Texts, slug};

/// All else is escaped, so that a link survives chat programs and wikitext.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.');
const SERIES: &str = "-series";
const MOST_PROBLEMS: usize = 8;
const PLAN_KEYS: &str =
    "view graph-x graph-y graph-from graph-to goal-result goal-test goal-value goal-input goal-from goal-to";
/// The values of the key `view`. Without it, the results are shown.
const VIEWS: &str = "compare graph goal monsters saved";

pub(super) fn encoded(text: &str) -> String {
    utf8_percent_encode(text, ESCAPED).collect()
}

pub(super) fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

pub fn link_of(pairs: &[(String, String)]) -> String {
    pairs.iter().map(|(key, text)| [key, "=", &encoded(text)].concat()).joined("&")
}

impl State {
    pub fn to_link(&self) -> String {
        let mut pairs = Vec::new();
        let mut add = |key: &str, text: &str| pairs.push((key.to_owned(), text.to_owned()));
        add("game", self.game.id);
        if self.panel > 0 {
            add("show", self.panel().id);
        }
        self.texts.iter().chain(self.plan.iter()).for_each(|(key, text)| add(key, text));
        if self.texts.is_empty() {
            add("blank", "on");
        }
        for (number, build) in (1usize..).zip(&self.builds).filter(|_| self.builds != [Named::default()]) {
            let prefix = ["build-", &number.to_string()].concat();
            add(&prefix, &build.name);
            build.texts.iter().for_each(|(key, text)| add(&[&prefix, ".", key].concat(), text));
        }
        if self.editing > 0 {
            add("editing", &(self.editing + 1).to_string());
        }
        if let Some(play) = &self.play {
            add("roll", &[play.fight.as_str(), if play.is_series { SERIES } else { "" }].concat());
            add("seed", &play.seed.to_string());
        }
        link_of(&pairs)
    }

    /// The place of the build with this number, making room for it.
    fn build_numbered(&mut self, number: &str) -> Option<usize> {
        let at = number.parse::<usize>().ok()?.checked_sub(1).filter(|at| *at < MOST_BUILDS)?;
        self.builds.resize(self.builds.len().max(at + 1), Named::default());
        Some(at)
    }

    /// Takes a key such as `build-2` or `build-2.acc`.
    fn set_build(&mut self, key: &str, text: &str) -> Option<()> {
        let key = key.strip_prefix("build-")?;
        let (number, input) = key.split_once('.').unwrap_or((key, ""));
        if !input.is_empty() && self.game.field(input)?.owner != Owner::Hero {
            return None;
        }
        let at = self.build_numbered(number)?;
        match input {
            "" => self.builds[at].name = text.into(),
            _ if at == self.editing => self.texts.set(input, text),
            _ => self.builds[at].texts.set(input, text),
        }
        Some(())
    }

    /// Loads what it can, and says what it could not. A bad value loads as typed, to be reported at its field.
    ///
    /// ```
    /// use combat_odds::state::State;
    /// let (state, problems) = State::from_link("#game=maple-thief&acc=+22&luck=3");
    /// assert_eq!((state.texts.get("acc"), problems.len()), ("+22", 1));
    /// ```
    pub fn from_link(link: &str) -> (Self, Vec<String>) {
        let pair = |pair: &str| {
            let (key, text) = pair.split_once('=').unwrap_or((pair, "on"));
            (slug(&decoded(key)), decoded(text))
        };
        let pairs: Vec<_> = link.trim_start_matches('#').split('&').filter(|pair| !pair.is_empty()).map(pair).collect();
        let named = |name: &str| pairs.iter().rfind(|pair| pair.0 == name).map(|pair| pair.1.as_str());
        let mut problems = Vec::new();
        let mut report = |before: &str, text: &str, after: &str| {
            if problems.len() < MOST_PROBLEMS {
                problems.push(quoted(before, text, after));
            }
        };

        let game = named("game").and_then(games::find).unwrap_or_else(|| {
            named("game").inspect(|id| report("The link names the game", id, ", which is not one of ours."));
            // The game that knows most of the keys is the likeliest.
            let known = |game: &&games::Game| game.fields().iter().filter(|field| named(field.key).is_some()).count();
            GAMES.iter().rev().copied().max_by_key(known).unwrap_or(GAMES[0])
        });
        let (mut state, fields) = (Self::new(game, Texts::default()), game.fields());
        if let Some(number) = named("editing") {
            match state.build_numbered(number) {
                Some(at) => state.editing = at,
                None => report("The link edits build", number, ", but builds go from 1 to 6."),
            }
        }
        for (key, text) in &pairs {
            match key.as_str() {
                "blank" | "editing" | "game" | "lock" | "theme" | "roll" | "seed" => {}
                "show" if state.show(&slug(text)) => {}
                "show" => report("The link asks to show", text, ", which this game does not have."),
                key if fields.iter().any(|field| field.key == key) => state.texts.set(key, text),
                "view" if !is_listed(VIEWS, text) => {
                    report("The link asks for the view", text, ", which is not one of ours.")
                }
                key if is_listed(PLAN_KEYS, key) => state.plan.set(key, text),
                key if state.set_build(key, text).is_some() => {}
                key => report("The link has the key", key, ", which this game does not use."),
            }
        }
        if let Some(seed) = named("seed") {
            let roll = named("roll").unwrap_or("kill");
            let fight = roll.strip_suffix(SERIES).unwrap_or(roll);
            match seed.trim_ascii().parse() {
                Ok(_) if !["kill", "death"].contains(&fight) => {
                    report("The link asks to roll", roll, ", which is no fight.")
                }
                Ok(seed) => state.play = Some(Play { fight: fight.into(), is_series: fight != roll, seed }),
                Err(_) => report("The link's seed", seed, " is not a whole number below 2^64."),
            }
        }
        // A link that names only a game opens its example.
        if state.texts.is_empty()
            && !pairs.iter().any(|pair| pair.0 == "blank" || fields.iter().any(|field| field.key == pair.0))
        {
            state.texts = Self::start(game).texts;
        }
        (state, problems)
    }
}
