//! The spec's own name for a subject: `refresh token` where the catalogue only says `token`.

use super::reading::{Statement, Zone};
use super::terms::Hit;
use crate::spec::document::Kind;
use crate::spec::text::{re, uncapitalise};
use crate::spec::words::{is_filler, is_han, singular, words};
use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::LazyLock;

/// Verbs and adjectives that stand before a noun without being part of its name.
static NOT_A_NAME: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let list = "new old valid invalid existing current multiple single first last next previous original full empty own \
        specific relevant actual correct proper appropriate available different separate additional large small many \
        few one two three whole entire complete real clear simple final initial required optional missing unknown \
        use provide support create add remove delete update return show display send receive read write load save \
        store get set make run call allow accept reject keep include contain validate verify check ensure define \
        generate open close trigger perform execute expose emit apply select enter view see click handle process \
        manage configure implement specify preserve maintain detect retrieve fetch parse require need prevent avoid \
        within across between through during until over under against because whether either neither another cannot \
        successful similar identical given less still already never always just like upon once them non graceful user";
    words(list).into_iter().map(|word| word.stem).collect()
});

pub struct Name<'a> {
    /// The catalogue's term.
    pub term: &'a str,
    /// The spec's phrase, in the singular.
    phrase: String,
    pub hit: &'a Hit,
    pub span: Range<usize>,
}

impl Name<'_> {
    /// Whether the spec adds nothing to a one-word term.
    pub fn is_plain(&self) -> bool {
        !self.phrase.contains(' ')
    }

    /// Fills the slots `{it}`, `{a it}` and `{them}`.
    pub fn fill(&self, template: &str) -> String {
        let phrase = &self.phrase;
        if template.contains(is_han) {
            let spaced = |end: Option<char>| if end.is_some_and(|c| c.is_ascii()) { " " } else { "" };
            let name = format!("{}{phrase}{}", spaced(phrase.chars().next()), spaced(phrase.chars().last()));
            return template
                .replace("{it}", &name)
                .replace("， ", "，")
                .replace(" ，", "，")
                .replace(" ？", "？")
                .trim()
                .to_owned();
        }
        let vowel = re!(r"^((?i:[aeio]|u[^sntr]|un[^i])|[FHLMNRSX][A-Z]{1,3}(?-u:\b))").is_match(phrase);
        let plural = match phrase.strip_suffix('y') {
            _ if phrase.ends_with("data") || phrase.ends_with("ics") => phrase.clone(),
            Some(start) if !start.ends_with(['a', 'e', 'o']) => format!("{start}ies"),
            _ if re!("(s|x|sh|ch)$").is_match(phrase) => format!("{phrase}es"),
            _ => format!("{phrase}s"),
        };
        let one = format!("{} {phrase}", if vowel { "an" } else { "a" });
        template.replace("{a it}", &one).replace("{them}", &plural).replace("{it}", phrase)
    }
}

fn span(statement: &Statement<'_>, hit: &Hit) -> Range<usize> {
    statement.words[hit.words.start].start..statement.words[hit.words.end - 1].end
}

/// Whether the hit is the spec's own use of the word, and not a piece of code, a path or a longer name.
pub fn is_mention(statement: &Statement<'_>, hit: &Hit) -> bool {
    let span = span(statement, hit);
    let (before, after) = (&statement.text[..span.start], &statement.text[span.end..]);
    matches!(statement.zone, Zone::Binding | Zone::Background)
        && !statement.in_code(span.start)
        && !before.ends_with(['_', '/', '.', '-'])
        && !after.starts_with(['_', '-'])
        && !statement.text[span].contains([',', '.', ';', ':', '(', ')', '|', '`', '，', '、'])
}

/// Whether the statement says that there is no such thing.
pub fn is_denied(statement: &Statement<'_>, hit: &Hit) -> bool {
    let before = &statement.words[hit.words.start.saturating_sub(4)..hit.words.start];
    before.iter().any(|word| matches!(word.stem.as_str(), "no" | "not" | "without" | "never" | "nor" | "无" | "不"))
}

/// The commonest name among `raising`, at the best statement that uses it.
pub fn choose<'a>(
    statements: &[Statement<'_>],
    raising: &[(&'a Hit, &'a str)],
    mentions: &[(&'a Hit, &'a str)],
) -> Option<Name<'a>> {
    if raising.is_empty() {
        return None;
    }
    let mut uses: HashMap<String, usize> = HashMap::new();
    for (hit, term) in mentions {
        *uses.entry((*term).to_owned()).or_default() += 1;
        if let Some(modifier) = modifier(&statements[hit.statement], hit, term) {
            *uses.entry(format!("{} {term}", modifier.to_lowercase())).or_default() += 1;
        }
    }
    let named = raising.iter().map(|&(hit, term)| {
        let statement = &statements[hit.statement];
        let count = |modifier: &String| uses.get(&format!("{} {term}", modifier.to_lowercase())).copied().unwrap_or(0);
        let total = uses.get(term).copied().unwrap_or(0);
        let modifier = modifier(statement, hit, term).filter(|word| {
            count(word) >= 2 && count(word) * 5 >= total || total == 1 && follows_article(statement, hit)
        });
        let weight = total * (1 + term.matches(' ').count());
        let rank = (statement.answers.is_none(), weight, modifier.as_ref().map(count), anchor_quality(statement));
        let phrase = modifier.map_or_else(|| term.to_owned(), |modifier| format!("{modifier} {term}"));
        ((rank, std::cmp::Reverse(hit.statement)), Name { term, phrase, hit, span: span(statement, hit) })
    });
    named.max_by_key(|(rank, _)| *rank).map(|(_, name)| name)
}

fn anchor_quality(statement: &Statement<'_>) -> (bool, bool, bool) {
    (!statement.is_question(), statement.obliges(), statement.block.kind != Kind::Row)
}

fn follows_article(statement: &Statement<'_>, hit: &Hit) -> bool {
    let before = hit.words.start.checked_sub(2).map(|at| statement.words[at].stem.as_str());
    matches!(before, Some("a" | "an" | "the" | "each"))
}

/// The noun in front of the term that narrows it, if there is one.
fn modifier(statement: &Statement<'_>, hit: &Hit, term: &str) -> Option<String> {
    let (text, span) = (statement.text, span(statement, hit));
    let before = &statement.words[hit.words.start.checked_sub(1)?];
    let word = &text[before.start..before.end];
    let is_noun = singular(&text[span.clone()].to_lowercase()) == term.to_lowercase();
    let after_modal = hit.words.start.checked_sub(2).is_some_and(|at| {
        matches!(statement.words[at].stem.as_str(), "must" | "shall" | "should" | "can" | "to" | "may" | "will" | "not")
    });
    let fits = is_noun
        && !term.contains(' ')
        && !after_modal
        && text[before.end..span.start].trim().is_empty()
        && !text[..before.start].ends_with(['-', '_', '/', '.', '\'', '’'])
        && word.len() > 1
        && word.starts_with(|c: char| c.is_ascii_alphabetic())
        && !is_filler(&before.stem)
        && !NOT_A_NAME.contains(&before.stem)
        && !re!("(ed|ing|ly|able|[^su]s)$").is_match(word);
    let is_proper =
        before.start > 0 && statement.block.level().is_none() && !text[span].starts_with(char::is_uppercase);
    fits.then(|| if is_proper { word.to_owned() } else { uncapitalise(word) })
}
