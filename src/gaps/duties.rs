//! Concerns that an operation raises: the spec must cache prices, so it has to say how stale they may be.

use super::catalogue::{Actor, Concern, Reach, ids};
use super::index::{Index, Raised};
use super::naming::Name;
use super::operation;
use super::reading::Statement;
use super::terms::{Hit, TermId};
use std::collections::HashSet;

/// How many different things one concern is weighed for. The cap keeps the work linear.
const MOST_OBJECTS: usize = 8;

pub fn raise(index: &Index<'_>, concern: &Concern) -> Vec<Raised> {
    let mut verbs: Vec<(&Hit, &str)> = concern
        .does
        .iter()
        .flat_map(|(id, verb)| index.hits[*id].iter().map(|hit| (hit, verb.as_str())))
        .collect();
    if verbs.is_empty() || !index.is_given(concern) {
        return Vec::new();
    }
    let raises = index.raises(concern);
    verbs.retain(|(hit, _)| raises(hit));
    // The requirement itself is a better anchor than a story that retells it.
    verbs.sort_by_key(|(hit, _)| {
        (
            index.statement(hit).id().is_none(),
            !index.statement(hit).obliges(),
            hit.statement,
        )
    });
    let about = ids(&concern.about);
    let mut raised: Vec<Raised> = Vec::new();
    for (hit, verb) in verbs {
        let (statement, span) = (index.statement(hit), hit.span(index.statement(hit)));
        let Some(found) = operation::at(statement.text, span.clone()).filter(|_| !statement.in_code(span.start)) else {
            continue;
        };
        let is_any = |terms: &[TermId]| {
            terms
                .iter()
                .any(|&id| index.ends_with(hit.statement, id, &found.object.span))
        };
        let fits = (concern.entry.by == Actor::Anyone || (concern.entry.by == Actor::Person) == found.by_person)
            && (!concern.entry.many || found.object.is_plural)
            && (about.is_empty() || is_any(&about))
            && !is_any(&concern.except);
        let name = Name::of_object(statement, hit.statement, verb, &found.object);
        if fits && raised.iter().all(|known| known.name.term != name.term) {
            raised.push(weigh(index, concern, name, index.is_stressed(statement, span.start)));
        }
        if raised.len() == MOST_OBJECTS {
            break;
        }
    }
    raised
}

fn weigh(index: &Index<'_>, concern: &Concern, name: Name, is_stressed: bool) -> Raised {
    let (reading, here) = (index.reading, &index.reading.statements[name.statement]);
    let naming: Vec<&Statement<'_>> = reading.naming(&name.term).collect();
    let own = naming
        .iter()
        .filter(|statement| statement.is_binding_prose())
        .map(|statement| statement.passage);
    let own = own.collect::<HashSet<_>>().len();
    let prominence = index.prominence(
        &name.term,
        own as f32,
        naming.iter().any(|it| it.block.level().is_some()),
    );
    let passages: HashSet<usize> = naming.iter().map(|statement| statement.passage).collect();
    let doing = index.passages(&ids(&concern.does));
    let in_requirement = reading.requirement_of(here).is_some();
    let is_answered = index.answers(concern, |statement| match concern.entry.reach {
        Reach::Spec => true,
        _ if passages.contains(&statement.passage) || in_requirement && statement.section == here.section => true,
        Reach::Subject => reading.package.is_own(statement.document) && doing.contains(&statement.passage),
        Reach::Each => false,
    });
    // A verb with a listed object is evidence enough. Any other object has to matter to the spec.
    let matters = !concern.about.is_empty() || own >= 3 || index.is_short();
    Raised {
        name,
        prominence,
        is_sure: is_stressed && matters,
        is_answered,
    }
}
