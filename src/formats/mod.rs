//! What is stored, or printed for scripts. Each format has types of its own, so that no change to the
//! rest of the code can change it. A released format only ever gains optional fields.

pub mod choice;
pub mod credentials;
pub mod journal;
pub mod learned;
pub mod ledger;
pub mod marker;
pub mod question;
pub mod reading;
pub mod review;
pub mod sheet;
pub mod skill;
pub mod trailers;
pub mod verdict;
