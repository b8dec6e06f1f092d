//! The values of a stat past which more of it changes nothing, or hurts.

use crate::games::Topic;
use crate::games::maple_thief::fields::*;
use crate::games::maple_thief::rules;
use crate::input::{Inputs, Needs};
use crate::report::{Output, Sheet};

pub static TOPICS: [Topic; 1] = [Topic::new(&NEEDED, needed)];

static NEEDED: [Output; 4] = [
    Output::number("acc-needed", "ACC", "to never be evaded"),
    Output::number("damage-needed", "Lowest damage", "to never miss"),
    Output::number("avoid-needed", "AVOID", "to avoid every touch"),
    Output::number("def-best", "Best DEF", "for the least damage"),
];

fn needed(inputs: &Inputs, sheet: &mut Sheet) -> Needs<()> {
    let (level, w) = (inputs.int(&LEVEL)?, &mut sheet.working);
    let values = [
        w.int("ACC", "the monster's level", &[], level),
        w.int("Lowest damage", "{} / 2, and at least 1", &[level], (level / 2).max(1)),
        w.int("AVOID", "{} + 100 / 4", &[level], level + 25),
        w.int(
            "Best DEF",
            "the better side of the switch at {}",
            &[rules::switching_def(level)],
            rules::best_def(level),
        ),
    ];
    NEEDED.iter().zip(values).for_each(|(output, value)| sheet.put(output, value));
    Ok(())
}
