//! Where a noun phrase ends, judged by the small words around it.

use crate::spec::text::re;
use crate::spec::words::{is_han, singular};
use std::collections::HashSet;
use std::ops::Range;
use std::sync::LazyLock;

const MOST_WORDS: usize = 4;
const FEWEST_CHARS: usize = 2;
const MOST_CHARS: usize = 10;

type List = LazyLock<HashSet<&'static str>>;

/// Words that open a phrase without naming anything.
static OPENERS: List = LazyLock::new(|| {
    "a an the all each every any some their its his her my your our this that these those one another own new existing \
     current multiple specific individual selected given specified valid forgotten corresponding relevant same other several \
     entire whole complete"
        .split_whitespace()
        .collect()
});

/// Words that no noun phrase goes on into.
static CLOSERS: List = LazyLock::new(|| {
    "a an the all each every any their its this that these those to in into on onto at by for from with without within \
     via through across between over under above below after before during until upon as of per using based about \
     against along among around and or but nor so if when whenever while where whether which who whose what how \
     because unless than then once is are was were be been has have must shall should may can will would not no only \
     even also again first last back up down out off away together instead rather either both regardless according \
     following containing including showing matching indicating belonging available present they it them is less more \
     inside outside except like such since offline online older newer larger smaller longer prior just ever never"
        .split_whitespace()
        .collect()
});

/// Nouns that could stand for anything.
static EMPTY: List = LazyLock::new(|| {
    "it them thing way one functionality capability ability feature behavior behaviour support logic mechanism case \
     system operation action part level type kind use time number set everything nothing anything something code \
     flow process implementation approach interface itself themselves purpose reason area"
        .split_whitespace()
        .collect()
});

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Phrase {
    /// Its words, without an article.
    pub span: Range<usize>,
    pub is_plural: bool,
    /// Whether "a" can stand before it.
    pub is_countable: bool,
}

fn is_closer(word: &str) -> bool {
    CLOSERS.contains(word) || word.ends_with("ly") && !["reply", "assembly", "family", "daily"].contains(&word)
}

fn is_plural(word: &str) -> bool {
    singular(word) != word
}

/// The word that names the thing: the last of a phrase, or its last two characters in Chinese.
pub fn head(phrase: &str) -> &str {
    re!(r"(\p{Han}{1,2}|[A-Za-z0-9]+)$")
        .find(phrase)
        .map_or(phrase, |head| head.as_str())
}

/// Whether a phrase ends where `rest` begins, so that the word before is no part of a longer name.
pub fn ends_before(rest: &str) -> bool {
    let next = re!(r"^[ \n]([A-Za-z][A-Za-z-]*)")
        .captures(rest)
        .map(|found| found[1].to_lowercase());
    next.is_none_or(|word| is_closer(&word) || word.ends_with("ed") || word.ends_with("ing"))
}

/// The noun phrase that takes up `span` to its end.
pub fn filling(text: &str, span: Range<usize>) -> Option<Phrase> {
    starting_at(&text[..span.end], span.start).filter(|phrase| phrase.span.end == span.end)
}

/// The noun phrase that starts at `start`.
pub fn starting_at(text: &str, start: usize) -> Option<Phrase> {
    if text[start..].trim_start().starts_with(is_han) || text[..start].ends_with(is_han) {
        return chinese(text, start);
    }
    let run = run_from(text, start);
    let (first, last) = (run.words.first()?, run.words.last()?);
    let (head, rest) = (text[last.clone()].to_lowercase(), &text[last.end..]);
    if rest.starts_with(" of ") && ["list", "set", "collection", "batch"].contains(&singular(&head).as_str()) {
        return starting_at(text, last.end + " of".len());
    }
    let is_plural = is_plural(&head);
    let is_lone_singular = run.words.len() == 1 && !is_plural;
    if run.words.len() > MOST_WORDS || !names_a_thing(&head) || goes_on(rest, is_lone_singular) {
        return None;
    }
    Some(Phrase {
        span: first.start..last.end,
        is_plural,
        is_countable: run.is_counted || is_plural,
    })
}

/// Words in a row that could make a noun phrase.
struct Run {
    words: Vec<Range<usize>>,
    /// Whether a word such as "a" or "each" opens it.
    is_counted: bool,
}

fn run_from(text: &str, start: usize) -> Run {
    let next_word = re!(r"^\s*(?<word>[A-Za-z][A-Za-z0-9-]*)(?<possessive>['’]s?)?");
    let mut run = Run {
        words: Vec::new(),
        is_counted: false,
    };
    let mut at = start;
    while let Some(found) = next_word.captures(&text[at..]) {
        let (word, end) = (found["word"].to_lowercase(), at + found[0].len());
        let previous = run.words.last().map(|span| &text[span.clone()]);
        if found.name("possessive").is_some() {
            run.words.clear();
        } else if previous.is_none() && OPENERS.contains(word.as_str()) {
            run.is_counted |= ["a", "an", "any", "each", "every", "one", "another"].contains(&word.as_str());
        } else if is_closer(&word) || previous.is_some_and(|previous| cannot_follow(previous, &word)) {
            break;
        } else {
            run.words.push(end - word.len()..end);
        }
        at = end;
    }
    run
}

/// A plural ends a phrase, and a participle starts a remark on it.
fn cannot_follow(previous: &str, word: &str) -> bool {
    let is_participle = re!("[^e]ed$|^(made|sent|shown|held|kept|built|found|taken|written|chosen)$").is_match(word);
    is_participle || (is_plural(previous) && word != "file")
}

fn names_a_thing(head: &str) -> bool {
    !EMPTY.contains(singular(head).as_str()) && !re!("[^e]ed$|(ous|ful|ible|ive)$").is_match(head)
}

/// Whether the phrase continues in `rest`, as "input/output files" and "read and write permissions" do.
fn goes_on(rest: &str, is_lone_singular: bool) -> bool {
    re!(r"^([/_(]|\.[a-z]|\s*`| of | (an?|the|their|MUST|SHALL) )").is_match(rest)
        || (is_lone_singular && re!(r"^(,| and| or) [a-z-]+ [a-z]+s(?-u:\b)").is_match(rest))
}

/// Chinese has no spaces to go by: the phrase is the rest of the clause, after its last 的.
fn chinese(text: &str, start: usize) -> Option<Phrase> {
    let ends = re!(r"[^\p{Han}A-Za-z0-9 ]|并|和|与|及|或|时|后|前|到|至|为|以|给|功能|操作|进行|通过|使用|$");
    let clause = &text[start..start + ends.find(&text[start..])?.start()];
    let opener = re!(r"^(.*的)?\s*(所有|全部|另?一个|一条|每个|该|此|指定|当前|对应|相关|新|已有)*\s*").find(clause)?;
    let name = clause[opener.end()..].trim_end();
    let is_name = (FEWEST_CHARS..=MOST_CHARS).contains(&name.chars().count())
        && !re!(r"^[在从向将把被于对不已未了则]|SHALL|MUST|成功|失败|完成|按钮|[中内上下]$").is_match(name);
    let span = start + opener.end()..start + opener.end() + name.len();
    is_name.then_some(Phrase {
        span,
        is_plural: false,
        is_countable: true,
    })
}
