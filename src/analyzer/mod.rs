//! The built-in analyzer: a spec in, ranked questions out. No I/O.

pub mod catalogue;
mod concern;
mod duties;
mod entry;
mod index;
mod limits;
mod mention;
mod name;
mod naming;
mod operation;
mod phrase;
mod rank;
mod reading;
mod rules;
mod settled;
mod subjects;
mod terms;
#[cfg(test)]
mod tests;
mod wording;

use crate::interview::answer::Answer;
use crate::interview::coverage::Coverage;
use crate::interview::question::Question;
use crate::spec::changes::{Focus, covers};
use crate::spec::package::Package;
use catalogue::Catalogue;
use reading::Reading;

#[derive(Debug, Clone, Default)]
pub struct Analysis {
    /// Best first.
    pub questions: Vec<Question>,
    pub coverage: Coverage,
}

/// Finds the gaps in `package`. With a `focus`, only those lines raise questions.
/// A firm answer can close a concern, and open others.
pub fn analyse(package: &Package, catalogue: &Catalogue, focus: Option<&Focus>, answers: &[Answer]) -> Analysis {
    let reading = Reading::new(package, focus, answers);
    let concerns = concern::examine(&reading, catalogue);
    let mut questions = rules::run(&reading);
    questions.retain(|question| covers(focus, &question.path, question.line));
    questions.extend(concerns.questions);
    let questions = settled::leave_out(package, rank::order(questions));
    let coverage = Coverage::new(&concerns.answered, &questions);
    Analysis { questions, coverage }
}
