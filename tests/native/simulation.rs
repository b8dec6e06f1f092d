//! Fights rolled with dice, against the computed curves.

use combat_odds::odds::Dice;
use combat_odds::odds::simulation::{Bout, LOG_LIMIT, SERIES_FIGHTS, Simulation};
use combat_odds::report::Chart;

use crate::{game, report};

fn bout(id: &str, pairs: &str) -> Box<dyn Bout> {
    report(id, pairs).sheets.iter().find_map(|sheet| sheet.roll.clone()).unwrap().bout.unwrap()()
}

fn finished(mut simulation: Simulation, slice: u32) -> Simulation {
    while !simulation.is_over() {
        simulation.advance(slice);
    }
    simulation
}

#[test]
fn a_hundred_thousand_fights_follow_the_exact_curve() {
    let fights = [
        ("maple-thief", ""),
        (
            "maple-thief",
            "monster-level=90&acc=70&attack=20&skill=lucky-seven&skill-percent=85&shadow-partner=on&rolls=game&avoid=99",
        ),
        ("maple-thief", "threat=boss&meso-guard=80&damage=0-20&hits=3"),
        ("idleon", ""),
        ("idleon", "damage=1e30-3e30&monster-hp=8e30&crit=33.3&crit-multiplier=1.237"),
        ("secret-world", ""),
        ("secret-world", "edition=released&protection=60&monster-hp=700"),
    ];
    let mut curves = 0;
    for (id, changes) in fights {
        for sheet in report(id, &format!("{}&{changes}", game(id).start)).sheets {
            let (Some(roll), Some(Chart::Curve(curve))) = (&sheet.roll, sheet.charts.first()) else { continue };
            let simulation = finished(Simulation::series(roll.bout.as_ref().unwrap()(), 14), 10_000);
            assert_eq!(simulation.lengths.len() as u64, SERIES_FIGHTS);
            let (limits, exact): (Vec<f64>, Vec<f64>) =
                curve.floats().into_iter().map(|[tries, chance]| (tries, chance)).unzip();
            // By Kolmogorov and Smirnov, a true curve strays this far less than once in a thousand seeds.
            let is_close =
                |(rolled, exact): (&f64, &f64)| (rolled - exact).abs() < 1.95 / (SERIES_FIGHTS as f64).sqrt();
            assert!(simulation.shares_within(&limits).iter().zip(&exact).all(is_close), "{id} {changes} {}", curve.key);
            curves += 1;
        }
    }
    assert_eq!(curves, 10);
}

/// Links hold seeds, so these figures must never change.
#[test]
fn a_seed_replays_the_same_fights_however_they_are_sliced() {
    // The first output of xoshiro256++ seeded by SplitMix64 from 0, as its reference code gives it.
    assert_eq!(Dice::new(0).below(u64::MAX), 5_987_356_902_031_041_503);
    let fights = [
        ("maple-thief", "monster-level=40&acc=22&damage=9-41&crit=8&monster-hp=900", [38, 43, 41, 44]),
        ("maple-thief", "monster-level=40&def=22&avoid=50&hp=3000&rolls=game", [46, 56, 49, 51]),
        ("idleon", "accuracy=2&accuracy-needed=3&damage=1e30&crit=20&monster-hp=2e31", [58, 53, 65, 70]),
        ("secret-world", "combat-power=100&evade-rating=900&monster-hp=5000", [62, 58, 64, 62]),
    ];
    for (id, pairs, want) in fights {
        for slice in [1, 1000] {
            assert_eq!(finished(Simulation::new(bout(id, pairs), 2026, 4, 1_000_000), slice).lengths, want, "{id}");
        }
    }
}

#[test]
fn an_endless_fight_stops_at_its_limits() {
    let simulation = finished(Simulation::new(bout("idleon", "damage=1&monster-hp=5e33"), 1, 1, 30_000), 100);
    assert!(!simulation.is_complete() && simulation.attempts == 10_000 && simulation.log.len() == LOG_LIMIT);
}
