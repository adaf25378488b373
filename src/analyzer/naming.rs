//! Finds the spec's own name for a subject: `refresh token` where the catalogue only says `token`.

use super::mention::Mention;
use super::name::Name;
use crate::spec::document::Kind;
use crate::spec::text::{re, squash, uncapitalise};
use crate::spec::words::{Word, is_filler, singular, words};
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

/// A modifier is part of the name when it comes this often, and with at least one in so many uses of the term.
const FEWEST_USES: usize = 2;
const ONE_IN: usize = 5;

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

/// How well a mention names its subject. Earlier fields count first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    is_in_the_spec: bool,
    /// The uses of its term, times the term's words.
    weight: usize,
    modifier_uses: Option<usize>,
    is_no_question: bool,
    obliges: bool,
    is_no_row: bool,
    earliness: Reverse<usize>,
}

/// How often each term is used, in all and with each modifier.
struct Uses(HashMap<String, usize>);

impl Uses {
    fn count(mentions: &[Mention<'_>]) -> Self {
        let mut uses: HashMap<String, usize> = HashMap::new();
        for mention in mentions {
            *uses.entry(mention.term.to_owned()).or_default() += 1;
            if let Some(modifier) = modifier(mention) {
                *uses.entry(compound(&modifier, mention.term)).or_default() += 1;
            }
        }
        Self(uses)
    }

    fn of(&self, phrase: &str) -> usize {
        self.0.get(phrase).copied().unwrap_or(0)
    }
}

/// The commonest name among `raising`, at the best statement that uses it.
pub fn choose(raising: &[Mention<'_>], all: &[Mention<'_>]) -> Option<Name> {
    if raising.is_empty() {
        return None;
    }
    let uses = Uses::count(all);
    let named = raising.iter().map(|mention| (mention, naming_modifier(mention, &uses)));
    let (best, modifier) = named.max_by_key(|(mention, modifier)| merit(mention, modifier.as_deref(), &uses))?;
    Some(Name::of_subject(best, modifier.as_deref()))
}

fn merit(mention: &Mention<'_>, modifier: Option<&str>, uses: &Uses) -> Merit {
    let (statement, term) = (mention.statement, mention.term);
    Merit {
        is_in_the_spec: statement.answers.is_none(),
        weight: uses.of(term) * term.split(' ').count(),
        modifier_uses: modifier.map(|modifier| uses.of(&compound(modifier, term))),
        is_no_question: !statement.is_question(),
        obliges: statement.obliges(),
        is_no_row: statement.block.kind != Kind::Row,
        earliness: Reverse(mention.hit.statement),
    }
}

fn compound(modifier: &str, term: &str) -> String {
    format!("{} {term}", modifier.to_lowercase())
}

/// Its modifier, if the spec treats that as part of the name.
fn naming_modifier(mention: &Mention<'_>, uses: &Uses) -> Option<String> {
    let modifier = modifier(mention)?;
    let (together, total) = (uses.of(&compound(&modifier, mention.term)), uses.of(mention.term));
    let is_usual = together >= FEWEST_USES && together * ONE_IN >= total;
    let is_only_name = total == 1 && matches!(mention.two_words_back(), Some("a" | "an" | "the" | "each"));
    (modifier.starts_with('`') || is_usual || is_only_name).then_some(modifier)
}

/// The code or the noun in front of the term that narrows it.
fn modifier(mention: &Mention<'_>) -> Option<String> {
    code_before(mention).or_else(|| noun_before(mention))
}

fn code_before(mention: &Mention<'_>) -> Option<String> {
    let statement = mention.statement;
    let code = re!("`[^`]{2,40}` $").find(&statement.text[..mention.span().start])?;
    (mention.term.is_ascii() && !statement.in_code(code.start())).then(|| squash(code.as_str()))
}

fn noun_before(mention: &Mention<'_>) -> Option<String> {
    let (statement, text) = (mention.statement, mention.statement.text);
    let before = &statement.words[mention.hit.words.start.checked_sub(1)?];
    let is_adjacent = text[before.end..mention.span().start].trim().is_empty();
    let follows_modal = matches!(
        mention.two_words_back(),
        Some("must" | "shall" | "should" | "can" | "to" | "may" | "will" | "not")
    );
    if !is_adjacent || follows_modal || !is_single_noun(mention) || !can_narrow(text, before) {
        return None;
    }
    let word = &text[before.start..before.end];
    let keeps_its_case = !re!(r"(^|[:：.] )$").is_match(&text[..before.start])
        && statement.block.level().is_none()
        && !mention.written().starts_with(char::is_uppercase);
    Some(if keeps_its_case {
        word.to_owned()
    } else {
        uncapitalise(word)
    })
}

/// Whether the term is one word, written as itself or as its plural.
fn is_single_noun(mention: &Mention<'_>) -> bool {
    !mention.term.contains(' ') && singular(&mention.written().to_lowercase()) == mention.term.to_lowercase()
}

/// Whether a word of `text` stands by itself and looks like a noun.
fn can_narrow(text: &str, word: &Word) -> bool {
    let written = &text[word.start..word.end];
    !text[..word.start].ends_with(['-', '_', '/', '.', '\'', '’'])
        && written.len() > 1
        && written.starts_with(|c: char| c.is_ascii_alphabetic())
        && !is_filler(&word.stem)
        && !NOT_A_NAME.contains(&word.stem)
        && !re!("(ed|ing|ly|able|[^su]s)$").is_match(written)
}
