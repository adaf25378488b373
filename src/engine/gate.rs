//! What every draft has to pass: validation and the archive trial may not get worse.

use super::interviewer::{Interviewer, Validation};
use crate::refine::draft::Draft;
use crate::spec::package::Package;

pub struct Gate<'a> {
    interviewer: Interviewer<'a>,
    /// Of the last draft that passed, or of the spec itself.
    pub validation: Validation,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Passed,
    Worse,
    NotRun,
}

impl<'a> Gate<'a> {
    pub async fn new(interviewer: Interviewer<'a>) -> Self {
        Self {
            interviewer,
            validation: interviewer.validate().await,
        }
    }

    /// A draft that passes sets the bar for the next one.
    pub async fn try_draft(&mut self, draft: &Draft<'_>) -> Outcome {
        let Validation::Done(before) = &self.validation else {
            return Outcome::Passed;
        };
        if draft.changes().is_empty() {
            return Outcome::Passed;
        }
        let Ok(package) = Package::new(draft.package.target.clone(), draft.files()) else {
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
