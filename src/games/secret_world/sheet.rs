//! The results, section by section.

use super::fields::*;
use super::gains::{DAMAGE_GAINS, HEAL_GAINS, damage_gains, heal_gains};
use super::rules::{self, Attack, Edition};
use super::{bout, read};
use crate::games::{Section, Topic};
use crate::input::{Inputs, Needs};

use crate::odds::{Distribution, Real};
use crate::report::{Certainty, Chance, KILL, Output, Share, Sheet, Tone, Unit, Working};

/// A topic of one figure, straight from its reader.
macro_rules! single {
    ($read:path, $output:expr) => {{
        static OUTPUT: [Output; 1] = [$output];
        Topic::new(&OUTPUT, |inputs, sheet| $read(inputs, &mut sheet.working).map(|value| sheet.put(&OUTPUT[0], value)))
    }};
}

pub static ATTACK: [Section; 4] = [
    Section {
        title: "Ratings to chances",
        topics: &[
            single!(read::evade, Output::chance("evade-chance", "Evade", "of all attacks")),
            single!(read::glance, Output::chance("glance-chance", "Glance", "of those not evaded")),
            single!(read::critical, Output::chance("crit-chance", "Critical", "if neither evaded nor glancing")),
            single!(read::block, Output::chance("block-chance", "Block", "of those not evaded")),
            single!(read::penetrate, Output::chance("penetrate-chance", "Penetrate", "if neither evaded nor blocked")),
            single!(read::crit_bonus, Output::new(Unit::Bonus, "crit-bonus", "Crit power", "damage on a critical")),
            single!(read::combat_power, Output::number("combat-power", "Combat power", "before the skill")),
            single!(read::hit_base, Output::number("hit-base", "Base hit", "damage, before protection")),
            Topic::new(&[], assumptions),
        ],
    },
    Section { title: "One attack", topics: &[Topic::new(&OUTCOMES, outcomes), Topic::new(&EFFECTS, effects)] },
    Section { title: "Attacks to kill", topics: &[Topic::new(&KILL.outputs, kill)] },
    Section { title: "What 100 more would add", topics: &[Topic::new(&DAMAGE_GAINS, damage_gains)] },
];

pub static HEALING: [Section; 2] = [
    Section {
        title: "One heal",
        topics: &[
            single!(read::healing_power, Output::number("healing-power", "Healing power", "before the skill")),
            Topic::new(&HEAL, heal),
        ],
    },
    Section { title: "What 100 more would add", topics: &[Topic::new(&HEAL_GAINS, heal_gains)] },
];

fn assumptions(inputs: &Inputs, sheet: &mut Sheet) -> Needs<()> {
    let mut assume = |text: &str| sheet.caveat(Certainty::Assumed, text, &[]);
    if read::edition(inputs)? == Edition::Released {
        assume("Hit rating lowers evade, and defence rating lowers critical, at the post's rates.");
    } else {
        assume("For glance and block, your rating cancels the enemy's one for one.");
        if !inputs.has(&PENETRATE) {
            assume("The post gives no penetrate chance, so this is the 2016 fit. You can type your own.");
        }
    }
    let chances = [read::evade, read::glance, read::critical, read::block, read::penetrate];
    if chances
        .iter()
        .filter_map(|read| read(inputs, &mut Working::default()).ok())
        .any(|chance| chance == 0 || chance == 1)
    {
        sheet.note("Chances are held to 0–100%.", &[]);
    }
    Ok(())
}

pub fn note_factors(attack: &Attack, sheet: &mut Sheet) {
    let text = "A glance deals ×{} and a block ×{}; you can change both. Block and penetrate roll apart from glance and critical.";
    sheet.caveat(Certainty::Assumed, text, &[&attack.glance_factor, &attack.block_factor]);
}

const fn outcome(key: &'static str, label: &'static str) -> Output {
    Output::chance(key, label, "of all attacks")
}

/// Evaded, then the order of `Attack::outcomes`, then the mean.
static OUTCOMES: [Output; 11] = [
    outcome("outcome-evaded", "Evaded"),
    outcome("outcome-glance-blocked", "Glance, blocked"),
    outcome("outcome-glance-penetrating", "Glance, penetrating"),
    outcome("outcome-glance-plain", "Glance"),
    outcome("outcome-critical-blocked", "Critical, blocked"),
    outcome("outcome-critical-penetrating", "Critical, penetrating"),
    outcome("outcome-critical-plain", "Critical"),
    outcome("outcome-normal-blocked", "Normal, blocked"),
    outcome("outcome-normal-penetrating", "Normal, penetrating"),
    outcome("outcome-normal-plain", "Normal"),
    Output::number("damage-mean", "Mean damage", "an attack, evades included"),
];

fn outcomes(inputs: &Inputs, sheet: &mut Sheet) -> Needs<()> {
    let attack = read::attack(inputs)?;
    let mut shares =
        vec![Share { output: &OUTCOMES[0], tone: Tone::Nothing, chance: attack.evade.clone(), damage: Some(0.into()) }];
    for (at, (output, outcome)) in OUTCOMES[1..].iter().zip(attack.outcomes()).enumerate() {
        let tone = [Tone::Weak, Tone::Strong, Tone::Plain][at / 3];
        shares.push(Share { output, tone, chance: outcome.chance, damage: Some(outcome.damage) });
    }
    // From weakest to strongest: criticals go last.
    shares[4..].rotate_left(3);
    sheet.put_shares("The ten outcomes", shares);
    let mean = attack.mean(&mut sheet.working);
    sheet.lead("An attack deals {} on average.", &[&mean]);
    sheet.put(&OUTCOMES[10], mean);
    note_factors(&attack, sheet);
    Ok(())
}

static EFFECTS: [Output; 1] = [Output::chance("effect-chance", "Effects apply", "neither evaded nor glancing")];

fn effects(inputs: &Inputs, sheet: &mut Sheet) -> Needs<()> {
    let off = &mut Working::default();
    let chance = rules::effect_chance(&read::evade(inputs, off)?, &read::glance(inputs, off)?, &mut sheet.working);
    sheet.lead("Its effects apply {} of the time.", &[&Chance(&chance)]);
    sheet.put(&EFFECTS[0], chance);
    Ok(())
}

fn kill(inputs: &Inputs, sheet: &mut Sheet) -> Needs<()> {
    let (health, attack) = (inputs.int(&MONSTER_HP)?, read::attack(inputs)?);
    // Floats would not sum to exactly 1, and the gap would pass for a chance to miss.
    let mut exact = attack.clone();
    for chance in [&mut exact.evade, &mut exact.glance, &mut exact.critical, &mut exact.block, &mut exact.penetrate] {
        *chance = Real::from(chance.to_ratio());
    }
    let mut hit = Distribution::empty();
    for outcome in exact.outcomes() {
        hit = hit.plus(&Distribution::fixed(outcome.damage.round()).thinned(&outcome.chance));
    }
    let why_never =
        if attack.evade == 1 { "the enemy evades every attack." } else { "every attack rounds to 0 damage." };
    let fight = sheet.fights.get(hit, 1, health.into());
    sheet.put_fight(&KILL, fight.as_ref().ok_or(why_never), inputs.whole(&WITHIN));
    sheet.offer_roll(&KILL, bout::Kill::new(&attack, health));
    sheet.caveat(Certainty::Assumed, "Each attack's damage is rounded to a whole number, halves up.", &[]);
    note_factors(&attack, sheet);
    Ok(())
}

static HEAL: [Output; 1] = [Output::number("heal-mean", "Mean heal", "criticals included")];

fn heal(inputs: &Inputs, sheet: &mut Sheet) -> Needs<()> {
    let mean = read::heal_mean(inputs, &mut sheet.working)?;
    sheet.lead("A heal restores {} on average.", &[&mean]);
    sheet.put(&HEAL[0], mean);
    Ok(())
}
