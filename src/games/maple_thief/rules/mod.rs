//! All arithmetic is on integers, left to right, and division rounds toward zero.

mod blow;
mod damage;
mod hit;
mod rolls;
mod spoils;

pub use blow::{Blow, Guard, Threat, avoid_percent, best_def, blow_roll, hazard_seconds, switching_def};
pub use damage::{Damage, Skill, damage_roll};
pub use hit::{Outcomes, evade_percent, least_seconds, miss_percent, unmissed};
pub use rolls::Rolls;
pub use spoils::{drain_mean, pickpocket_mean};
