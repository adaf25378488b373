//! Concerns that a subject raises: the spec speaks of webhooks, so it has to say who may send one.

use super::catalogue::{Concern, Reach, ids};
use super::index::{Index, Raised};
use super::naming::{self, Mention};
use super::reading::{Statement, Zone};
use super::terms::TermId;
use std::collections::HashSet;

/// The least prominence at which a subject that is not in the title is asked about unprompted.
const PROMINENT: f32 = 0.4;

pub fn raise(index: &Index<'_>, concern: &Concern) -> Vec<Raised> {
    let each = if concern.entry.reach == Reach::Each {
        1
    } else {
        concern.about.len().max(1)
    };
    concern
        .about
        .chunks(each)
        .filter_map(|subject| examine(index, concern, subject))
        .collect()
}

fn examine(index: &Index<'_>, concern: &Concern, subject: &[(TermId, String)]) -> Option<Raised> {
    let all = subject
        .iter()
        .flat_map(|(id, term)| index.hits[*id].iter().map(|hit| (hit, term.as_str())));
    let mentions: Vec<Mention<'_>> = all
        .filter(|(hit, term)| naming::is_mention(index.statement(hit), hit, term))
        .collect();
    if mentions.is_empty() || !index.is_given(concern) {
        return None;
    }
    let raises = index.raises(concern);
    let (denied, affirmed): (Vec<Mention<'_>>, Vec<Mention<'_>>) = mentions
        .iter()
        .partition(|(hit, _)| naming::is_denied(index.statement(hit), hit));
    let raising: Vec<Mention<'_>> = affirmed.into_iter().filter(|(hit, _)| raises(hit)).collect();
    let is_stressed = |(hit, _): &&Mention<'_>| {
        let (statement, span) = (index.statement(hit), hit.span(index.statement(hit)));
        index.is_stressed(statement, span.start) && !naming::is_one_of_many(statement, span)
    };
    let stressed: Vec<Mention<'_>> = raising.iter().filter(is_stressed).copied().collect();
    let name = naming::choose(
        &index.reading.statements,
        if stressed.is_empty() { &raising } else { &stressed },
        &mentions,
    )?;
    let passages = |hits: &[Mention<'_>]| {
        hits.iter()
            .map(|(hit, _)| index.statement(hit).passage)
            .collect::<HashSet<_>>()
            .len() as f32
    };
    let in_heading = mentions
        .iter()
        .any(|(hit, _)| index.statement(hit).block.level().is_some_and(|level| level <= 3));
    let prominence = index.prominence(
        &name.term,
        0.75 * passages(&raising) + 0.25 * passages(&mentions),
        in_heading,
    );
    let is_plain = concern.entry.sure && !stressed.is_empty() && !index.is_mending && !index.is_long();
    let is_central = is_plain || index.is_short() || prominence >= if name.term.contains(' ') { 0.2 } else { 0.3 };
    let is_answered = is_answered(index, concern, subject, prominence >= 0.75);
    let is_branch = index.reading.statements[name.statement].answers.is_some();
    // A noun has many senses. It takes the title, or several rules and much of the spec, to be sure of this one.
    let is_evident = is_plain
        || index.is_short()
        || index.is_in_title(&name.term) && !index.is_mending
        || prominence >= PROMINENT && passages(&stressed) >= if concern.with.is_empty() { 2.0 } else { 1.0 };
    let is_excluded = denied.len() >= raising.len()
        || index
            .uses(&ids(subject))
            .any(|statement| statement.zone == Zone::Excluded);
    let is_sure = is_evident && !stressed.is_empty() && (!is_excluded || index.is_in_title(&name.term));
    (is_answered || is_central || is_branch).then_some(Raised {
        name,
        prominence,
        is_sure,
        is_answered,
    })
}

/// When the subject is what the whole spec is about, an answer anywhere counts.
fn is_answered(index: &Index<'_>, concern: &Concern, subject: &[(TermId, String)], is_main_subject: bool) -> bool {
    let subject = ids(subject);
    let passages = index.passages(&subject);
    let names_section = |s: &&Statement<'_>| concern.entry.reach != Reach::Each || s.block.level().is_some();
    let sections: HashSet<usize> = index.uses(&subject).filter(names_section).map(|s| s.section).collect();
    index.answers(concern, |statement| match concern.entry.reach {
        Reach::Spec => true,
        // A far corner of another file is no answer.
        _ if !index.reading.package.is_own(statement.document) => passages.contains(&statement.passage),
        Reach::Subject if is_main_subject && statement.zone != Zone::Reference => true,
        _ => passages.contains(&statement.passage) || sections.contains(&statement.section),
    })
}
