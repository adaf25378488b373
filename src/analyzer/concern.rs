//! Holds a spec against the catalogue: which concerns it raises, and which of those it answers.

use super::catalogue::Catalogue;
use super::entry::{Concern, Entry};
use super::index::{Index, Raised};
use super::reading::Reading;
use super::{duties, subjects, wording};
use crate::interview::question::{Priority, Question};
use crate::interview::topic::Topic;
use crate::spec::language::Language;

/// The share of its weight that any concern scores, and the share that prominence can add.
const BASE_SHARE: f32 = 0.45;
const PROMINENCE_SHARE: f32 = 0.75;
const DECISION_BONUS: f32 = 0.3;
/// What weak evidence leaves of a score. It takes every concern below `NORMAL`.
const UNSURE_SHARE: f32 = 0.25;
/// The least score of each priority.
const HIGH: f32 = 5.0;
const NORMAL: f32 = 2.0;

#[derive(Default)]
pub struct Findings {
    /// Weightiest first.
    pub questions: Vec<Question>,
    /// The topic of each concern that the spec raises and answers.
    pub answered: Vec<Topic>,
}

pub fn examine(reading: &Reading<'_>, catalogue: &Catalogue) -> Findings {
    if reading.language == Language::OTHER {
        return Findings::default();
    }
    let index = Index::new(reading, &catalogue.terms);
    let mut answered = Vec::new();
    let mut scored: Vec<(f32, Question)> = Vec::new();
    let (is_detailed, stock) = (reading.is_detailed(), Catalogue::built_in());
    for concern in &catalogue.concerns {
        // A repository's own concerns are asked because it wants them. Ours are a guess.
        let is_a_guess = is_detailed && stock.has(&concern.entry.id);
        for mut raised in raise(&index, concern) {
            if raised.is_answered {
                answered.push(concern.entry.topic);
                continue;
            }
            raised.is_sure &= !is_a_guess;
            let score = score(reading, &concern.entry, &raised);
            scored.push((score, wording::ask(reading, concern, &raised.name, priority(score))));
        }
    }
    scored.sort_by(|(one, _), (other, _)| other.total_cmp(one));
    let questions = scored.into_iter().map(|(_, question)| question).collect();
    Findings { questions, answered }
}

/// The things that a concern is raised about, most prominent first.
fn raise(index: &Index<'_>, concern: &Concern) -> Vec<Raised> {
    let mut raised = if concern.does.is_empty() {
        subjects::raise(index, concern)
    } else {
        duties::raise(index, concern)
    };
    raised.sort_by(|one, other| other.prominence.total_cmp(&one.prominence));
    // The same question about a second thing can wait.
    for later in raised.iter_mut().filter(|it| it.is_sure && !it.is_answered).skip(1) {
        later.is_sure = false;
    }
    raised
}

fn score(reading: &Reading<'_>, entry: &Entry, raised: &Raised) -> f32 {
    // A subject that an answer brings up opens its branch at once.
    let is_branch = reading.statements[raised.name.statement].answers.is_some();
    let prominence = if is_branch { 1.0 } else { raised.prominence };
    let bonus = if entry.decision { DECISION_BONUS } else { 0.0 };
    let full = f32::from(entry.weight) * (BASE_SHARE + PROMINENCE_SHARE * prominence) + bonus;
    if raised.is_sure || is_branch {
        full
    } else {
        full * UNSURE_SHARE
    }
}

fn priority(score: f32) -> Priority {
    if score >= HIGH {
        Priority::High
    } else if score >= NORMAL {
        Priority::Normal
    } else {
        Priority::OnRequest
    }
}
