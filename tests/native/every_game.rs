//! What must hold of any game, over seeded inputs of every accepted size.

use combat_odds::games::{GAMES, Game};
use combat_odds::input::Texts;
use combat_odds::odds::{Dice, Real};
use combat_odds::report::{Chart, Detail, Figure, Show, Unit};

use crate::{accepted_text, accepted_texts, garbage, pick, report_of};

fn for_inputs(rounds: usize, mut check: impl FnMut(&'static Game, Texts, &mut Dice)) {
    let mut dice = Dice::new(7);
    for game in GAMES {
        (0..rounds).for_each(|_| check(game, accepted_texts(&mut dice, game), &mut dice));
    }
}

fn figures(game: &Game, panel: usize, texts: &Texts) -> Vec<Figure> {
    game.report(&game.read(texts), &game.panels[panel..=panel], Detail::Figures).figures().cloned().collect()
}

#[test]
fn results_are_finite_and_outcomes_sum_to_one() {
    for_inputs(250, |game, texts, _| {
        let report = report_of(game, &texts);
        for figure in report.figures() {
            let value = figure.value.as_ref().map_or(0.0, Real::to_f64);
            assert!(
                value.is_finite() && figure.error.is_none_or(|error| (0.0..=1.0).contains(&error)),
                "{figure:?} for {texts:?}"
            );
            assert!(figure.output.unit != Unit::Chance || (0.0..=1.0).contains(&value), "{figure:?} for {texts:?}");
            assert!(
                game.topics().flat_map(|topic| topic.outputs()).any(|output| output == figure.output),
                "{figure:?}"
            );
            assert!(!figure.show(game.notation).is_empty());
        }
        for chart in report.sheets.iter().flat_map(|sheet| &sheet.charts) {
            match chart {
                Chart::Shares { shares, .. } => {
                    let sum = shares.iter().fold(Real::from(0), |sum, share| sum + &share.chance);
                    assert!(
                        if sum.exact().is_some() { sum == 1 } else { (sum.to_f64() - 1.0).abs() < 1e-14 },
                        "{texts:?}"
                    );
                }
                Chart::Histogram(histogram) => {
                    let chances = histogram.bins.iter().flat_map(|bin| &bin.chances);
                    assert_eq!(chances.fold(histogram.nothing.clone(), |sum, chance| sum + chance), 1, "{texts:?}");
                }
                Chart::Curve(curve) => assert!((2..=200).contains(&curve.points.len()), "{texts:?}"),
                Chart::Lines(_) => panic!("only the planner draws lines"),
                Chart::Table(table) => assert!(table.rows.iter().all(|row| row.len() == table.header.len())),
            }
        }
    });
}

#[test]
fn garbage_in_a_field_leaves_the_other_results_or_removes_them() {
    for_inputs(60, |game, mut texts, dice| {
        let (before, field) = (report_of(game, &texts), pick(dice, &game.fields()));
        let was_given = !texts.get(field.key).is_empty();
        texts.set(field.key, &(garbage(dice) + "?"));
        let after = report_of(game, &texts);
        assert!(after.error(field.key).is_some());
        for figure in after.figures().filter(|_| was_given) {
            assert!(
                before.figure(figure.output.key).is_none_or(|old| old == figure),
                "{} changed {figure:?}",
                field.key
            );
        }
    });
}

#[test]
fn only_inputs_that_are_shown_and_in_use_affect_a_panel() {
    for_inputs(80, |game, texts, dice| {
        let (panel, inputs) = (dice.below(game.panels.len() as u64) as usize, game.read(&texts));
        let mut changed = texts.clone();
        for field in game.fields() {
            let is_shown = game.panels[panel].fields().any(|shown| shown == field);
            if inputs.has(field) && (!is_shown || (game.not_in_use)(&inputs, field).is_some()) {
                changed.set(field.key, &accepted_text(dice, field));
            }
        }
        assert_eq!(figures(game, panel, &texts), figures(game, panel, &changed), "{texts:?} and {changed:?}");
    });
}

#[test]
fn a_result_by_key_is_the_one_in_the_report() {
    for_inputs(8, |game, texts, _| {
        for figure in report_of(game, &texts).figures() {
            assert_eq!(game.figure(&game.read(&texts), figure.output.key).as_ref(), Some(figure));
        }
    });
}

#[test]
fn every_panel_opens_answering_and_every_preset_reads() {
    for game in GAMES {
        let texts = Texts::default().with(game.start);
        for panel in game.panels {
            let report = game.report(&game.read(&texts), std::slice::from_ref(panel), Detail::Everything);
            assert!(
                report.errors.is_empty() && report.sheets.iter().any(|sheet| !sheet.headline.is_empty()),
                "{}",
                panel.id
            );
            for (name, change) in
                panel.groups.iter().flat_map(|group| group.presets).flat_map(|presets| (presets.options)())
            {
                assert_eq!(game.read(&texts.clone().with(&change)).errors, [], "{name}");
            }
        }
    }
}

#[test]
fn every_key_is_unique_and_documented() {
    for game in GAMES {
        let page = std::fs::read_to_string(format!("{}/docs/{}.md", env!("CARGO_MANIFEST_DIR"), game.id)).unwrap();
        let inputs: Vec<&str> = game.fields().iter().map(|field| field.key).collect();
        let results: Vec<&str> = game.topics().flat_map(|topic| topic.outputs()).map(|output| output.key).collect();
        for keys in [inputs, results] {
            for key in &keys {
                assert_eq!(keys.iter().filter(|other| *other == key).count(), 1, "{key}");
                let is_in_family = key.match_indices('-').any(|(at, _)| page.contains(&format!("`{}-*`", &key[..at])));
                assert!(is_in_family || page.contains(&format!("`{key}`")), "docs/{}.md lacks {key}", game.id);
            }
        }
    }
}
