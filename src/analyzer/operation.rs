//! What a statement has someone do. A word after "must" is a verb, which settles most of its sense.

use super::entry::Actor;
use super::phrase::{self, Phrase};
use crate::spec::text::re;
use crate::spec::words::is_han;
use std::ops::Range;

/// How far before a verb its "must" can stand, in bytes.
const REACH: usize = 200;
/// What may stand between "must" and the verb: an adverb, and the other verbs of a list.
const OTHERS: &str = r"(?:(?:[a-z]+ly|also|always|then) )?(?:[a-z]+(?:,? and |,? or |, |/))*$";
const OTHERS_ZH: &str = r"\s*(?:自动|立即|手动|批量|定期|同时|先)?(?:\p{Han}{2}[、和或及])*$";

#[derive(Debug, Clone)]
pub struct Operation {
    pub object: Phrase,
    pub actor: Actor,
}

/// The operation that the word at `verb` names, if it is used as a verb there and acts on something.
pub fn at(text: &str, verb: Range<usize>) -> Option<Operation> {
    let from = text.ceil_char_boundary(verb.start.saturating_sub(REACH));
    let before = text[from..verb.start].to_ascii_lowercase().replace('\n', " ");
    let word = text[verb.clone()].to_ascii_lowercase();
    if word.starts_with(is_han) {
        return chinese(text, &before, from, verb.end);
    }
    if let Some(subject) = passive(&before, &word) {
        let object = phrase::filling(text, from + subject.start..from + subject.end)?;
        return Some(Operation {
            object,
            actor: Actor::System,
        });
    }
    let after = &text[verb.end..];
    let actor = active(&before, &word, after)?;
    // In "create, edit and delete albums" the object follows the last verb.
    let other_verbs = re!(r"^((,|/) ?[a-z]+)*(,? (and|or) |/)[a-z]+")
        .find(after)
        .map_or(0, |it| it.end());
    let object = phrase::starting_at(text, verb.end + other_verbs)?;
    Some(Operation { object, actor })
}

/// Where the subject of "the X must be stored" stands.
fn passive(before: &str, word: &str) -> Option<Range<usize>> {
    let pattern = re!(
        r"(?x)(?:^|[:,]\ |(?-u:\b)then:?\ )(?<subject>(?:[a-z-]+\ ){0,4}?[a-z-]+)
        \ (?:(?:must|shall|should|will|can)\ (?:[a-z]+ly\ )?be|is|are)\ (?:[a-z]+ly\ )?(?:[a-z]+ed\ and\ )?$"
    );
    let is_participle = word.ends_with("ed") || ["sent", "written", "shown", "read", "kept"].contains(&word);
    pattern
        .captures(before)
        .filter(|_| is_participle)?
        .name("subject")
        .map(|subject| subject.range())
}

/// Who acts, if `word` is an active verb.
fn active(before: &str, word: &str, after: &str) -> Option<Actor> {
    let is_denied = re!(r"(?-u:\b)(no|not|never|without) [^,;]*$").is_match(before);
    if is_denied || word.ends_with("ed") {
        None
    } else if word.ends_with("ing") {
        actor_of_gerund(before)
    } else if word.ends_with('s') && !word.ends_with("ss") {
        actor_of_present(before, after)
    } else {
        actor_of_infinitive(before, after)
    }
}

/// As in "supports deleting invoices".
fn actor_of_gerund(before: &str) -> Option<Actor> {
    let offers = re!(&format!(r"(?-u:\b)(?:supports?|allows?|enables?) {OTHERS}"));
    offers.is_match(before).then_some(Actor::Person)
}

/// As in "when an admin deletes the calendar".
fn actor_of_present(before: &str, after: &str) -> Option<Actor> {
    let step = re!(&format!(
        r"(?:^|(?-u:\b)(?:when|then|and):? )(?:(?:the|an?) (?:[a-z]+ ){{1,2}}|user |system |it ){OTHERS}"
    ));
    let subject = step.find(before)?;
    let has_object = !phrase::ends_before(after) || starts_with_determiner(after);
    let person = re!("user|admin|customer|member|owner|operator|visitor|author|person|developer|用户|管理员");
    has_object.then(|| actor_by(person, subject.as_str()))
}

/// As in "users can delete a recipe" and "the app must store the layout".
fn actor_of_infinitive(before: &str, after: &str) -> Option<Actor> {
    let may = re!(&format!(
        r"(?-u:\b)(?:able to|ability to|(?:want|need)s? to|(?:allow|enable|permit)s? (?:[a-z-]+ ){{1,3}}to|lets? (?:[a-z]+ ){{1,2}}?|(?:user|admin|administrator|member|customer|owner|operator|visitor|author|shopper|they|people)s? can) ?{OTHERS}"
    ));
    let in_step = re!(&format!(r"(?-u:\b)when (?:i|they) {OTHERS}"));
    if may.is_match(before) || in_step.is_match(before) {
        return Some(Actor::Person);
    }
    let must = re!(&format!(r"(?-u:\b)(?:must|shall|should|will) {OTHERS}"));
    let must_and = re!(r"(?-u:\b)(?:must|shall) (?:[^n]|n[^oe])[^;:(]* and $");
    let is_duty = must.is_match(before) || (must_and.is_match(before) && starts_with_determiner(after));
    is_duty.then_some(Actor::System)
}

fn starts_with_determiner(after: &str) -> bool {
    re!("^ (an?|the|all|each|its|their) ").is_match(after)
}

/// A person acts where `text` has a sign of one.
fn actor_by(signs: &regex::Regex, text: &str) -> Actor {
    if signs.is_match(text) {
        Actor::Person
    } else {
        Actor::System
    }
}

/// The operation of a Chinese verb that ends at `end`. What stands `before` it starts at `from`.
fn chinese(text: &str, before: &str, from: usize, end: usize) -> Option<Operation> {
    if re!("(不|禁止|无需|not)[^，。]*$").is_match(before) {
        return None;
    }
    let clause = before.rsplit(['，', '。']).next()?;
    let actor = actor_by(re!("支持|允许|用户|管理员"), clause);
    // In "将订单保存到…" the object comes first.
    if let Some(fronted) = re!(r"[将把]([^，。；：将把]{2,20}?)(?:自动|立即)?$").captures(before) {
        let name = fronted.get(1)?;
        let object = phrase::filling(text, from + name.start()..from + name.end())?;
        return Some(Operation { object, actor });
    }
    let lead = re!(&format!(
        r"(?:shall|must|必须|应当?|应该|需要?|能够|可以?|支持|允许|用户|管理员|系统){OTHERS_ZH}"
    ));
    if !lead.is_match(before) {
        return None;
    }
    let other_verbs = re!(r"^([、和或及]\p{Han}{2})*").find(&text[end..])?.end();
    let object = phrase::starting_at(text, end + other_verbs)?;
    Some(Operation { object, actor })
}
