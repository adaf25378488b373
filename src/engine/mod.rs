//! The interviewer: it carries out an [`Interview`](crate::interview::Interview)'s steps, with or without a model.

mod ask;
mod gate;
mod interviewer;
mod listen;
mod placement;
mod pointer;
mod remarks;
mod reread;
mod steps;
mod survey;
mod take_back;
mod write;

pub use interviewer::{Interviewer, Validation};
pub use listen::Discussed;
pub use pointer::{About, Pointer};
pub use remarks::remarks_on_files;
pub use steps::Turn;
pub use survey::{Surveyor, survey};
pub use write::{Revision, Undo, Written, is_in_no_file};
