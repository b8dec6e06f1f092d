//! Results with their labels, sentences, charts, working and assumptions.

mod chart;
mod fight;
mod figure;
mod format;
mod sheet;
mod working;

pub use chart::{Bin, Chart, Curve, Histogram, Line, Lines, Share, Table, Tone};
pub use fight::{DEATH, EXP_PER_ATTACK, FightWords, Fights, KILL};
pub use figure::{Figure, Output, Unit};
pub use format::{Bonus, Chance, Notation, Show, decimal, fill, in_full};
pub use sheet::{Action, Detail, Note, Report, Roll, Sentence, Sheet};
pub use working::{Certainty, Step, Working};
