//! Where a noun phrase ends, judged by the small words around it.

use crate::spec::text::re;
use crate::spec::words::{is_han, singular};
use std::collections::HashSet;
use std::ops::Range;
use std::sync::LazyLock;

const MOST_WORDS: usize = 4;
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

pub fn is_plural(word: &str) -> bool {
    singular(word) != word
}

/// The word that names the thing: the last of a phrase, or its last two characters in Chinese.
pub fn head(phrase: &str) -> &str {
    re!(r"(\p{Han}{1,2}|[A-Za-z0-9]+)$")
        .find(phrase)
        .map_or(phrase, |head| head.as_str())
}

/// Whether the word before `at` ends its phrase, so that it is the thing spoken of and no part of a longer name.
pub fn ends_at(text: &str, at: usize) -> bool {
    let next = re!(r"^[ \n]([A-Za-z][A-Za-z-]*)")
        .captures(&text[at..])
        .map(|found| found[1].to_lowercase());
    next.is_none_or(|word| is_closer(&word) || word.ends_with("ed") || word.ends_with("ing"))
}

/// The noun phrase that starts at `start`.
pub fn starting_at(text: &str, start: usize) -> Option<Phrase> {
    if text[start..].trim_start().starts_with(is_han) || text[..start].ends_with(is_han) {
        return chinese(text, start);
    }
    let (mut at, mut taken, mut is_countable) = (start, Vec::<Range<usize>>::new(), false);
    while let Some(found) = re!(r"^\s*([A-Za-z][A-Za-z0-9-]*)(['’]s?)?").captures(&text[at..]) {
        let (word, span) = (found[1].to_lowercase(), found.get(1)?.range());
        let span = at + span.start..at + span.end;
        let after_plural = taken.last().is_some_and(|last| is_plural(&text[last.clone()]));
        let is_participle =
            re!("[^e]ed$|^(made|sent|shown|held|kept|built|found|taken|written|chosen)$").is_match(&word);
        if found.get(2).is_some() {
            taken.clear();
        } else if taken.is_empty() && OPENERS.contains(word.as_str()) {
            is_countable |= ["a", "an", "any", "each", "every", "one", "another"].contains(&word.as_str());
        } else if is_closer(&word) || after_plural && word != "file" || is_participle && !taken.is_empty() {
            break;
        } else {
            taken.push(span);
        }
        at += found[0].len();
    }
    let (first, last) = (taken.first()?, taken.last()?);
    let (head, rest) = (text[last.clone()].to_lowercase(), &text[last.end..]);
    if rest.starts_with(" of ") && ["list", "set", "collection", "batch"].contains(&singular(&head).as_str()) {
        return starting_at(text, last.end + " of".len());
    }
    // "read and write access" and "input/output files" go on past what was taken.
    let is_cut = re!(r"^([/_(]|\.[a-z]|\s*`| of | (an?|the|their|MUST|SHALL) )").is_match(rest)
        || !is_plural(&head) && re!(r"^(,| and| or) [a-z-]+ [a-z]+s(?-u:\b)").is_match(rest) && taken.len() == 1;
    let is_noun = !EMPTY.contains(singular(&head).as_str()) && !re!("[^e]ed$|(ous|ful|ible|ive)$").is_match(&head);
    (taken.len() <= MOST_WORDS && is_noun && !is_cut).then(|| Phrase {
        span: first.start..last.end,
        is_plural: is_plural(&head),
        is_countable: is_countable || is_plural(&head),
    })
}

/// Chinese has no spaces to go by: the phrase is the rest of the clause, after its last 的.
fn chinese(text: &str, start: usize) -> Option<Phrase> {
    let ends = re!(r"[^\p{Han}A-Za-z0-9 ]|并|和|与|及|或|时|后|前|到|至|为|以|给|功能|操作|进行|通过|使用|$");
    let clause = &text[start..start + ends.find(&text[start..])?.start()];
    let opener = re!(r"^(.*的)?\s*(所有|全部|另?一个|一条|每个|该|此|指定|当前|对应|相关|新|已有)*\s*").find(clause)?;
    let name = clause[opener.end()..].trim_end();
    let is_name = (2..=MOST_CHARS).contains(&name.chars().count())
        && !re!(r"^[在从向将把被于对不已未了则]|SHALL|MUST|成功|失败|完成|按钮|[中内上下]$").is_match(name);
    let span = start + opener.end()..start + opener.end() + name.len();
    is_name.then_some(Phrase {
        span,
        is_plural: false,
        is_countable: true,
    })
}
