//! Tests that need no browser. Every random one is seeded.
#![cfg(not(target_arch = "wasm32"))]

mod cases;
mod every_game;
mod idleon;
mod links;
mod lists;
mod maple_thief;
mod planner;
mod rarity;
mod reader;
mod secret_world;
mod simulation;

use combat_odds::games::{self, Game};
use combat_odds::input::{Field, Kind, Texts};
use combat_odds::odds::{Dice, Real};
use combat_odds::report::{Detail, Report, decimal};

fn game(id: &str) -> &'static Game {
    games::find(id).unwrap()
}

fn report_of(game: &Game, texts: &Texts) -> Report {
    game.report(&game.read(texts), game.panels, Detail::Everything)
}

fn report(id: &str, pairs: &str) -> Report {
    report_of(game(id), &Texts::default().with(pairs))
}

#[track_caller]
fn value(report: &Report, key: &str) -> Real {
    report.figure(key).unwrap_or_else(|| panic!("no {key}: {:?}", report.errors)).value.clone().unwrap()
}

#[track_caller]
fn assert_near(got: Real, want: f64) {
    assert!((got.to_f64() - want).abs() <= 1e-9 * want.abs().max(1.0), "{} is not {want}", got.to_f64());
}

fn has_note(report: &Report, words: &str) -> bool {
    report.sheets.iter().flat_map(|sheet| &sheet.notes).any(|note| note.text.contains(words))
}

fn pick<T: Copy>(dice: &mut Dice, options: &[T]) -> T {
    options[dice.below(options.len() as u64) as usize]
}

/// Text that the field accepts: its limits, and every size between.
fn accepted_text(dice: &mut Dice, field: &Field) -> String {
    loop {
        let mut number = |limits: &combat_odds::input::Limits| match dice.below(8) {
            0 => limits.least(),
            1 => limits.most(),
            _ => {
                let size =
                    limits.most().powf(dice.below(1000) as f64 / 999.0) * Real::percent(dice.below(100) as i64 + 1);
                Real::from((size * 100).floor() / if dice.below(2) == 0 { 1 } else { 100 })
                    / if dice.below(2) == 0 { 1 } else { 100 }
            }
        };
        let text = match &field.kind {
            Kind::Number(limits) => decimal(&number(limits), 2),
            Kind::Range(limits) => [number(limits), number(limits)].map(|end| decimal(&end, 0)).join("-"),
            Kind::List(limits) => [number(limits), number(limits)].map(|entry| decimal(&entry, 2)).join(";"),
            Kind::Choice(choices) | Kind::NumberedChoice(choices) => pick(dice, choices).0.into(),
            Kind::Switch => pick(dice, &["on", "off"]).into(),
            Kind::Sources(sources) => sources.all()[dice.below(4) as usize].tiers[0].0.clone(),
        };
        if combat_odds::input::read(field, &text).is_ok() {
            return text;
        }
    }
}

/// A game's start, with about a third of the inputs changed and some cleared.
fn accepted_texts(dice: &mut Dice, game: &Game) -> Texts {
    let mut texts = Texts::default().with(game.start);
    for field in game.fields() {
        match dice.below(24) {
            0 => texts.set(field.key, ""),
            1..=8 => texts.set(field.key, &accepted_text(dice, field)),
            _ => {}
        }
    }
    texts
}

fn garbage(dice: &mut Dice) -> String {
    let pieces = [
        "0",
        "1",
        "9",
        "000",
        "99999999999",
        ",",
        ".",
        "'",
        " ",
        "-",
        "+",
        "~",
        "..",
        "to",
        ";",
        "e",
        "E",
        "k",
        "qq",
        "%",
        "&",
        "=",
        "#",
        "<b>",
        "é",
        "２",
        "\u{a0}",
        "–",
        "💥",
        "\n",
        "\0",
        "on",
        "İ",
    ];
    (0..dice.below(9)).map(|_| pick(dice, &pieces)).collect()
}
