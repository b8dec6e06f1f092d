//! From text as people type it to checked inputs.

mod field;
mod inputs;
mod number;
mod parts;
mod sources;
mod texts;
mod value;

pub use field::{Choice, Field, Kind, Limits, Owner};
pub use inputs::{Blocked, InputError, Inputs, Needs, Optional};
pub use parts::{Joined, split_all, split_once};
pub use sources::{Source, Sources};
pub use texts::{Named, Texts};
pub use value::{Value, read, slug};
