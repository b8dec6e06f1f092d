//! Comparing, graphing, solving and ranking, for any game. Long work is a [`Job`], done a step at a time.

mod axis;
mod compare;
mod next_point;
mod ranking;
mod settings;
mod solver;
mod sweep;

pub use axis::Axis;
pub use compare::{Cell, Comparison, Row};
pub use next_point::next_points;
pub use ranking::{Ranking, against};
pub use settings::{Fault, Settings};
pub use solver::{Goal, Solver};
pub use sweep::Sweep;

pub trait Job {
    /// Does one evaluation, if any is left.
    fn step(&mut self);
    /// From 0 to 1, which it reaches only when the job is done.
    fn progress(&self) -> f64;

    fn finish(&mut self) {
        while self.progress() < 1.0 {
            self.step();
        }
    }
}
