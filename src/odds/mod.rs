//! Exact chances, damage distributions and fights. Nothing here knows a game.

mod dice;
mod distribution;
pub mod fight;
mod real;
mod root;
mod run;
pub mod simulation;

pub use dice::Dice;
pub use distribution::Distribution;
pub use num_bigint::BigInt;
pub use real::{Ratio, Real, quotient, ratio};
pub use root::whole_root;
