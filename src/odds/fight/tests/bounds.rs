//! The inequalities that the methods rest on, each against the plain sum over every value.

use std::f64::consts::PI;

use num_complex::Complex64;

use super::super::shape::{Block, Shape};
use super::*;

fn listed(hit: &Distribution) -> Vec<(f64, f64)> {
    let weight = hit.weight();
    hit.runs.iter().flat_map(|run| run.values().map(|value| (float(&value), quotient(&run.weight, &weight)))).collect()
}

#[test]
fn a_ceiling_bounds_the_mean_power_over_its_block() {
    let (mut dice, mut close) = (Dice::new(7), 0);
    for _ in 0..300 {
        let mut roll = |sides: u64| 1 + dice.below(sides) as i64;
        let (low, over) = (roll(500), [1, 2, 3, 10, 25, 100, 173][roll(7) as usize - 1]);
        let (high, factor) = (low + roll(1200), Real::fraction(roll(16 * over as u64), over));
        let hit = with_crits(low, high, [100, 100, 60][roll(3) as usize - 1], factor).times(&roll(2).into());
        let (shape, values) = (Shape::new(&hit), listed(&hit));
        let step = PI / (float(&hit.span().unwrap().1) + 1.0) / roll(4) as f64;
        for _ in 0..6 {
            let (len, power) = (1 << roll(8), (1 + roll(5)) as f64);
            let first = PI * (roll(1000) as f64 / 1000.0).powi(2);
            let size = |at: i64| {
                let frequency = first + step * at as f64;
                values
                    .iter()
                    .map(|(value, chance)| Complex64::cis(frequency * value) * chance)
                    .sum::<Complex64>()
                    .norm()
            };
            let mean = ((0..len).map(|at| size(at).powf(power)).sum::<f64>() / len as f64).powf(1.0 / power);
            let radius = step * (len - 1) as f64 / 2.0;
            let block = Block { frequency: first + radius, radius, len: len as f64, power };
            let ceiling = shape.log_ceiling(&block, &mut Vec::new()).exp();
            assert!(mean <= ceiling + 1e-12, "{mean} over {ceiling}: {len} from {first}, {hit:?}");
            close += usize::from(ceiling < 3.0 * mean);
        }
    }
    assert!(close > 500, "only {close} ceilings are of much use");
}

#[test]
fn growth_bounds_the_mean_exponential() {
    let mut dice = Dice::new(8);
    for _ in 0..200 {
        let hit = random_hit(&mut dice);
        let (shape, values) = (Shape::new(&hit), listed(&hit));
        let mean: f64 = values.iter().map(|(value, chance)| value * chance).sum();
        for rate in [-0.3, -0.01, -1e-5, 1e-5, 0.01, 0.3] {
            let truth =
                values.iter().map(|(value, chance)| chance * (rate * (value - mean)).exp_m1()).sum::<f64>().ln_1p();
            let bound = shape.log_growth(rate);
            assert!(truth <= bound + 1e-12 * rate.abs() * mean, "{truth} over {bound} at {rate}, {hit:?}");
            assert!(
                rate.abs() > 0.1 || bound <= 1.1 * truth + 1e-15,
                "{bound} is loose for {truth} at {rate}, {hit:?}"
            );
        }
    }
}

#[test]
fn fights_outside_the_bulk_are_all_but_settled() {
    let mut dice = Dice::new(9);
    for _ in 0..100 {
        let (hit, health) = (random_hit(&mut dice).positive(), 1000 + dice.below(3000) as usize);
        let hit = hit.thinned(&(Real::from(1) / hit.chance()));
        let (truth, walk) = (convolved(&hit, health), Walk::new(&hit, &health.into()).unwrap());
        let at = |offset: f64| *truth.get((float(&walk.origin) + offset) as usize).unwrap_or(&0.0);
        let (stands, fallen) = walk.bulk();
        assert!(at(stands) > 1.0 - 1e-12 && at(fallen) < 2e-14, "{stands} to {fallen}, {hit:?}");
    }
}
