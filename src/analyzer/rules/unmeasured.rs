//! Words like "quickly" and "gracefully" where nothing says how to measure them.

use crate::analyzer::limits::MOST_OF_A_KIND;
use crate::analyzer::reading::{Reading, Statement};
use crate::interview::question::{Need, Priority, Question, Rule};
use crate::interview::topic::Topic;
use crate::messages::message;
use crate::spec::language::Language;
use crate::spec::text::{re, shorten, squash, without_stop};
use crate::spec::words::keywords;
use std::collections::HashSet;
use std::ops::Range;

/// In words. A longer sentence without a "must" describes, and promises nothing.
const LONGEST_PROMISE: usize = 14;
/// Two sentences that share this many keywords are about the same thing.
const SHARED_KEYWORDS: usize = 4;
const CLAUSE_CHARS: usize = 150;
/// How many words are quoted from a clause that is too long.
const CLAUSE_WORDS: usize = 14;
const TITLE_CHARS: usize = 50;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sort {
    Speed,
    Amount,
    Manner,
}

/// A phrase that needs a measure.
struct Vague<'a> {
    statement: &'a Statement<'a>,
    phrase: regex::Match<'a>,
    sort: Sort,
}

/// Where the spec gives numbers with units.
struct Measures {
    passages: HashSet<usize>,
    sections: HashSet<usize>,
    /// The keywords of each sentence that has one.
    sentences: Vec<HashSet<String>>,
}

impl Measures {
    fn of(reading: &Reading<'_>) -> Self {
        let measuring = || reading.statements.iter().filter(|it| !it.quantities.is_empty());
        Self {
            passages: measuring().map(|it| it.passage).collect(),
            sections: measuring().map(|it| it.section).collect(),
            sentences: measuring().map(|it| keywords(it.text)).collect(),
        }
    }
}

pub fn detect(reading: &Reading<'_>) -> Vec<Question> {
    if reading.language == Language::OTHER {
        return Vec::new();
    }
    let measures = Measures::of(reading);
    let questioning = reading.statements.iter().filter(|it| it.text.contains(['?', '？']));
    let questioned: HashSet<usize> = questioning.map(|it| it.passage).collect();
    reading
        .own()
        .filter(|statement| is_promise(statement) && !questioned.contains(&statement.passage))
        .flat_map(vague_phrases)
        .filter(|vague| !is_settled(vague, &measures))
        .take(MOST_OF_A_KIND)
        .map(|vague| ask(reading.language, &vague, priority(reading, &vague, &measures)))
        .collect()
}

fn is_promise(statement: &Statement<'_>) -> bool {
    let is_short_claim = statement.words.len() <= LONGEST_PROMISE && !statement.text.contains(" can ");
    statement.is_binding_prose() && (statement.obliges() || is_short_claim)
}

fn vague_phrases<'a>(statement: &'a Statement<'a>) -> Vec<Vague<'a>> {
    let pattern = re!(r"(?xi)(?-u:\b)(?:
            (?<speed>quickly|promptly|rapidly|in\ a\ timely\ (?:manner|fashion)|in\ (?:near\ )?real[\ -]time|as\ soon\ as\ possible
                |(?:be|is|are|feels?|stays?|remains?)\ (?:fast|quick|performant))
          | (?<amount>(?:an?|any)\ (?:reasonable|sensible|appropriate|short|long|limited|large|sufficient)
                \ (?:time|period|while|amount|number|size|limit|delay|interval|timeout|duration|window)
                |some\ time|periodically|regularly|frequently|(?:very\ )?large\ (?:files|datasets|volumes|accounts|numbers)|high\ (?:load|volume|traffic))
          | (?<manner>gracefully|appropriately|as\ appropriate|securely|(?:be|is)\ (?:secure|scalable|robust|reliable|intuitive|user-friendly))
        )(?-u:\b)
        | (?<speed2>尽快|及时|快速响应) | (?<amount2>大量|定期|一段时间|合理的?(?:时间|数量)) | (?<manner2>妥善|优雅地?(?:处理|降级)|适当(?:处理|的方式))");
    pattern
        .captures_iter(statement.text)
        .map(|found| Vague {
            statement,
            phrase: found.get_match(),
            sort: sort_of(&found),
        })
        .filter(|vague| !statement.in_code(vague.phrase.start()))
        .collect()
}

fn sort_of(found: &regex::Captures<'_>) -> Sort {
    let is = |group: &str| found.name(group).is_some();
    if is("speed") || is("speed2") {
        Sort::Speed
    } else if is("manner") || is("manner2") {
        Sort::Manner
    } else {
        Sort::Amount
    }
}

fn is_settled(vague: &Vague<'_>, measures: &Measures) -> bool {
    let statement = vague.statement;
    match vague.sort {
        Sort::Manner => !statement.obliges() || is_explained(statement.text, vague.phrase.range()),
        Sort::Speed | Sort::Amount => measures.passages.contains(&statement.passage),
    }
}

/// Whether the sentence itself goes on to say what the manner at `span` is.
fn is_explained(text: &str, span: Range<usize>) -> bool {
    let goes_on = re!(
        r"(?i)^\s*[(（:：]|^ [a-z]+ed |(?-u:\b)(by|with|without|using|via|and|rather|instead|when)(?-u:\b)|, [a-z]+ing |并|，"
    );
    let has_acted = re!(r"(?i)(shall|must) .* and (handle|close|exit|fail)|exit|terminat|shut|clos|stop");
    goes_on.is_match(&text[span.end..]) || has_acted.is_match(&text[..span.start])
}

fn priority(reading: &Reading<'_>, vague: &Vague<'_>, measures: &Measures) -> Priority {
    let statement = vague.statement;
    let is_idiom = re!("(?i)real[ -]time|appropriate|regularly").is_match(vague.phrase.as_str());
    let is_reason = re!("(?i)so that|in order to").is_match(&statement.text[..vague.phrase.start()]);
    let may_be_given = match vague.sort {
        Sort::Manner => may_be_spelt_out(reading, statement),
        Sort::Speed | Sort::Amount => may_be_measured(reading, statement, measures),
    };
    if is_idiom || is_reason || may_be_given || !reading.is_rule(statement) {
        Priority::OnRequest
    } else {
        Priority::Normal
    }
}

/// The scenarios under a requirement usually spell out its manner, and so does a figure beside it.
fn may_be_spelt_out(reading: &Reading<'_>, statement: &Statement<'_>) -> bool {
    let has_scenarios = reading
        .requirement_of(statement)
        .is_some_and(|it| it.scenarios.len() > 1);
    let mut passage = reading.statements.iter().filter(|it| it.passage == statement.passage);
    (has_scenarios && !statement.text.starts_with("THEN")) || passage.any(Statement::has_figure)
}

/// The number may stand elsewhere in the requirement, or in a sentence about the same thing.
fn may_be_measured(reading: &Reading<'_>, statement: &Statement<'_>, measures: &Measures) -> bool {
    if reading.requirement_of(statement).is_some() && measures.sections.contains(&statement.section) {
        return true;
    }
    let own = keywords(statement.text);
    measures
        .sentences
        .iter()
        .any(|other| other.intersection(&own).count() >= SHARED_KEYWORDS)
}

fn ask(language: Language, vague: &Vague<'_>, priority: Priority) -> Question {
    let (statement, span) = (vague.statement, without_verb(vague.phrase));
    let (words, line) = (&statement.text[span.clone()], statement.line_of(span.start));
    let gist = clause(statement.text, span);
    let (asked, needs) = match vague.sort {
        Sort::Speed => (
            message!(language, "gap-unmeasured-ask-speed", words, gist),
            Need::Number,
        ),
        Sort::Amount => (
            message!(language, "gap-unmeasured-ask-amount", words, gist),
            Need::Number,
        ),
        Sort::Manner => (message!(language, "gap-unmeasured-ask-manner", gist), Need::Outcome),
    };
    let why = message!(language, "gap-unmeasured-why", words);
    let place = statement
        .id()
        .map_or_else(|| format!("“{}”", shorten(&gist, TITLE_CHARS)), str::to_owned);
    let title = message!(language, "gap-unmeasured-title", words, place);
    let question = Question::new(Rule::Unmeasured, &format!("{words} {gist}"), Topic::Text, priority)
        .asks(asked, why, title.replace([':', '：'], ""))
        .fills(statement.document, line, words)
        .at(statement.document, line, &[words]);
    Question { needs, ..question }
}

/// Where "fast" stands in "be fast".
fn without_verb(phrase: regex::Match<'_>) -> Range<usize> {
    let verb = re!(r"(?i)^(be|is|are|feels?|stays?|remains?) ").find(phrase.as_str());
    let start = phrase.start() + verb.map_or(0, |verb| verb.end());
    start..phrase.end()
}

/// The clause around `span`, short enough to quote.
fn clause(text: &str, span: Range<usize>) -> String {
    let starts = re!(r"^([A-Z]{1,4}-[0-9]+[:：]? *)|(?-u:\b)(THEN|AND) |, THE |[;；] ?").find_iter(&text[..span.start]);
    let start = starts.last().map_or(0, |found| found.end());
    let whole = squash(without_stop(&text[start..]));
    if whole.chars().count() <= CLAUSE_CHARS {
        return whole;
    }
    let lead: Vec<&str> = text[start..span.end].split_whitespace().collect();
    let left_out = lead.len().saturating_sub(CLAUSE_WORDS);
    let cut = if left_out > 0 { "…" } else { "" };
    format!("{cut}{}", shorten(&lead[left_out..].join(" "), CLAUSE_CHARS))
}
