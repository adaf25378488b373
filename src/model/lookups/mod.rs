//! Answers a model's requests to list, search and read a repository. The model itself runs nothing.

mod answer;
mod map;
mod mentions;
mod request;
mod search;

pub use answer::answer;
pub use map::{map, records};
pub use mentions::mentions;
pub use request::Lookup;
