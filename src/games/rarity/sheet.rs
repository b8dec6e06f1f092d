//! The results, section by section.

use super::advice::{self, POINTS};
use super::fields::*;
use super::rules::{self, Class, Summoner};
use crate::games::{Section, Topic};
use crate::input::{Blocked, Inputs, Joined, Needs};
use crate::report::{Action, Chart, Output, Sheet, Show, Table, Working};

pub static SECTIONS: [Section; 4] = [
    Section { title: "The run", topics: &[Topic::new(&RUN, run)] },
    Section { title: "Your summoner", topics: &[Topic::new(&STATS, stats)] },
    Section { title: "A better reward", topics: &[Topic::new(&RAISE, raise), Topic::new(&[], grid)] },
    Section { title: "The best point buy", topics: &[Topic::new(&BUY, buy)] },
];

fn class(inputs: &Inputs) -> Needs<Class> {
    inputs.choice(&CLASS, &Class::ALL)
}

fn summoner(inputs: &Inputs) -> Needs<Summoner> {
    Ok(Summoner {
        class: class(inputs)?,
        level: inputs.int(&LEVEL)?,
        strength: inputs.int(&STRENGTH)?,
        dexterity: inputs.int(&DEXTERITY)?,
        constitution: inputs.int(&CONSTITUTION)?,
    })
}

fn cells(sheet: &Sheet, numbers: &[i64]) -> Vec<String> {
    numbers.iter().map(|number| number.show(sheet.notation)).collect()
}

static STATS: [Output; 4] = [
    Output::number("health", "Health", "the dungeon deals 2 a round"),
    Output::number("damage", "Damage", "a round"),
    Output::number("attack-bonus", "Attack bonus", "must be above 2"),
    Output::number("armor-class", "Armor class", "from 3, you are never hit"),
];

fn stats(inputs: &Inputs, sheet: &mut Sheet) -> Needs<()> {
    let stats: [fn(&Inputs, &mut Working) -> Needs<i64>; 4] = [
        |inputs, w| Ok(rules::health(class(inputs)?, inputs.int(&LEVEL)?, inputs.int(&CONSTITUTION)?, w)),
        |inputs, w| Ok(rules::damage(inputs.int(&STRENGTH)?, w)),
        |inputs, w| Ok(rules::attack_bonus(class(inputs)?, inputs.int(&LEVEL)?, inputs.int(&STRENGTH)?, w)),
        |inputs, w| Ok(rules::armor_class(inputs.int(&DEXTERITY)?, w)),
    ];
    for (output, stat) in STATS.iter().zip(stats) {
        match stat(inputs, &mut sheet.working) {
            Ok(value) => sheet.put(output, value),
            Err(blocked) => sheet.blocked.push(blocked),
        }
    }
    Ok(())
}

static RUN: [Output; 4] = [
    Output::number("reward", "Reward", "crafting materials, once a day"),
    Output::number("rounds", "Rounds", "your strikes"),
    Output::number("health-left", "Health left", "at the end"),
    Output::number("dungeon-health", "Dungeon's health", "at the start"),
];

fn run(inputs: &Inputs, sheet: &mut Sheet) -> Needs<()> {
    let summoner = summoner(inputs)?;
    let run = summoner.run();
    let rounds = run.rounds.len() as i64;
    RUN.iter()
        .zip([run.reward, rounds, run.health_left, rules::DUNGEON_HEALTH])
        .for_each(|(output, value)| sheet.put(output, value));
    let Some(last) = run.rounds.last() else {
        let bonus = rules::attack_bonus(summoner.class, summoner.level, summoner.strength, &mut sheet.working);
        sheet.lead("You earn {}: you cannot hit the dungeon.", &[&"nothing"]);
        sheet.warn(
            "An attack bonus of {} is not above the dungeon's armor class of 2, so there is no fight.",
            &[&bonus],
        );
        return Ok(());
    };
    if run.reward == 0 {
        sheet.lead("You earn {}: you fall in round {}.", &[&"nothing", &rounds]);
        sheet.warn("Your health runs out while the dungeon still has {}.", &[&last.dungeon_health]);
    } else {
        let materials = if run.reward == 1 {
            "You earn {} crafting material a day."
        } else {
            "You earn {} crafting materials a day."
        };
        sheet.lead(materials, &[&run.reward]);
        sheet.lead("The dungeon falls in round {}.", &[&rounds]);
        sheet.working.int("Reward: 1 less for each round after the first", "10 − ({} − 1)", &[rounds], run.reward);
    }
    if sheet.is_illustrated() {
        let row = |(number, round): (i64, &rules::Round)| {
            cells(sheet, &[number, round.at_stake, round.dungeon_health, round.health])
        };
        let rows = (1..).zip(&run.rounds).map(row).collect();
        sheet
            .charts
            .push(Chart::Table(Table { rows, ..Table::new("Round by round", &["Round", "Reward", "Dungeon", "You"]) }));
    }
    Ok(())
}

static RAISE: [Output; 2] = [
    Output::number("raise-steps", "Smallest change", "points or levels").or("none"),
    Output::number("raise-reward", "Reward after it", "crafting materials"),
];

fn raise(inputs: &Inputs, sheet: &mut Sheet) -> Needs<()> {
    let summoner = summoner(inputs)?;
    let Some(raise) = summoner.smallest_raise() else {
        sheet.put_or_never(&RAISE[0], None);
        sheet.say("You already earn the most that there is.", &[]);
        return Ok(());
    };
    let (mut words, mut changes) = (Vec::new(), Vec::new());
    for (field, more) in
        [&LEVEL, &STRENGTH, &DEXTERITY, &CONSTITUTION].into_iter().zip(raise).filter(|(_, more)| *more > 0)
    {
        let value = inputs.int(field)? + more;
        words.push(sheet.fill("{} {} (+{})", &[&field.key, &value, &more]));
        changes.push(sheet.fill("{}={}", &[&field.key, &value]));
    }
    let reward = summoner.raised(raise).run().reward;
    sheet.say("With {} you would earn {}.", &[&words.iter().joined(" and "), &reward]);
    sheet.actions.push(Action { label: "Try that change".into(), change: changes.iter().joined("&") });
    sheet.put(&RAISE[0], raise.iter().sum::<i64>());
    sheet.put(&RAISE[1], reward);
    Ok(())
}

fn grid(inputs: &Inputs, sheet: &mut Sheet) -> Needs<()> {
    if !sheet.is_illustrated() {
        return Ok(());
    }
    let summoner = summoner(inputs)?;
    let first = (summoner.level - 3).max(1);
    let levels: Vec<i64> = (first..first + 8).collect();
    let mut table = Table::new("Reward by strength (down) and level (across)", &["STR"]);
    table.header.extend(cells(sheet, &levels));
    // An odd score earns what the even one below it does, and nothing changes past 30.
    for strength in (8..=30).step_by(2) {
        let mut row = vec![strength];
        row.extend(levels.iter().map(|&level| Summoner { level, strength, ..summoner }.run().reward));
        table.rows.push(cells(sheet, &row));
    }
    table.own_cell = Some((((summoner.strength.min(30) - 8) / 2) as usize, (summoner.level - first + 1) as usize));
    table.shade_up_to = Some(rules::FULL_REWARD as u32);
    sheet.charts.push(Chart::Table(table));
    Ok(())
}

static BUY: [Output; 5] = [
    Output::number("buy-reward", "Best reward", "at this class and level"),
    Output::number("buy-points", "Points spent", "of 32, on these three"),
    Output::number("buy-strength", "Strength", "with points from levels"),
    Output::number("buy-dexterity", "Dexterity", "with points from levels"),
    Output::number("buy-constitution", "Constitution", "with points from levels"),
];

fn buy(inputs: &Inputs, sheet: &mut Sheet) -> Needs<()> {
    let buy = advice::best_buy(class(inputs)?, inputs.int(&LEVEL)?).ok_or(Blocked::Off)?;
    let ([s, d, c], [strength, dexterity, constitution]) = (buy.bought, buy.scores);
    BUY.iter()
        .zip([buy.reward, buy.points, strength, dexterity, constitution])
        .for_each(|(output, value)| sheet.put(output, value));
    sheet.working.int("Points for the three scores", "{} + {} + {}", &buy.bought.map(advice::cost), buy.points);
    sheet.say("Buy STR {}, DEX {} and CON {} to earn {}.", &[&s, &d, &c, &buy.reward]);
    if buy.level_points > 0 {
        sheet.say(
            "Then spend {} from levels, to reach {}, {} and {}.",
            &[&buy.level_points, &strength, &dexterity, &constitution],
        );
    }
    if buy.points < POINTS {
        let [a, b, c] = buy.others;
        sheet.note(
            "All 32 points must be spent. The other {} buy, for example, INT {}, WIS {} and CHA {}.",
            &[&(POINTS - buy.points), &a, &b, &c],
        );
    }
    let change = sheet.fill("strength={}&dexterity={}&constitution={}", &[&strength, &dexterity, &constitution]);
    sheet.actions.push(Action { label: "Try this build".into(), change });
    Ok(())
}
