//! The sources' worked examples.

use crate::games::{Claim, Example};

const fn example(title: &'static str, inputs: &'static str, claims: &'static [Claim]) -> Example {
    Example::new(title, "combat", inputs, claims)
}

const fn hit_range(low: &'static str, high: &'static str) -> [Claim; 2] {
    [Claim::new("Lowest hit", "hit-min", low), Claim::new("Highest hit", "hit-max", high)]
}

pub static EXAMPLES: [Example; 6] = [
    example(
        "Evade, miss and critical",
        "monster-level=30&acc=22&damage=9&crit=8",
        &[
            Claim::new("Evade", "evade-chance", "8%"),
            Claim::new("Miss", "miss-chance", "6%"),
            Claim::new("Critical", "crit-chance", "8%"),
            Claim::new("Critical damage", "crit-max", "18"),
        ],
    ),
    example(
        "A monster's touch",
        "monster-level=20&def=15&avoid=24",
        &[
            Claim::new("Lowest roll", "roll-min", "27"),
            Claim::new("Highest roll", "roll-max", "49"),
            Claim::new("Lowest damage", "taken-min", "24"),
            Claim::new("Highest damage", "taken-max", "44"),
            Claim::new("Avoid", "avoid-chance", "16%"),
        ],
    ),
    example(
        "Meso Guard",
        "monster-level=20&avoid=0&blow=40&meso-guard=80&meso=16",
        &[
            Claim::new("Price", "guard-cost-max", "16"),
            Claim::new("Damage, with 16 meso", "taken-max", "20"),
            Claim::new("Damage, with 15 meso", "taken-max", "40").with("meso=15"),
        ],
    ),
    example("Dagger swing", "monster-level=8&acc=22&crit=8&attack=40&skill=dagger", &hit_range("24", "41")),
    example("Star throw", "monster-level=8&acc=22&crit=8&attack=40&skill=throw&star=4", &hit_range("24", "41")),
    example(
        "Double Step",
        "monster-level=8&acc=22&crit=8&attack=40&skill=double-step&skill-percent=85",
        &hit_range("41", "73"),
    ),
];
