//! Concerns that an operation raises: users can edit a document, so the spec has to say whose edit wins.

use super::entry::{Actor, Concern, Reach};
use super::index::{Index, Raised};
use super::mention::Mention;
use super::name::Name;
use super::operation::{self, Operation};
use super::reading::Statement;
use super::terms::{TermId, ids};
use std::collections::HashSet;

/// How many different things one concern is weighed for. The cap keeps the work linear.
const MOST_OBJECTS: usize = 8;
/// A thing that this many passages name matters to the spec.
const FEWEST_PASSAGES: usize = 3;

pub fn raise(index: &Index<'_>, concern: &Concern) -> Vec<Raised> {
    let mut raised: Vec<Raised> = Vec::new();
    for verb in verbs(index, concern) {
        let Some(operation) = operation::at(verb.statement.text, verb.span()) else {
            continue;
        };
        let name = Name::of_object(&verb, &operation.object);
        let is_new = raised.iter().all(|known| known.name.term != name.term);
        if is_new && fits(index, concern, &verb, &operation) {
            raised.push(weigh(index, concern, name, index.is_stressed(&verb)));
        }
        if raised.len() == MOST_OBJECTS {
            break;
        }
    }
    raised
}

/// The uses of the concern's verbs that can raise it, best anchor first.
fn verbs<'a>(index: &'a Index<'a>, concern: &'a Concern) -> Vec<Mention<'a>> {
    let mut verbs: Vec<Mention<'a>> = concern.does.iter().flat_map(|term| index.mentions(term)).collect();
    if verbs.is_empty() || !index.is_given(concern) {
        return Vec::new();
    }
    let can_raise = index.raising_test(concern);
    verbs.retain(|verb| can_raise(verb) && !verb.statement.in_code(verb.span().start));
    // The requirement itself is a better anchor than a story that retells it.
    verbs.sort_by_key(|verb| {
        (
            verb.statement.id().is_none(),
            !verb.statement.obliges(),
            verb.hit.statement,
        )
    });
    verbs
}

/// Whether the concern is about this actor and this object.
fn fits(index: &Index<'_>, concern: &Concern, verb: &Mention<'_>, operation: &Operation) -> bool {
    let (entry, object) = (&concern.entry, &operation.object);
    let is_among = |terms: &[TermId]| {
        terms
            .iter()
            .any(|&term| index.ends_at(verb.hit.statement, term, object.span.end))
    };
    (entry.by == Actor::Anyone || entry.by == operation.actor)
        && (!entry.many || object.is_plural)
        && (concern.about.is_empty() || is_among(&ids(&concern.about)))
        && !is_among(&concern.except)
}

fn weigh(index: &Index<'_>, concern: &Concern, name: Name, is_stressed: bool) -> Raised {
    let naming: Vec<&Statement<'_>> = index.reading.naming(&name.term).collect();
    let binding: HashSet<usize> = naming
        .iter()
        .filter(|it| it.is_binding_prose())
        .map(|it| it.passage)
        .collect();
    let in_heading = naming.iter().any(|it| it.block.level().is_some());
    let prominence = index.prominence(&name.term, binding.len() as f32, in_heading);
    let is_answered = is_answered(index, concern, &index.reading.statements[name.statement], &naming);
    // A verb with a listed object is evidence enough. Any other object has to matter to the spec.
    let matters = !concern.about.is_empty() || binding.len() >= FEWEST_PASSAGES || index.is_short();
    Raised {
        name,
        prominence,
        is_sure: is_stressed && matters,
        is_answered,
    }
}

/// An answer stands beside the object, in the requirement that raises it, or beside another use of the verb.
fn is_answered(index: &Index<'_>, concern: &Concern, raising: &Statement<'_>, naming: &[&Statement<'_>]) -> bool {
    let reading = index.reading;
    let with_object: HashSet<usize> = naming.iter().map(|statement| statement.passage).collect();
    let with_verb = index.passages(&ids(&concern.does));
    let in_requirement = reading.requirement_of(raising).is_some();
    index.answers(concern, |statement| match concern.entry.reach {
        Reach::Spec => true,
        _ if with_object.contains(&statement.passage) => true,
        _ if in_requirement && statement.section == raising.section => true,
        Reach::Subject => reading.package.is_own(statement.document) && with_verb.contains(&statement.passage),
        Reach::Each => false,
    })
}
