//! The inputs.

use crate::games::Group;
use crate::input::{Field, Kind};

const SCORE: Kind = Kind::whole(8, 999);

/// In the order of `Class::ALL`.
pub static CLASS: Field = Field::hero(
    "class",
    "Class",
    Kind::NumberedChoice(&[
        ("barbarian", "Barbarian"),
        ("bard", "Bard"),
        ("cleric", "Cleric"),
        ("druid", "Druid"),
        ("fighter", "Fighter"),
        ("monk", "Monk"),
        ("paladin", "Paladin"),
        ("ranger", "Ranger"),
        ("rogue", "Rogue"),
        ("sorcerer", "Sorcerer"),
        ("wizard", "Wizard"),
    ]),
);
pub static LEVEL: Field = Field::hero("level", "Level", Kind::whole(1, 999));
pub static STRENGTH: Field = Field::hero("strength", "Strength", SCORE);
pub static DEXTERITY: Field = Field::hero("dexterity", "Dexterity", SCORE);
pub static CONSTITUTION: Field = Field::hero("constitution", "Constitution", SCORE);

pub static GROUPS: [Group; 1] = [Group::new("Your summoner", &[&STRENGTH, &DEXTERITY, &CONSTITUTION, &CLASS, &LEVEL])];
