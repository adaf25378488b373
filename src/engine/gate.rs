//! What every draft has to pass: we can read it, and validation and the archive trial may not get worse.

use super::interviewer::{Interviewer, Validation};
use crate::refine::draft::Draft;
use crate::spec::encoding::{Unreadable, decode};
use crate::spec::sources::{self, Entry, EntryKind};

pub struct Gate<'a> {
    interviewer: Interviewer<'a>,
    /// Of the last draft that passed, or of the spec itself.
    pub validation: Validation,
}

#[derive(Debug, PartialEq)]
pub enum Outcome {
    Passed,
    Worse,
    NotRun,
    /// We would refuse to read the result.
    Unreadable(Unreadable),
}

impl<'a> Gate<'a> {
    pub async fn new(interviewer: Interviewer<'a>) -> Self {
        Self {
            interviewer,
            validation: interviewer.validate().await,
        }
    }

    /// False when the spec needs the validator and that does not run.
    pub fn can_judge(&self) -> bool {
        !matches!(self.validation, Validation::NotRun(_))
    }

    pub fn is_invalid(&self) -> bool {
        matches!(&self.validation, Validation::Done(report) if !report.valid)
    }

    /// A draft that passes sets the bar for the next one.
    pub async fn try_draft(&mut self, draft: &Draft<'_>) -> Outcome {
        if let Err(problem) = check_readable(draft) {
            return Outcome::Unreadable(problem);
        }
        let Validation::Done(before) = &self.validation else {
            return Outcome::Passed;
        };
        if draft.changes().is_empty() {
            return Outcome::Passed;
        }
        let Ok(package) = draft.package.with_files(draft.files()) else {
            return Outcome::Worse;
        };
        match self.interviewer.validate_as(&package).await {
            Validation::Done(after) if after.is_worse_than(before) => Outcome::Worse,
            Validation::NotRun(_) => Outcome::NotRun,
            passed => {
                self.validation = passed;
                Outcome::Passed
            }
        }
    }
}

/// The limits that reading a spec has, on each file and on all of them.
fn check_readable(draft: &Draft<'_>) -> Result<(), Unreadable> {
    for (path, text) in draft.changes() {
        decode(&path, text.as_bytes())?;
    }
    let entry = |(path, bytes): (String, Vec<u8>)| Entry {
        path,
        kind: EntryKind::File,
        size: bytes.len() as u64,
    };
    let listing: Vec<Entry> = draft.files().into_iter().map(entry).collect();
    sources::wanted(&draft.package.target, &listing).map(drop)
}
