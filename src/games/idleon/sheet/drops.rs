//! Drop chances and coins.

use crate::games::Topic;
use crate::games::idleon::fields::*;
use crate::games::idleon::{read, rules};
use crate::input::{Blocked, Inputs, Needs, Optional};

use crate::odds::{Distribution, Real};
use crate::report::{Curve, Output, Sheet, Working};

pub static TOPICS: [Topic; 1] = [Topic::new(&ODDS, drop)];
pub static COIN_TOPICS: [Topic; 1] = [Topic::new(&PURSE, coins)];

fn rate(inputs: &Inputs, w: &mut Working) -> Needs<Real> {
    if let Some(rate) = inputs.real(&DROP_RATE).optional()? {
        return Ok(rate);
    }
    let rate = rules::rate_of(&read::bonuses(inputs, &DROP_BONUSES, &DROP_SOURCES)?, w);
    if rate > 0 {
        Ok(rate)
    } else {
        Err(Blocked::Refused(&DROP_BONUSES, "These bonuses leave the drop rate at 0 or below."))
    }
}

static ODDS: [Output; 5] = [
    Output::chance("drop-chance", "Drop chance", "a kill"),
    Output::number("drop-one-in", "One in", "kills, on average"),
    Output::number("drop-kills-median", "For a 50% chance", "kills"),
    Output::number("drop-kills-p90", "For a 90% chance", "kills"),
    Output::chance("drop-within", "Within your kills", "chance of at least one"),
];

fn drop(inputs: &Inputs, sheet: &mut Sheet) -> Needs<()> {
    let (rate, rolls) = (rate(inputs, &mut sheet.working)?, inputs.numbers(&DROP)?);
    let chance = rules::drop_chance(&rolls, &rate, &mut sheet.working);
    // Past this, the number of kills no longer fits the API's floats.
    if chance.to_f64() < 1e-290 {
        return Err(Blocked::Refused(
            &DROP,
            "Together these rolls are rarer than 1 in 1E290, the rarest that is accepted.",
        ));
    }
    // Waiting for a drop is a fight against 1 HP.
    let wait = sheet.fights.get(Distribution::fixed(1).thinned(&chance), 1, 1.into()).ok_or(Blocked::Off)?;
    let (one_in, half, most) = (Real::from(1) / &chance, wait.quantile(0.5), wait.quantile(0.9));
    sheet.lead(
        "It drops once in {} kills: {} kills give you a 50% chance, and {} give 90%.",
        &[&one_in, &half.value, &most.value],
    );
    sheet.put(&ODDS[0], &chance);
    sheet.put(&ODDS[1], one_in);
    sheet.put_estimate(&ODDS[2], Some(half));
    sheet.put_estimate(&ODDS[3], Some(most));
    sheet.curve(
        Curve { key: "drop", title: "Chance of a drop within so many kills", tries: "Kills", points: Vec::new() },
        &wait,
    );
    if rolls.first().is_some_and(|first| rate > *first) {
        sheet.note("The first roll is already certain, so more drop rate does not help.", &[]);
    } else if rolls.len() > 1 {
        sheet.note("Drop rate raises the first roll only.", &[]);
    }
    let within = rules::drop_within(&chance, &inputs.real(&KILLS)?, &mut sheet.working);
    sheet.put(&ODDS[4], within);
    Ok(())
}

static PURSE: [Output; 3] = [
    Output::number("coins-gold", "Gold", "100 silver each"),
    Output::number("coins-silver", "Silver", "100 bronze each"),
    Output::number("coins-bronze", "Bronze", "left over"),
];

fn coins(inputs: &Inputs, sheet: &mut Sheet) -> Needs<()> {
    PURSE.iter().zip(rules::coins(&inputs.whole(&COINS)?)).for_each(|(output, coins)| sheet.put(output, coins));
    Ok(())
}
