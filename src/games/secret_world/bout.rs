//! The rules, stepped with dice.

use super::rules::Attack;
use crate::odds::Dice;
use crate::odds::simulation::{Blow, Bout};

/// In the order of `Attack::outcomes`.
const KINDS: [&str; 9] = [
    "glance, blocked",
    "glance, penetrating",
    "glance",
    "critical, blocked",
    "critical, penetrating",
    "critical",
    "blocked",
    "penetrating",
    "",
];

#[derive(Clone)]
pub struct Kill {
    /// Evade, glance, critical, block, penetrate.
    chances: [f64; 5],
    damages: Vec<i64>,
    full_health: i64,
    health: i64,
}

impl Kill {
    pub fn new(attack: &Attack, health: i64) -> Self {
        let Attack { evade, glance, critical, block, penetrate, .. } = attack;
        let damages = attack.whole_damages().iter().map(|damage| i64::try_from(damage).unwrap_or(health)).collect();
        Self {
            chances: [evade, glance, critical, block, penetrate].map(|chance| chance.to_f64()),
            damages,
            full_health: health,
            health,
        }
    }
}

impl Bout for Kill {
    fn restart(&mut self) {
        self.health = self.full_health;
    }

    fn attempt(&mut self, dice: &mut Dice, log: Option<&mut Vec<Blow>>) -> bool {
        let [evade, glance, critical, block, penetrate] = self.chances;
        let (mut kind, mut damage) = ("evaded", None);
        if !dice.succeeds(evade) {
            let mut either =
                |first, second| if dice.succeeds(first) { 0 } else { 2 - usize::from(dice.succeeds(second)) };
            let outcome = 3 * either(glance, critical) + either(block, penetrate);
            (kind, damage) = (KINDS[outcome], self.damages.get(outcome).copied());
        }
        self.health -= damage.unwrap_or(0);
        if let Some(log) = log {
            log.push(Blow { kind, damage: damage.map(Into::into), health_left: self.health.max(0).into() });
        }
        self.health <= 0
    }
}
