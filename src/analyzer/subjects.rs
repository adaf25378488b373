//! Concerns that a subject raises: the spec speaks of tenants, so it has to say what keeps them apart.

use super::entry::{Concern, Reach};
use super::index::{Index, Raised};
use super::mention::Mention;
use super::naming;
use super::reading::Statement;
use super::terms::{Term, ids};
use crate::spec::zone::Zone;
use std::collections::HashSet;

/// The least prominence at which a subject of several words, or of one, is asked about at all.
const NOTABLE_PHRASE: f32 = 0.2;
const NOTABLE_WORD: f32 = 0.3;
/// The least prominence at which a subject that is not in the title is asked about unprompted.
const PROMINENT: f32 = 0.4;
/// From this prominence on, the whole spec is about the subject.
const MAIN_SUBJECT: f32 = 0.75;
/// How much of a passage's count towards prominence depends on its raising the concern.
const RAISING_SHARE: f32 = 0.75;

/// The mentions of one subject, by how much they count.
struct Evidence<'a> {
    all: Vec<Mention<'a>>,
    /// Those that can raise the concern.
    raising: Vec<Mention<'a>>,
    /// Those of the raising ones that are not made by the way.
    stressed: Vec<Mention<'a>>,
}

pub fn raise(index: &Index<'_>, concern: &Concern) -> Vec<Raised> {
    let terms_in_a_subject = if concern.entry.reach == Reach::Each {
        1
    } else {
        concern.about.len().max(1)
    };
    let subjects = concern.about.chunks(terms_in_a_subject);
    subjects
        .filter_map(|subject| examine(index, concern, subject))
        .collect()
}

fn examine(index: &Index<'_>, concern: &Concern, subject: &[Term]) -> Option<Raised> {
    let evidence = gather(index, concern, subject)?;
    let is_stressed = !evidence.stressed.is_empty();
    let best = if is_stressed {
        &evidence.stressed
    } else {
        &evidence.raising
    };
    let name = naming::choose(best, &evidence.all)?;
    let prominence = prominence(index, &evidence, &name.term);
    let is_answered = is_answered(index, concern, subject, prominence >= MAIN_SUBJECT);

    let has_one_sense = concern.entry.sure && is_stressed && !index.is_mending && !index.is_long();
    let needs_no_more = has_one_sense || index.is_short();
    let notable = if name.term.contains(' ') {
        NOTABLE_PHRASE
    } else {
        NOTABLE_WORD
    };
    let is_branch = index.reading.statements[name.statement].answers.is_some();
    if !is_answered && !is_branch && !needs_no_more && prominence < notable {
        return None;
    }

    // A noun has many senses. It takes the title, or several rules and much of the spec, to be sure of this one.
    let is_in_title = index.is_in_title(&name.term);
    let fewest_rules = if concern.with.is_empty() { 2 } else { 1 };
    let is_dwelt_on = prominence >= PROMINENT && passages(&evidence.stressed) >= fewest_rules;
    let is_evident = needs_no_more || is_dwelt_on || (is_in_title && !index.is_mending);
    let is_sure = is_stressed && is_evident && (is_in_title || !is_excluded(index, subject, &evidence));
    Some(Raised {
        name,
        prominence,
        is_sure,
        is_answered,
    })
}

fn gather<'a>(index: &'a Index<'a>, concern: &Concern, subject: &'a [Term]) -> Option<Evidence<'a>> {
    let mut all: Vec<Mention<'a>> = subject.iter().flat_map(|term| index.mentions(term)).collect();
    all.retain(Mention::is_genuine);
    if all.is_empty() || !index.is_given(concern) {
        return None;
    }
    let can_raise = index.raising_test(concern);
    let raising: Vec<Mention<'a>> = all
        .iter()
        .filter(|it| !it.is_denied() && can_raise(it))
        .copied()
        .collect();
    let stressed = raising
        .iter()
        .filter(|it| index.is_stressed(it) && !it.is_one_of_many())
        .copied()
        .collect();
    Some(Evidence { all, raising, stressed })
}

fn passages(mentions: &[Mention<'_>]) -> usize {
    mentions
        .iter()
        .map(|it| it.statement.passage)
        .collect::<HashSet<_>>()
        .len()
}

fn prominence(index: &Index<'_>, evidence: &Evidence<'_>, term: &str) -> f32 {
    let (raising, all) = (passages(&evidence.raising) as f32, passages(&evidence.all) as f32);
    let in_heading = evidence.all.iter().any(|it| it.statement.is_section_heading());
    index.prominence(term, RAISING_SHARE * raising + (1.0 - RAISING_SHARE) * all, in_heading)
}

/// Whether the spec mostly denies the subject, or puts it out of scope.
fn is_excluded(index: &Index<'_>, subject: &[Term], evidence: &Evidence<'_>) -> bool {
    let denied = evidence.all.iter().filter(|it| it.is_denied()).count();
    let terms = ids(subject);
    denied >= evidence.raising.len() || index.uses(&terms).any(|statement| statement.zone == Zone::Excluded)
}

/// When the subject is what the whole spec is about, an answer anywhere counts.
fn is_answered(index: &Index<'_>, concern: &Concern, subject: &[Term], is_main_subject: bool) -> bool {
    let (terms, reach) = (ids(subject), concern.entry.reach);
    let passages = index.passages(&terms);
    let names_section = |it: &&Statement<'_>| reach != Reach::Each || it.block.level().is_some();
    let sections: HashSet<usize> = index.uses(&terms).filter(names_section).map(|it| it.section).collect();
    index.answers(concern, |statement| match reach {
        Reach::Spec => true,
        // A far corner of another file is no answer.
        _ if !index.reading.package.is_own(statement.document) => passages.contains(&statement.passage),
        Reach::Subject if is_main_subject && statement.zone != Zone::Reference => true,
        _ => passages.contains(&statement.passage) || sections.contains(&statement.section),
    })
}
