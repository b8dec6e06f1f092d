//! How each panel's inputs are grouped, and when each is not in use.

use super::fields::*;
use super::read;
use super::rules::Edition;
use crate::games::Group;
use crate::input::{Field, Inputs};

const WEAPON_FIELDS: &[&Field] = &[&WEAPON_POWER, &FLAT_DAMAGE, &MAIN_STAT, &DAMAGE_BONUSES, &DAMAGE_SOURCES];
const WEAPON: Group = Group::new("Damage from weapon power (2021 wiki)", WEAPON_FIELDS);

pub static ATTACK: [Group; 3] = [
    Group::new("Your attack", &[&ACCURACY, &ACCURACY_NEEDED, &CRIT, &DAMAGE, &MONSTER_HP])
        .help("Your figures are on the stats page. The accuracy for 100% is under Menu, AFK Info."),
    Group::new("Edition, criticals and more", &[&EDITION, &CRIT_MULTIPLIER, &MASTERY, &MONSTER_DEFENCE, &WITHIN]),
    WEAPON,
];

pub static SURVIVAL: [Group; 3] = [
    Group::new("Your defence", &[&DEFENCE, &MONSTER_ATTACK, &HP])
        .help("Defence and HP are on the stats page. STR raises HP."),
    Group::new("Food and time", &[&FOOD, &HITS_PER_HOUR, &WITHIN]),
    Group::new("Mana", &[&MANA]),
];

pub static GAINS: [Group; 6] = [
    Group::new("The hunt", &[&DAMAGE, &MONSTER_HP, &MONSTER_EXP, &MONSTERS, &RESPAWN])
        .help("Damage is on the stats page. The rest describe the map."),
    Group::new("Speed and world", &[&DISTANCE, &OWN_KILLS, &WEAPON_SPEED, &ATTACK_SPEED, &MOVE_SPEED, &WORLD]),
    Group::new("EXP bonuses", &[&EXP_MULTIPLIER, &AFK_RATE, &EXP_BONUSES, &EXP_SOURCES]),
    Group::new(
        "Accuracy and criticals",
        &[&ACCURACY, &ACCURACY_NEEDED, &MONSTER_DEFENCE, &CRIT, &CRIT_MULTIPLIER, &MASTERY, &EDITION],
    ),
    Group::new("Survival", &[&DEFENCE, &MONSTER_ATTACK, &HP, &FOOD, &HITS_PER_HOUR]),
    WEAPON,
];

pub static DROPS: [Group; 3] = [
    Group::new("The drop", &[&DROP, &KILLS, &DROP_BONUSES])
        .help("The monster's card lists the odds. For an item in a rare table, give both rolls: 334; 1235."),
    Group::new("Drop rate", &[&DROP_RATE, &DROP_SOURCES]),
    Group::new("Coins", &[&COINS]),
];

pub static TALENTS: [Group; 2] = [
    Group::new("Luck", &[&LUCK, &JUST_EXP, &EDITION]).help("LUK is on the stats page. Just EXP is a star talent."),
    Group::new("Bonus lists", &[&DROP_BONUSES, &EXP_BONUSES]),
];

pub fn not_in_use(inputs: &Inputs, field: &'static Field) -> Option<&'static str> {
    let from_weapon = read::is_from_weapon(inputs).ok()?;
    let is_wiki = read::edition(inputs) == Ok(Edition::Wiki);
    let reason = match field.key {
        "weapon-power" | "flat-damage" | "main-stat" | "damage-bonuses" | "damage-sources" if !is_wiki => {
            "it is for the 2021 wiki edition"
        }
        "flat-damage" | "main-stat" if !from_weapon => "it needs weapon power",
        "damage" if from_weapon => "weapon power replaces it",
        "mastery" if !from_weapon && inputs.numbers(&DAMAGE).ok()?.len() > 1 => "the damage is already a range",
        "monster-defence" if inputs.has(&ACCURACY_NEEDED) => "the accuracy for 100% replaces it",
        "drop-bonuses" | "drop-sources" if inputs.has(&DROP_RATE) => "the drop rate replaces it",
        "monsters" | "respawn" | "distance" | "weapon-speed" | "attack-speed" | "move-speed"
            if inputs.has(&OWN_KILLS) =>
        {
            "the game's own figure replaces it"
        }
        _ => return None,
    };
    Some(reason)
}
