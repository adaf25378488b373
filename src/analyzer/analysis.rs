//! The steps of one analysis.

use super::catalogue::Catalogue;
use super::reading::Reading;
use super::{concern, rank, rules, settled};
use crate::interview::answer::Answer;
use crate::interview::coverage::Coverage;
use crate::interview::question::Question;
use crate::spec::changes::{Focus, covers};
use crate::spec::package::Package;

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
