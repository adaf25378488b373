//! A limit, a setting or a set that the spec relies on and never gives the value of.

use super::MOST_OF_A_KIND;
use crate::gaps::question::{Need, Question};
use crate::gaps::reading::{Reading, Statement, Zone};
use crate::gaps::topic::Topic;
use crate::spec::language::{Language, t};
use crate::spec::text::{capitalise, re};
use crate::spec::words::{is_filler, words};
use std::ops::Range;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sort {
    Limit,
    Setting,
    Set,
}

struct Named<'a> {
    sort: Sort,
    name: String,
    /// The words that a statement about it holds. Those that only say "limit" are left out where others remain.
    stems: Vec<String>,
    statement: &'a Statement<'a>,
    span: Range<usize>,
}

pub fn detect(reading: &Reading<'_>) -> Vec<Question> {
    let mut named: Vec<Named<'_>> = Vec::new();
    for statement in reading.own().filter(|statement| statement.is_binding_prose() && reading.language == Language::En)
    {
        for found in names_in(statement) {
            let is_known =
                named.iter().any(|known| known.sort == found.sort && known.stems.last() == found.stems.last());
            named.extend((!is_known && named.len() < MOST_OF_A_KIND).then_some(found));
        }
    }
    named.iter().filter_map(|one| ask(reading, one)).collect()
}

fn names_in<'a>(statement: &'a Statement<'a>) -> impl Iterator<Item = Named<'a>> {
    let pattern = re!(r"(?xi-u)\b(?:
          (?:an?|the|its|configurable|configured|defined)\ (?<limit>
              max(?:imum)?\ (?:[a-z]+[\ -]){0,2}?(?:size|length|depth|age|duration|count)
            | max(?:imum)?\ number\ of\ [a-z]+
            | (?:[a-z]+[\ -]){1,2}(?:limit|cap|threshold|timeout|interval|ttl|quota)
            | retention\ (?:period|window) | grace\ period)
        | (?:can|may|to|must|shall)\ (?:optionally\ )?(?:specify|configure|override)\ (?:an?|the)\ (?<setting>(?:[a-z]+\ )?[a-z]+?)(?:\ (?:for|of|in|via|per|when|used)|[.,]|$)
        | (?:un)?(?:supported|allowed|accepted|permitted|invalid)\ (?<set>(?:[a-z]+\ )?(?:formats|types|extensions|languages|platforms|browsers|currencies|locales))
        )\b");
    let verb_or_grade = re!(
        "(?i)^(configurable|configured|defined|default|existing|legacy|current|new|same|hard|soft|global|given|specified|reasonable|sensible|[a-z]+ed|[a-z]*[^su]s)$"
    );
    pattern.captures_iter(statement.text).filter_map(move |found| {
        let groups = [("limit", Sort::Limit), ("setting", Sort::Setting), ("set", Sort::Set)];
        let (phrase, sort) = groups.into_iter().find_map(|(group, sort)| Some((found.name(group)?, sort)))?;
        let all: Vec<&str> = phrase.as_str().split(' ').collect();
        let is_modifier = |word: &&&str| !verb_or_grade.is_match(word) && !is_filler(&word.to_lowercase());
        let is_existing = re!("(?i)existing|current|same|unchanged|list").is_match(statement.text)
            || sort == Sort::Set && statement.text.contains("upload");
        let kept = if phrase.as_str().to_lowercase().starts_with("max") {
            all.len()
        } else {
            1 + all.iter().rev().skip(1).take_while(is_modifier).count()
        };
        let name = all[all.len() - kept..].join(" ");
        let mut stems: Vec<String> =
            words(&name).into_iter().map(|word| word.stem).filter(|stem| !is_filler(stem)).collect();
        let is_whole = stems.len() >= 2 || sort != Sort::Limit && !stems.is_empty();
        stems.retain(|stem| !["max", "maximum", "limit", "cap", "number", "allow", "total"].contains(&stem.as_str()));
        let is_usable = is_whole && !stems.is_empty() && !is_existing && !statement.in_code(phrase.start());
        is_usable.then(|| Named { sort, name, stems, statement, span: phrase.range() })
    })
}

/// Whether `statement`, which is about the thing, gives its value.
fn gives_value(sort: Sort, statement: &Statement<'_>) -> bool {
    let text = statement.gist(2000);
    match sort {
        Sort::Limit => re!(r"(^|[^\w.-])[0-9]+([^0-9]|$)")
            .is_match(&re!(r"(?-u:\b)(4[012][0-9]|50[0-4]|100%)").replace_all(&text, "")),
        Sort::Setting => {
            re!("(?i)default|required|omitted|not (set|specified|given|provided)|unset|missing|absent|otherwise")
                .is_match(&text)
        }
        Sort::Set => re!(r"[(:：]|`|,.*,|[A-Z]{3,} (and|or) ").is_match(&text),
    }
}

fn ask(reading: &Reading<'_>, named: &Named<'_>) -> Option<Question> {
    let is_about = |statement: &&Statement<'_>| {
        named.stems.last().is_some_and(|stem| statement.words.iter().any(|word| word.stem == *stem))
    };
    let about: Vec<&Statement<'_>> = reading.statements.iter().filter(is_about).collect();
    let is_example = |statement: &Statement<'_>| re!(r"(?i)e\.g\.|for example|^given ").is_match(statement.text);
    let has_value = |statement: &&Statement<'_>| {
        statement.zone != Zone::Background && !is_example(statement) && gives_value(named.sort, statement)
    };
    let mut same_passage = reading.statements.iter().filter(|other| other.passage == named.statement.passage);
    if about.iter().any(has_value) || same_passage.any(|other| !other.quantities.is_empty() && !is_example(other)) {
        return None;
    }
    let (language, name) = (reading.language, &named.name);
    let place = reading.place(named.statement).unwrap_or_else(|| format!("“{}”", named.statement.gist(90)));
    let (question, title, needs, topic) = match named.sort {
        Sort::Limit => (
            t!(
                language,
                "What is the default value of the {name} in {place}, and in what unit?",
                "{place}中的{name}默认是多少，单位是什么？"
            ),
            capitalise(name),
            Need::Number,
            Topic::Scale,
        ),
        Sort::Setting => (
            t!(
                language,
                "Which {name} applies by default in {place} when none is specified?",
                "{place}中未指定{name}时，默认使用什么？"
            ),
            format!("Default {name}"),
            Need::Outcome,
            Topic::Interfaces,
        ),
        Sort::Set => (
            t!(language, "Which {name} exactly are accepted in {place}?", "{place}中具体接受哪些{name}？"),
            format!("Accepted {name}"),
            Need::List,
            Topic::Interfaces,
        ),
    };
    let why = t!(
        language,
        "The spec relies on it and never says what it is, so no test can check it.",
        "规格依赖它，却没有给出取值，因此无法测试。"
    );
    let score = 3.4 + 0.3 * about.iter().filter(|statement| statement.is_binding_prose()).count().min(5) as f32;
    let question = Question {
        needs,
        ..Question::new("unvalued", &named.stems.join(" "), topic, score).asks(question, why, title)
    };
    Some(named.statement.anchor(question, named.span.clone()))
}
