//! From text as people type it to checked inputs.

mod field;
mod inputs;
mod number;
mod sources;
mod split;
mod texts;
mod value;

pub use field::{Choice, Field, Kind, Limits, Owner};
pub use inputs::{Blocked, InputError, Inputs, Needs, Optional};
pub use sources::{Source, Sources};
pub use split::{split_all, split_once};
pub use texts::{Named, Texts};
pub use value::{Value, read, slug};
