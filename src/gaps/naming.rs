//! The spec's own name for a subject: `refresh token` where the catalogue only says `token`.

use super::phrase::{Phrase, head};
use super::reading::{Statement, Zone};
use super::terms::Hit;
use crate::spec::document::Kind;
use crate::spec::text::{re, squash, uncapitalise};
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

/// A use of one of a concern's terms, and the term.
pub type Mention<'a> = (&'a Hit, &'a str);

pub struct Name {
    /// The catalogue's term, or the last word of an object.
    pub term: String,
    /// The spec's phrase, in the singular.
    phrase: String,
    is_countable: bool,
    verb: String,
    pub statement: usize,
    pub span: Range<usize>,
}

impl Name {
    /// The name of what `verb` acts on in statement number `at`.
    pub fn of_object(statement: &Statement<'_>, at: usize, verb: &str, object: &Phrase) -> Self {
        let phrase = singular(&squash(&statement.text[object.span.clone()]));
        let phrase = if object.span.start == 0 {
            uncapitalise(&phrase)
        } else {
            phrase
        };
        let (term, span) = (head(&phrase).to_lowercase(), object.span.clone());
        Self {
            term,
            phrase,
            is_countable: object.is_countable,
            verb: verb.to_owned(),
            statement: at,
            span,
        }
    }

    /// Whether the spec adds nothing to a one-word term.
    pub fn is_plain(&self) -> bool {
        !self.phrase.contains(' ')
    }

    /// Fills the slots of a concern's wording in one pass, so that the spec's own words are never read as slots.
    pub fn fill(&self, template: &str, feature: &str) -> String {
        let is_chinese = template.contains(is_han);
        let filled = re!(r"\{(it|a it|them|verb|feature)\}").replace_all(template, |slot: &regex::Captures<'_>| {
            match &slot[1] {
                "feature" => feature.to_owned(),
                "verb" => self.verb.clone(),
                _ if is_chinese => self.among_han(),
                "a it" if !self.phrase.contains(is_han) => self.one(),
                "them" if !self.phrase.contains(is_han) => self.many(),
                _ => self.phrase.clone(),
            }
        });
        filled
            .replace("， ", "，")
            .replace(" ，", "，")
            .replace(" ？", "？")
            .trim()
            .to_owned()
    }

    /// With a space at each end that is in Latin letters.
    fn among_han(&self) -> String {
        let space = |end: Option<char>| if end.is_some_and(|c| c.is_ascii()) { " " } else { "" };
        format!(
            "{}{}{}",
            space(self.phrase.chars().next()),
            self.phrase,
            space(self.phrase.chars().last())
        )
    }

    fn one(&self) -> String {
        let phrase = &self.phrase;
        let vowel = re!(r"^((?i:[aeio]|u[^sntr]|un[^i])|[FHLMNRSX][B-DF-HJ-NP-TV-Z]{1,3}(?-u:\b))").is_match(phrase);
        let indefinite = if vowel { "an" } else { "a" };
        format!("{} {phrase}", if self.is_countable { indefinite } else { "the" })
    }

    fn many(&self) -> String {
        let phrase = &self.phrase;
        match phrase.strip_suffix('y') {
            _ if !self.is_countable || phrase.ends_with("data") || phrase.ends_with("ics") => phrase.clone(),
            Some(start) if !start.ends_with(['a', 'e', 'o']) => format!("{start}ies"),
            _ if re!("(s|x|sh|ch)$").is_match(phrase) => format!("{phrase}es"),
            _ => format!("{phrase}s"),
        }
    }
}

/// Whether the hit is the spec's own use of the word, and not a piece of code, a path or a longer name.
pub fn is_mention(statement: &Statement<'_>, hit: &Hit, term: &str) -> bool {
    let span = hit.span(statement);
    let (before, after) = (&statement.text[..span.start], &statement.text[span.end..]);
    let written = statement.text[span.clone()].to_lowercase();
    matches!(statement.zone, Zone::Binding | Zone::Background)
        // A booking is not a book, and to authenticate users is not an authenticated user.
        && (!term.ends_with("ing") || written.contains("ing"))
        && (!term.contains("ed ") || written.contains("ed"))
        && !statement.in_code(span.start)
        && !before.ends_with(['_', '/', '.', '-'])
        && !after.starts_with(['_', '-'])
        && !statement.text[span].contains([',', '.', ';', ':', '(', ')', '|', '`', '，', '、'])
}

/// Whether the statement says that there is no such thing.
pub fn is_denied(statement: &Statement<'_>, hit: &Hit) -> bool {
    let before = &statement.words[hit.words.start.saturating_sub(4)..hit.words.start];
    before.iter().any(|word| {
        matches!(
            word.stem.as_str(),
            "no" | "not" | "without" | "never" | "nor" | "无" | "不"
        )
    })
}

/// Whether the words at `span` are one item in a row of four or more.
pub fn is_one_of_many(statement: &Statement<'_>, span: Range<usize>) -> bool {
    let row = re!(r"([^,，、:：;(]{1,40}[,、] ?){3,}[^,，、:：;(]{1,40}");
    row.find_iter(statement.text)
        .any(|row| row.start() <= span.start && span.end <= row.end())
}

/// The commonest name among `raising`, at the best statement that uses it.
pub fn choose(statements: &[Statement<'_>], raising: &[Mention<'_>], mentions: &[Mention<'_>]) -> Option<Name> {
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
        let count = |modifier: &String| {
            uses.get(&format!("{} {term}", modifier.to_lowercase()))
                .copied()
                .unwrap_or(0)
        };
        let total = uses.get(term).copied().unwrap_or(0);
        let modifier = modifier(statement, hit, term).filter(|word| {
            word.starts_with('`')
                || count(word) >= 2 && count(word) * 5 >= total
                || total == 1 && follows_article(statement, hit)
        });
        let weight = total * (1 + term.matches(' ').count());
        let rank = (
            statement.answers.is_none(),
            weight,
            modifier.as_ref().map(count),
            anchor_quality(statement),
        );
        let written = &statement.text[hit.span(statement)];
        let noun = if written.eq_ignore_ascii_case(term) && !written.contains(char::is_lowercase) {
            written
        } else {
            term
        };
        let phrase = modifier.map_or_else(|| noun.to_owned(), |modifier| format!("{modifier} {noun}"));
        let (term, span) = (term.to_owned(), hit.span(statement));
        let name = Name {
            term,
            phrase,
            is_countable: true,
            verb: String::new(),
            statement: hit.statement,
            span,
        };
        ((rank, std::cmp::Reverse(hit.statement)), name)
    });
    named.max_by_key(|(rank, _)| *rank).map(|(_, name)| name)
}

fn anchor_quality(statement: &Statement<'_>) -> (bool, bool, bool) {
    (
        !statement.is_question(),
        statement.obliges(),
        statement.block.kind != Kind::Row,
    )
}

fn follows_article(statement: &Statement<'_>, hit: &Hit) -> bool {
    let before = hit
        .words
        .start
        .checked_sub(2)
        .map(|at| statement.words[at].stem.as_str());
    matches!(before, Some("a" | "an" | "the" | "each"))
}

/// The noun in front of the term that narrows it, if there is one.
fn modifier(statement: &Statement<'_>, hit: &Hit, term: &str) -> Option<String> {
    let (text, span) = (statement.text, hit.span(statement));
    if let Some(code) = re!("`[^`]{2,40}` $")
        .find(&text[..span.start])
        .filter(|code| term.is_ascii() && !statement.in_code(code.start()))
    {
        return Some(squash(code.as_str()));
    }
    let before = &statement.words[hit.words.start.checked_sub(1)?];
    let word = &text[before.start..before.end];
    let is_noun = singular(&text[span.clone()].to_lowercase()) == term.to_lowercase();
    let after_modal = hit.words.start.checked_sub(2).is_some_and(|at| {
        matches!(
            statement.words[at].stem.as_str(),
            "must" | "shall" | "should" | "can" | "to" | "may" | "will" | "not"
        )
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
    let is_proper = !re!(r"(^|[:：.] )$").is_match(&text[..before.start])
        && statement.block.level().is_none()
        && !text[span].starts_with(char::is_uppercase);
    fits.then(|| if is_proper { word.to_owned() } else { uncapitalise(word) })
}
