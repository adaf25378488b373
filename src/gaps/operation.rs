//! What a statement has someone do. A word after "must" is a verb, which settles most of its sense.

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
    /// Whether a person does it, and not the system.
    pub by_person: bool,
}

/// The operation that the word at `verb` names, if it is used as a verb there and acts on something.
pub fn at(text: &str, verb: Range<usize>) -> Option<Operation> {
    let from = text.ceil_char_boundary(verb.start.saturating_sub(REACH));
    let before = text[from..verb.start].to_ascii_lowercase().replace('\n', " ");
    let word = text[verb.clone()].to_ascii_lowercase();
    if word.starts_with(is_han) {
        chinese(text, &before, from, verb.end)
    } else if let Some(subject) = passive(&before, &word) {
        let object = phrase::starting_at(&text[..from + subject.end], from + subject.start)
            .filter(|it| it.span.end == from + subject.end)?;
        Some(Operation {
            object,
            by_person: false,
        })
    } else {
        let by_person = active(&before, &word, &text[verb.end..])?;
        // In "create, edit and delete albums" the object follows the last verb.
        let others = re!(r"^((,|/) ?[a-z]+)*(,? (and|or) |/)[a-z]+")
            .find(&text[verb.end..])
            .map_or(0, |it| it.end());
        Some(Operation {
            object: phrase::starting_at(text, verb.end + others)?,
            by_person,
        })
    }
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

/// Whether a person is the one who acts, if `word` is an active verb.
fn active(before: &str, word: &str, after: &str) -> Option<bool> {
    let lead = if word.ends_with("ing") {
        re!(&format!(r"(?-u:\b)(?:supports?|allows?|enables?) {OTHERS}"))
            .find(before)
            .map(|_| true)
    } else if word.ends_with('s') && !word.ends_with("ss") {
        let step = re!(&format!(
            r"(?:^|(?-u:\b)(?:when|then|and):? )(?:(?:the|an?) (?:[a-z]+ ){{1,2}}|user |system |it ){OTHERS}"
        ));
        let has_object = !phrase::ends_at(after, 0) || re!("^ (an?|the|all|each|its|their) ").is_match(after);
        step.find(before)
            .filter(|_| has_object)
            .map(|found| names_person(found.as_str()))
    } else if word.ends_with("ed") {
        None
    } else {
        let may = re!(&format!(
            r"(?-u:\b)(?:able to|ability to|(?:want|need)s? to|(?:allow|enable|permit)s? (?:[a-z-]+ ){{1,3}}to|lets? (?:[a-z]+ ){{1,2}}?|(?:user|admin|administrator|member|customer|owner|operator|visitor|author|shopper|they|people)s? can) ?{OTHERS}"
        ));
        let must = re!(&format!(r"(?-u:\b)(?:must|shall|should|will) {OTHERS}"));
        let goes_on = re!(r"(?-u:\b)(?:must|shall) (?:[^n]|n[^oe])[^;:(]* and $").is_match(before)
            && re!("^ (an?|the|all|each|its|their) ").is_match(after);
        let in_step = re!(&format!(r"(?-u:\b)when (?:i|they) {OTHERS}")).is_match(before);
        (may.is_match(before) || in_step)
            .then_some(true)
            .or((must.is_match(before) || goes_on).then_some(false))
    };
    lead.filter(|_| !re!(r"(?-u:\b)(no|not|never|without) [^,;]*$").is_match(before))
}

fn names_person(text: &str) -> bool {
    re!("user|admin|customer|member|owner|operator|visitor|author|person|developer|用户|管理员").is_match(text)
}

fn chinese(text: &str, before: &str, from: usize, end: usize) -> Option<Operation> {
    let by_person = re!("支持|允许|用户|管理员").is_match(before.rsplit(['，', '。']).next()?);
    if re!("(不|禁止|无需|not)[^，。]*$").is_match(before) {
        return None;
    }
    // In "将订单保存到…" the object comes first.
    if let Some(fronted) = re!(r"[将把]([^，。；：将把]{2,20}?)(?:自动|立即)?$").captures(before) {
        let name = fronted.get(1)?;
        let object = phrase::starting_at(&text[..from + name.end()], from + name.start())?;
        return (object.span.end == from + name.end()).then_some(Operation { object, by_person });
    }
    let lead = re!(&format!(
        r"(?:shall|must|必须|应当?|应该|需要?|能够|可以?|支持|允许|用户|管理员|系统){OTHERS_ZH}"
    ));
    let object = end + re!(r"^([、和或及]\p{Han}{2})*").find(&text[end..])?.end();
    lead.is_match(before).then_some(Operation {
        object: phrase::starting_at(text, object)?,
        by_person,
    })
}
