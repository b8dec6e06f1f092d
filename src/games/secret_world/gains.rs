//! What 100 more of each rating would add.

use super::fields::*;
use super::read;
use super::sheet::note_factors;
use crate::input::{Field, Inputs, Needs};
use crate::odds::Real;
use crate::report::{Bonus, Chart, Output, Sheet, Show, Table, Working};

/// The change in `mean` from 100 more of each rating, as a table.
fn gains(
    inputs: &Inputs,
    sheet: &mut Sheet,
    ratings: &[&'static Field],
    outputs: &'static [Output],
    mean: fn(&Inputs) -> Needs<Real>,
) -> Needs<()> {
    let (now, mut table) = (mean(inputs)?, Table::new("Change in the mean", &["100 more", "Change", "Share"]));
    let mut best: Option<(&Output, Real)> = None;
    for (&rating, output) in ratings.iter().zip(outputs) {
        let gain = mean(&inputs.with_number(rating, inputs.real(rating)? + 100))? - &now;
        if sheet.is_illustrated() {
            let sign = if gain > 0 { "+" } else { "" };
            let share = if now == 0 { "–".into() } else { sheet.fill("{}{}", &[&sign, &Bonus(&(&gain / &now))]) };
            table.rows.push(vec![output.label.into(), sign.to_owned() + &gain.show(sheet.notation), share]);
            table.result_keys.push(output.key);
        }
        if gain > best.as_ref().map_or(0.into(), |best| best.1.clone()) {
            best = Some((output, gain.clone()));
        }
        sheet.put_charted(output, gain);
    }
    if let Some((output, gain)) = best {
        sheet.say("{} helps most: it adds {}.", &[&output.label, &gain]);
    }
    sheet.charts.extend(sheet.is_illustrated().then_some(Chart::Table(table)));
    Ok(())
}

const fn gain(key: &'static str, label: &'static str) -> Output {
    Output::number(key, label, "change in the mean from 100 more")
}

pub static DAMAGE_GAINS: [Output; 9] = [
    gain("gain-attack-rating", "Attack rating"),
    gain("gain-weapon-power", "Weapon power"),
    gain("gain-crit-rating", "Crit rating"),
    gain("gain-crit-power-rating", "Crit power rating"),
    gain("gain-hit-rating", "Hit rating"),
    gain("gain-penetration-rating", "Penetration rating"),
    gain("gain-evade-rating", "Enemy's evade rating"),
    gain("gain-defence-rating", "Enemy's defence rating"),
    gain("gain-block-rating", "Enemy's block rating"),
];

pub fn damage_gains(inputs: &Inputs, sheet: &mut Sheet) -> Needs<()> {
    let ratings = [
        &ATTACK_RATING,
        &WEAPON_POWER,
        &CRIT_RATING,
        &CRIT_POWER_RATING,
        &HIT_RATING,
        &PENETRATION_RATING,
        &EVADE_RATING,
        &DEFENCE_RATING,
        &BLOCK_RATING,
    ];
    gains(inputs, sheet, &ratings, &DAMAGE_GAINS, |inputs| Ok(read::attack(inputs)?.mean(&mut Working::default())))?;
    if inputs.has(&COMBAT_POWER) {
        sheet.note("Combat power is typed in, so attack rating and weapon power add nothing.", &[]);
    }
    note_factors(&read::attack(inputs)?, sheet);
    Ok(())
}

pub static HEAL_GAINS: [Output; 4] = [
    gain("heal-gain-healing-rating", "Healing rating"),
    gain("heal-gain-weapon-power", "Weapon power"),
    gain("heal-gain-crit-rating", "Crit rating"),
    gain("heal-gain-crit-power-rating", "Crit power rating"),
];

pub fn heal_gains(inputs: &Inputs, sheet: &mut Sheet) -> Needs<()> {
    let ratings = [&HEALING_RATING, &WEAPON_POWER, &CRIT_RATING, &CRIT_POWER_RATING];
    gains(inputs, sheet, &ratings, &HEAL_GAINS, |inputs| read::heal_mean(inputs, &mut Working::default()))
}
