//! The built-in analyzer: a spec in, ranked questions out. No I/O.

pub mod catalogue;
mod concern;
pub mod coverage;
mod detectors;
mod duties;
mod index;
mod naming;
mod operation;
mod phrase;
pub mod question;
pub mod rank;
pub mod reading;
mod subjects;
mod terms;
#[cfg(test)]
mod tests;
pub mod topic;

use crate::spec::changes::{Focus, covers};
use crate::spec::package::Package;
use catalogue::Catalogue;
use coverage::Coverage;
use question::Question;
use reading::Reading;

/// An answer given in the interview. It can close a concern, and open others.
#[derive(Debug, Clone)]
pub struct Said<'a> {
    pub question: &'a Question,
    pub text: &'a str,
}

#[derive(Debug, Clone, Default)]
pub struct Analysis {
    /// Best first.
    pub questions: Vec<Question>,
    pub coverage: Coverage,
}

/// Finds the gaps in `package`. With a `focus`, only those lines raise questions.
pub fn analyse(package: &Package, catalogue: &Catalogue, focus: Option<&Focus>, said: &[Said<'_>]) -> Analysis {
    let reading = Reading::new(package, focus, said);
    let found = concern::examine(&reading, catalogue);
    let mut questions = detectors::run(&reading);
    questions.retain(|question| covers(focus, &question.path, question.line));
    questions.extend(found.questions);
    let mut questions = rank::order(questions);
    let settled = reading.labels();
    questions.retain(|question| !question.is_among(&settled));
    let copy = package.document(&package.target.refined_path());
    questions.retain(|question| !copy.is_some_and(|copy| question.is_filled_in(copy)));
    let coverage = Coverage::new(&found.answered, &questions);
    Analysis { questions, coverage }
}

/// The rules other than concerns.
pub const RULES: [&str; 9] = [
    "placeholder",
    "unfilled-template",
    "open-question",
    "unmeasured",
    "no-scenario",
    "capability-without-delta",
    "undefined-id",
    "dropped-text",
    "overlapping-change",
];
