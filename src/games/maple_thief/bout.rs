//! The rules, stepped with dice.

use super::rules::{self, Damage, Guard, Rolls};
use crate::odds::Dice;
use crate::odds::simulation::{Blow, Bout};
use crate::report::Working;

fn record(log: &mut Option<&mut Vec<Blow>>, kind: &'static str, damage: i64, health: i64) {
    if let Some(log) = log {
        log.push(Blow { kind, damage: (damage > 0).then(|| damage.into()), health_left: health.max(0).into() });
    }
}

/// The hero attacks until the monster falls.
#[derive(Clone)]
pub struct Kill {
    pub rolls: Rolls,
    pub level: i64,
    pub evade_percent: i64,
    pub crit_percent: i64,
    pub damage: Damage,
    pub hits: i64,
    pub full_health: i64,
    pub health: i64,
}

impl Kill {
    fn hit(&self, dice: &mut Dice, w: &mut Working) -> (&'static str, i64) {
        if self.rolls.succeeds(dice, self.evade_percent) {
            return ("evaded", 0);
        }
        let damage = self.damage.at(self.rolls.roll(dice, self.damage.low, self.damage.high));
        if self.rolls.succeeds(dice, rules::miss_percent(self.level, damage, w)) {
            ("miss", 0)
        } else if self.rolls.succeeds(dice, self.crit_percent) {
            ("critical", 2 * damage)
        } else {
            ("", damage)
        }
    }
}

impl Bout for Kill {
    fn restart(&mut self) {
        self.health = self.full_health;
    }

    fn attempt(&mut self, dice: &mut Dice, mut log: Option<&mut Vec<Blow>>) -> bool {
        let w = &mut Working::default();
        (0..self.hits).any(|_| {
            let (kind, damage) = self.hit(dice, w);
            self.health -= damage;
            record(&mut log, kind, damage, self.health);
            self.health <= 0
        })
    }
}

/// The monster strikes until the hero falls.
#[derive(Clone)]
pub struct Death {
    pub rolls: Rolls,
    pub avoid_percent: i64,
    pub blow: rules::Blow,
    /// Only a guard whose purse cannot run out, as in the computed answer.
    pub guard: Option<Guard>,
    pub full_health: i64,
    pub health: i64,
}

impl Bout for Death {
    fn restart(&mut self) {
        self.health = self.full_health;
    }

    fn attempt(&mut self, dice: &mut Dice, mut log: Option<&mut Vec<Blow>>) -> bool {
        let (kind, damage) = if self.rolls.succeeds(dice, self.avoid_percent) {
            ("avoided", 0)
        } else {
            match self.blow.at(self.rolls.roll(dice, self.blow.damage.low, self.blow.damage.high)) {
                0 => ("miss", 0),
                damage if self.guard.is_some() => ("guarded", damage / 2),
                damage => ("", damage),
            }
        };
        self.health -= damage;
        record(&mut log, kind, damage, self.health);
        self.health <= 0
    }
}
