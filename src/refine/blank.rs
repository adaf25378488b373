//! Puts an answer in the place of the marker, vague phrase or wrong number that raised its question.

use super::Care;
use super::draft::Draft;
use super::prose::inline;
use crate::gaps::question::{Blank, Question};
use crate::interview::answer::{Answer, Firmness};
use crate::spec::document::{Document, Kind};
use crate::spec::quantity::quantities;
use crate::spec::text::{re, without_stop};
use crate::spec::words::{covered, keywords, length};

/// True if every blank now holds the answer.
pub fn fill(draft: &mut Draft<'_>, answer: &Answer, care: Care) -> bool {
    let blanks = &answer.question.blanks;
    if answer.firmness != Firmness::Decided || care == Care::NotesOnly || blanks.is_empty() {
        return false;
    }
    let text = inline(&answer.text);
    let filled = blanks
        .iter()
        .filter(|blank| wording(blank, &text).is_some_and(|words| put(draft, &answer.question, blank, &words)));
    filled.count() == blanks.len()
}

/// Gives the blanks their first words back.
pub fn restore(draft: &mut Draft<'_>, question: &Question) {
    for blank in &question.blanks {
        let Some(document) = draft.editable(&blank.path) else {
            continue;
        };
        let is_untouched = document.numbered().any(|(_, line)| line == blank.context);
        if let Some(number) = rewritten_line(document, blank).filter(|_| !is_untouched && question.rule != "numbers") {
            draft.replace(&document.path.clone(), number, &blank.context);
        }
    }
}

/// What reads right in the blank. A bare measure replaces a vague phrase, and a few words go beside it.
/// More would bury the sentence, and get an entry of their own.
fn wording(blank: &Blank, text: &str) -> Option<String> {
    let (words, short) = (blank.words.as_str(), without_stop(text));
    let measure = re!(r"(?i)^(?<bound>within |under |in under |at most |up to |every )?(?<figure>[0-9][0-9,.]* ?\S+)$")
        .captures(short);
    let is_marker = re!(r"^\[|^[A-Z]{3,5}$|^\?|^(?i:to be )|^待").is_match(words);
    let is_figure = quantities(words)
        .first()
        .is_some_and(|figure| figure.span.len() == words.len());
    let (before, after) = split(blank)?;
    let stands_alone = !after.contains(char::is_alphanumeric) && re!(r"(^|[-*:：|.] ?|\*\*)\s*$").is_match(before);
    let is_clause =
        re!(r"(?i)^((we|i|it|they|you|there|never|always|no|drop|use|keep|just)(?-u:\b)|我|永不)").is_match(short);
    match measure {
        _ if words.is_empty() => Some(format!(" → {text}")),
        _ if is_marker && stands_alone => Some(if after.trim().is_empty() { text } else { short }.to_owned()),
        _ if is_marker && length(short) <= 5 && !is_clause => Some(without_repeats(before, short, after).to_owned()),
        _ if is_marker => Some(format!("({short})")),
        Some(found) if is_figure => found.name("bound").is_none().then(|| short.to_owned()),
        _ if is_figure => None,
        Some(found) if re!(r"(?i)^(quickly|promptly|rapidly|in a timely|in (near )?real|as soon)").is_match(words) => {
            Some(format!("within {}", &found["figure"]))
        }
        Some(found) if re!(r"(?i)^(periodically|regularly|frequently)$").is_match(words) => {
            Some(format!("every {}", &found["figure"]))
        }
        Some(_) if re!(r"(?i)(time|period|while|delay|duration)$").is_match(words) => Some(short.to_owned()),
        _ if length(short) > 8 => None,
        _ => Some(format!("{words} ({short})")),
    }
}

/// `phrase` without a first or last word that the sentence around it has already, as in "for TBD days".
fn without_repeats<'a>(before: &str, phrase: &'a str, after: &str) -> &'a str {
    let (previous, next) = (before.split_whitespace().last().unwrap_or_default(), after.trim_start());
    let phrase = phrase
        .split_once(' ')
        .filter(|(first, _)| first.eq_ignore_ascii_case(previous))
        .map_or(phrase, |(_, rest)| rest);
    let unit = re!(r"^(.*[0-9]) ?(\p{L}+)$")
        .captures(phrase)
        .filter(|found| next.starts_with(&found[2]));
    unit.and_then(|found| found.get(1))
        .map_or(phrase, |number| number.as_str())
}

fn split(blank: &Blank) -> Option<(&str, &str)> {
    if blank.words.is_empty() {
        Some((blank.context.trim_end(), ""))
    } else {
        blank.context.split_once(&blank.words)
    }
}

/// The line that still has the blank's surroundings, with other words between them.
fn rewritten_line(document: &Document, blank: &Blank) -> Option<usize> {
    let (before, after) = split(blank).filter(|(before, after)| length(before) + length(after) >= 2)?;
    let fits = |line: &str| {
        let middle = line.strip_prefix(before).and_then(|rest| rest.strip_suffix(after));
        middle.is_some_and(|middle| !blank.words.is_empty() || middle.trim().is_empty() || middle.starts_with(" → "))
    };
    let mut lines = document.numbered().filter(|(_, line)| fits(line));
    lines
        .next()
        .filter(|_| lines.next().is_none())
        .map(|(number, _)| number)
}

fn put(draft: &mut Draft<'_>, question: &Question, blank: &Blank, words: &str) -> bool {
    let (Some(document), Some((before, after))) = (draft.editable(&blank.path), split(blank)) else {
        return false;
    };
    let (whole, around) = (
        format!("{before}{words}{after}"),
        keywords(&format!("{before} {after}")),
    );
    let is_kin = |line: &str| around.len() >= 3 && covered(&around, &keywords(line)) >= 0.7;
    // A line that an earlier answer filled is filled again, even where it holds the new words among the old.
    let is_refilled = rewritten_line(document, blank).is_some();
    if document
        .numbered()
        .any(|(_, line)| line == whole || !is_refilled && line.contains(words) && is_kin(line))
    {
        return true;
    }
    let nearest = |wanted: &dyn Fn(&str) -> bool| {
        document
            .numbered()
            .filter(|(_, line)| wanted(line))
            .min_by_key(|(number, _)| number.abs_diff(question.line))
    };
    let edit = nearest(&|line| line == blank.context)
        .map(|(number, _)| (number, whole.clone()))
        .or_else(|| {
            let (number, line) =
                nearest(&|line| !blank.words.is_empty() && line.contains(&blank.words) && is_kin(line))?;
            (!line.contains(&format!("{} (", blank.words))).then(|| (number, line.replacen(&blank.words, words, 1)))
        })
        .or_else(|| Some((rewritten_line(document, blank)?, whole.clone())));
    let Some((number, line)) = edit else { return false };
    let is_safe = match document.block_at(number).map(|block| block.kind) {
        Some(Kind::Row) => !words.contains('|') && !blank.words.is_empty(),
        Some(Kind::Paragraph | Kind::Item | Kind::Heading(1)) => {
            before.contains(char::is_alphabetic)
                || re!(r"^(\p{L}|\(|[0-9]+[^0-9.)])").is_match(words) && !words.contains('|')
        }
        _ => false,
    };
    if is_safe {
        draft.replace(&document.path.clone(), number, &line);
    }
    is_safe
}
