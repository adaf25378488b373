//! Keeps the analyses of one spec, so that none is made twice.

use super::analysis::{Analysis, analyse};
use super::catalogue::Catalogue;
use crate::interview::answer::Answer;
use crate::spec::changes::Focus;
use crate::spec::package::Package;
use std::sync::{Mutex, PoisonError};

/// Good for one package and one catalogue.
#[derive(Default)]
pub struct Analyses(Mutex<Vec<Known>>);

struct Known {
    focus: Option<Focus>,
    answers: Vec<Answer>,
    analysis: Analysis,
}

impl Analyses {
    /// As [`analyse`], unless it was done with this focus and these answers.
    pub fn get(&self, package: &Package, catalogue: &Catalogue, focus: Option<&Focus>, answers: &[Answer]) -> Analysis {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = all
            .iter()
            .find(|it| it.focus.as_ref() == focus && it.answers == answers)
        {
            return known.analysis.clone();
        }
        let analysis = analyse(package, catalogue, focus, answers);
        all.push(Known {
            focus: focus.cloned(),
            answers: answers.to_vec(),
            analysis: analysis.clone(),
        });
        analysis
    }
}

#[cfg(test)]
mod tests {
    use super::{Analyses, Catalogue, Focus, Package};
    use crate::spec::layout::Target;
    use crate::spec::sources::Files;

    #[test]
    fn each_focus_is_analysed_once() {
        let text = b"# Export\n\nFiles are kept for TBD.\n";
        let files = Files::from([("spec.md".to_owned(), text.to_vec())]);
        let package = Package::new(Target::file("spec.md"), files).unwrap();
        let (analyses, catalogue, nothing) = (Analyses::default(), Catalogue::built_in(), Focus::new());
        for _ in 0..2 {
            let count = |focus| analyses.get(&package, &catalogue, focus, &[]).questions.len();
            assert!(count(None) > count(Some(&nothing)));
        }
        assert_eq!(analyses.0.lock().unwrap().len(), 2);
    }
}
