//! How the inputs are grouped, their presets, and when each is not in use.

use super::fields::*;
use super::read;
use super::rules::{Skill, Threat};
use crate::games::{Group, Presets};
use crate::input::{Field, Inputs};

pub static GROUPS: [Group; 6] = [
    Group::new("Main stats", &[&LEVEL, &ACC, &AVOID, &DEF, &DAMAGE, &CRIT]),
    Group::new("Monster and fight", &[&MONSTER_HP, &HP, &WITHIN, &ATTACKS_PER_THREAT, &WEAPON_SPEED, &MONSTER_EXP])
        .with(&[
            Presets { label: "Known monster", options: monsters },
            Presets { label: "Known hero", options: heroes },
        ]),
    Group::new("ATT and skill", &[&ATTACK, &SKILL, &SKILL_PERCENT, &STAR, &HITS, &SHADOW_PARTNER])
        .with(&[Presets { label: "Known skill level", options: skill_levels }]),
    Group::new("Threat and protection", &[&THREAT, &BLOW, &MESO_GUARD, &MESO, &DARK_SIGHT, &HAZARD, &FIRE_SUIT]),
    Group::new("Drain and Pickpocket", &[&DRAIN, &PICKPOCKET, &MONSTER_MESO]),
    Group::new("Dice", &[&ROLLS]),
];

fn monsters() -> Vec<(String, String)> {
    let known = [
        ("Blue Snail", 8, 20),
        ("Dark Stump", 29, 260),
        ("Malady", 60, 15_000),
        ("Yeti", 121, 32_000),
        ("Balrog", 150, 80_000),
    ];
    let preset =
        |&(name, level, hp)| (format!("{name}, level {level}"), format!("monster-level={level}&monster-hp={hp}"));
    known.iter().map(preset).collect()
}

fn heroes() -> Vec<(String, String)> {
    vec![("Level 50, no gear".into(), "attack=64&def=63&acc=61&avoid=52".into())]
}

fn skill_levels() -> Vec<(String, String)> {
    let preset = |name: &str, level: i32, percent: i32, more: &str| {
        (format!("{name} {level}"), format!("skill={}&skill-percent={percent}{more}", crate::input::slug(name)))
    };
    let mut presets: Vec<_> = (1..=15).map(|level| preset("Lucky Seven", level, 30 + 11 * level, "")).collect();
    presets.extend((1..=15).map(|level| preset("Double Step", level, 60 + 5 * level, "")));
    presets.push(preset("Drain", 10, 220, ""));
    presets.push(preset("Avenger", 15, 530, ""));
    presets.push(preset("Savage Blow", 15, 95, "&hits=6"));
    presets.push(preset("Boomerang Stab", 20, 280, ""));
    presets
}

pub fn not_in_use(inputs: &Inputs, field: &'static Field) -> Option<&'static str> {
    let skill = read::skill(inputs).ok()?;
    let threat = read::threat(inputs).ok();
    let reason = match field.key {
        "damage" if skill.is_some() => "ATT replaces it",
        "skill" | "skill-percent" | "star" | "shadow-partner" if skill.is_none() => "it needs ATT",
        "skill-percent" if skill?.bonus().is_none() => "this skill has no percent",
        "star" if !skill?.throws_stars() => "this skill throws no star",
        "shadow-partner" if !skill?.is_mirrored() => "it copies only Throw and Lucky Seven",
        "hits" if skill? != Skill::SavageBlow => "this skill sets the hits",
        "drain" if skill? != Skill::Drain => "it needs the Drain skill",
        "avoid" if threat? != Threat::Touch => "only a touch can be avoided",
        "dark-sight" if threat? == Threat::Boss => "it is not known to stop a boss",
        "def" if inputs.has(&BLOW) => "the fixed blow replaces it",
        "meso" if !inputs.has(&MESO_GUARD) => "it needs Meso Guard",
        "monster-meso" if !inputs.has(&PICKPOCKET) => "it needs Pickpocket",
        "fire-suit" if !inputs.switch(&HAZARD).ok()? => "it matters only in the mine",
        _ => return None,
    };
    Some(reason)
}
