//! Links, and what the browser stores.

use combat_odds::games::GAMES;
use combat_odds::input::Texts;
use combat_odds::odds::Dice;
use combat_odds::state::{Memory, Play, State};

use crate::{game, garbage, pick, report_of};

#[test]
fn any_state_survives_its_link() {
    let mut dice = Dice::new(4);
    for _ in 0..2000 {
        let game = pick(&mut dice, GAMES);
        let mut state = State::new(game, Texts::default());
        (0..dice.below(6)).for_each(|_| state.texts.set(pick(&mut dice, &game.fields()).key, &garbage(&mut dice)));
        state.show(game.panels[dice.below(game.panels.len() as u64) as usize].id);
        let play = Play {
            fight: pick(&mut dice, &["kill", "death"]).into(),
            is_series: dice.succeeds(0.5),
            seed: dice.below(u64::MAX),
        };
        state.play = dice.succeeds(0.5).then_some(play);
        assert_eq!(State::from_link(&state.to_link()), (state, Vec::new()));
    }
}

#[test]
fn any_text_is_a_link_that_loads() {
    let mut dice = Dice::new(5);
    let starts = [
        "game=",
        "game=idleon&show=",
        "&seed=",
        "&roll=",
        "&damage=",
        "&level=",
        "&build-2.acc=",
        "&editing=",
        "&view=",
        "%",
        "%ff",
    ];
    for _ in 0..2000 {
        let link: String = (0..3).map(|_| pick(&mut dice, &starts).to_owned() + &garbage(&mut dice)).collect();
        let (state, _) = State::from_link(&link);
        assert!(
            report_of(state.game, &state.texts).errors.iter().all(|error| !state.texts.get(&error.input).is_empty())
        );
        assert_eq!(Memory::from_text(&link).recall(None), None);
    }
}

#[test]
fn a_link_reports_what_it_cannot_use_and_loads_the_rest() {
    let (state, problems) = State::from_link("#game=IdleOn&damage-bonuses=25+50&colour=red&show=moon&seed=x&edition");
    assert_eq!(
        (state.game.id, state.texts.get("damage-bonuses"), state.texts.get("edition")),
        ("idleon", "25+50", "on")
    );
    assert!(
        ["colour", "moon", "seed"].iter().zip(&problems).all(|(word, problem)| problem.contains(word))
            && problems.len() == 3
    );

    let (state, problems) = State::from_link("game=rarety&strength=16");
    assert_eq!((state.game.id, state.texts.get("strength"), problems.len()), ("rarity", "16", 1));
    assert_eq!(State::from_link("acc=1&build-2.blow=5&build-7=x&editing=0&view=moon").1.len(), 4);
    assert_eq!(State::from_link("game=rarity").0, State::start(game("rarity")));
}

#[test]
fn stored_version_1_opens_whole() {
    let memory = Memory::from_text(include_str!("../stored/state-1.txt"));
    let last = memory.recall(None).unwrap();
    assert_eq!((last.game.id, last.panel().id), ("idleon", "drops"));
    assert_eq!(last.texts, [("drop", "334;1235"), ("drop-bonuses", "15+10.8")].into());
    let maple = memory.recall(Some(game("maple-thief"))).unwrap();
    assert_eq!(maple.texts, Texts::default().with("monster-level=30&acc=22&damage=24-41&dark-sight=on"));
}

#[test]
fn remembering_one_game_keeps_the_others_and_never_replaces_a_newer_format() {
    let mut memory = Memory::from_text("combat-odds 1\ngame=unreleased&x=1\ngame=rarity&level=9");
    memory.remember(&State::start(game("idleon")));
    let text = memory.to_text().unwrap();
    assert!(text.contains("game=unreleased&x=1") && text.contains("level=9"));
    assert_eq!(Memory::from_text(&text).recall(None), Some(State::start(game("idleon"))));
    assert_eq!(Memory::from_text("combat-odds 2\nanything").to_text(), None);
}
