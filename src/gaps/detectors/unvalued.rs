//! A limit, a default, a set or a rule that the spec relies on and never gives the value of.

use super::MOST_OF_A_KIND;
use crate::gaps::phrase;
use crate::gaps::question::{Need, Question};
use crate::gaps::rank::LESSER;
use crate::gaps::reading::{Reading, Statement};
use crate::gaps::topic::Topic;
use crate::spec::language::{Language, t};
use crate::spec::text::{capitalise, re, squash};
use crate::spec::words::{is_filler, singular};
use std::collections::HashSet;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sort {
    Limit,
    Setting,
    Set,
    Rule,
}

struct Named<'a> {
    sort: Sort,
    name: String,
    /// The word that a statement about it holds: "size" in "maximum file size limit".
    key: String,
    statement: &'a Statement<'a>,
    span: Range<usize>,
}

pub fn detect(reading: &Reading<'_>) -> Vec<Question> {
    let mut named: Vec<Named<'_>> = Vec::new();
    let rules = reading
        .own()
        .filter(|it| it.is_binding_prose() && reading.language != Language::Other);
    for found in rules.flat_map(names_in) {
        match named
            .iter()
            .position(|known| known.sort == found.sort && known.key == found.key)
        {
            Some(at) if !reading.is_rule(named[at].statement) => named[at] = found,
            None if named.len() < MOST_OF_A_KIND => named.push(found),
            _ => {}
        }
    }
    named
        .iter()
        .filter(|one| !has_value(reading, one))
        .map(|one| ask(reading, one))
        .collect()
}

fn names_in<'a>(statement: &'a Statement<'a>) -> impl Iterator<Item = Named<'a>> {
    let pattern = re!(r"(?x)(?i-u:\b(?:
          (?<most>max(?:imum)?\ (?:(?:[a-z]+[\ -]){0,2}?(?:size|length|depth|age|duration|count|quantity|attempts|retries|limit)|number\ of\ [a-z]+)
            | (?:debounce|retry|cooldown)\ (?:delay|period) | expir(?:y|ation)\ (?:time|period))
        | (?<span>(?:allowed|permitted|defined|configured|predefined|certain|set)\ (?:[a-z]+\ )?(?:timeframe|time\ frame|window|period|range|thresholds?|limits?|duration|percentage))
        | the\ (?<owner>(?:[a-z]+\ )?[a-z]+)\ (?:must|shall|should)\ have\ a\ (?:[a-z]+\ )?default
        | (?:an?|the|its|configurable|configured|defined|exceeds?|exceeding|enforces?)\ (?<limit>
              (?:[a-z]+[\ -]){1,2}(?:limits?|cap|maximum|threshold|timeout|interval|ttl|quota) | retention\ (?:period|window) | grace\ period)
        | (?:can|may|to|must|shall)\ (?:optionally\ )?(?:specify|configure|override)\ (?:an?|the)\ (?<setting>(?:[a-z]+\ )?[a-z]+?)(?:\ (?:for|of|in|via|per|when|used)|[.,]|$)
        | (?:sensible|reasonable|an?|the)\ default\ (?<usual>(?:[a-z]+\ )?(?:location|region|port|order|theme|language|locale|model|role|status|priority|currency|directory|cap|limit))
        | (?:(?:un)?(?:supported|allowed|accepted|permitted)|invalid|multiple|various|common)\ (?<set>(?:[a-z]+\ )?(?:formats|file\ types|extensions|browsers|currencies))
        | (?:predefined|pre-defined|curated)\ (?:(?:list|set)\ of\ )?(?<list>(?:[a-z]+\ ){0,2}?[a-z]+[a-rtv-z]s)
        | (?<rule>(?:strength|complexity|naming|password)\ (?:requirements|rules|criteria|policy))
        )\b)
        | (?:超过|达到|超出)(?:配置的|设定的|预设的?)?(?<zh>\p{Han}{2,6}?(?:阈值|上限))");
    let verb_or_grade = re!(
        "(?i)^(configurable|own|rate|platform|system|os|default|existing|legacy|current|new|same|hard|soft|global|given|reasonable|sensible|[a-z]+ed|[a-z]+ly|[a-z]*[^su]s)$"
    );
    let groups = [
        ("most", Sort::Limit),
        ("span", Sort::Limit),
        ("owner", Sort::Setting),
        ("limit", Sort::Limit),
        ("zh", Sort::Limit),
        ("setting", Sort::Setting),
        ("usual", Sort::Setting),
        ("set", Sort::Set),
        ("list", Sort::Set),
        ("rule", Sort::Rule),
    ];
    pattern.captures_iter(statement.text).filter_map(move |found| {
        let (group, phrase, sort) = groups
            .into_iter()
            .find_map(|(group, sort)| Some((group, found.name(group)?, sort)))?;
        let all: Vec<&str> = phrase.as_str().split(' ').collect();
        let is_modifier = |word: &&&str| !verb_or_grade.is_match(word) && !is_filler(&word.to_lowercase());
        let is_trimmed = ["limit", "setting", "usual", "set"].contains(&group);
        let kept = if is_trimmed {
            1 + all.iter().rev().skip(1).take_while(is_modifier).count()
        } else {
            all.len()
        };
        let name = squash(&all[all.len() - kept..].join(" "));
        let general = re!("(?i) (limits?|cap|maximum|delay|time|requirements|rules|criteria|policy)$|阈值$|上限$");
        let is_graded = group == "span" && all.len() == 2;
        let key = phrase::head(&if is_graded {
            name.clone()
        } else {
            general.replace(&name, "").into_owned()
        })
        .to_lowercase();
        let is_elsewhere = re!("(?i)existing|current|same|unchanged|standard|user-defined|their own|token limit")
            .is_match(statement.text)
            || sort == Sort::Set && statement.text.contains("upload");
        let is_whole = phrase::ends_at(statement.text, phrase.end()) || ["most", "setting", "owner"].contains(&group);
        let is_usable = !re!("^(number|value|amount|name|type)$").is_match(&name)
            && is_whole
            && !statement.text[phrase.end()..].starts_with('-')
            && (group != "limit" || kept >= 2)
            && !is_elsewhere
            && !statement.in_code(phrase.start());
        let key = singular(&key);
        is_usable.then(|| Named {
            sort,
            name,
            key,
            statement,
            span: phrase.range(),
        })
    })
}

/// Whether `statement`, which is about the thing, gives its value.
fn gives_value(named: &Named<'_>, statement: &Statement<'_>) -> bool {
    let text = || statement.gist(2000);
    match named.sort {
        Sort::Limit | Sort::Rule => statement.has_figure(),
        Sort::Setting => re!(
            r#"(?i)defaults? (to|is|of|value)|by default|as (the )?default|default:|\(default|default [a-z ]+(is |of |[(`"“:]|[0-9])|required|omitted|(not|no [a-z]+) (set|specified|given|provided)|unset|missing|absent|otherwise"#
        )
        .is_match(&text()),
        Sort::Set => re!(r"[(:：]|`|,.*,|[A-Z]{3,} (and|or) ").is_match(&text()),
    }
}

fn has_value(reading: &Reading<'_>, named: &Named<'_>) -> bool {
    let is_example = |statement: &Statement<'_>| re!(r"(?i)e\.g\.|for example|^given ").is_match(statement.text);
    let key = if named.sort == Sort::Rule && named.statement.text.contains("assword") {
        "password"
    } else {
        &named.key
    };
    let passages: HashSet<usize> = reading.naming(key).map(|statement| statement.passage).collect();
    let measured =
        |it: &Statement<'_>| passages.contains(&it.passage) && named.sort == Sort::Limit && !it.quantities.is_empty();
    // A size is as well given by "5 MB" and a length by "500 characters", wherever they stand.
    let unit = match key {
        "size" => Some(re!(r"(?i)[0-9] ?[KMG]i?B")),
        "expiration" | "expiry" => Some(re!(r"(?i)(valid for|expires? (after|in)) [0-9]")),
        "length" => Some(re!(r"(?i)[0-9] ?char")),
        _ if named.sort == Sort::Set && key == "format" => Some(re!("CSV|JSON|PDF|PNG|JPE?G|XML|YAML|MP[34]")),
        _ => None,
    };
    let bounds = |text: &str| re!("(?i)max|limit|exceed|up to|larger|longer|at most|valid for|expire").is_match(text);
    let stated = || {
        reading
            .statements
            .iter()
            .filter(|it| !it.is_motive() && !it.is_question())
    };
    reading.naming(key).any(|it| {
        !it.is_motive()
            && (matches!(named.sort, Sort::Set | Sort::Setting) || !is_example(it))
            && gives_value(named, it)
    }) || stated().any(|it| {
        let has_unit = unit.is_some_and(|unit| unit.is_match(it.text));
        named.sort == Sort::Set && has_unit || !is_example(it) && (measured(it) || has_unit && bounds(it.text))
    })
}

fn ask(reading: &Reading<'_>, named: &Named<'_>) -> Question {
    let (language, name, place) = (reading.language, &named.name, reading.place_or_words(named.statement));
    let verb = if phrase::is_plural(name) { "are" } else { "is" };
    let (question, title, needs, topic) = match named.sort {
        Sort::Limit if re!("(?i)configur|配置").is_match(named.statement.text) => (
            t!(
                language,
                "What is the default value of the {name} in {place}?",
                "{place}中的“{name}”默认是多少？"
            ),
            capitalise(name),
            Need::Number,
            Topic::Scale,
        ),
        Sort::Limit => (
            t!(
                language,
                "What exactly {verb} the {name} in {place}, in numbers?",
                "{place}中的“{name}”具体是多少？"
            ),
            capitalise(name),
            Need::Number,
            Topic::Scale,
        ),
        Sort::Setting => (
            t!(
                language,
                "What is the default {name} in {place}, when none is specified?",
                "{place}中未指定 {name} 时，默认使用什么？"
            ),
            format!("Default {name}"),
            Need::Outcome,
            Topic::Interfaces,
        ),
        Sort::Set => (
            t!(
                language,
                "Which {name} exactly are supported in {place}?",
                "{place}中具体支持哪些 {name}？"
            ),
            format!("Supported {name}"),
            Need::List,
            Topic::Interfaces,
        ),
        Sort::Rule => (
            t!(
                language,
                "What exactly must hold to meet the “{name}” in {place}?",
                "{place}中的“{name}”具体包含哪些条件？"
            ),
            capitalise(name),
            Need::List,
            Topic::Interfaces,
        ),
    };
    let why = t!(
        language,
        "The spec relies on it and never says what it is, so no test can check it.",
        "规格依赖它，却没有给出取值，因此无法测试。"
    );
    let uses = reading
        .naming(name)
        .filter(|statement| statement.is_binding_prose())
        .count();
    // A long spec that seldom names a value leans on a setting of some other part, and one that people set has no value.
    let is_foreign = uses < 3 && reading.requirements.len() > 12;
    let is_theirs = |it: &Statement<'_>| {
        re!("(?i)(admin|administrator|user|owner)s? (configures?|sets?|defines?) ").is_match(it.text)
    };
    let is_sure = reading.is_rule(named.statement) && !is_foreign && !reading.naming(&named.key).any(is_theirs);
    let score = if is_sure {
        3.8 + 0.3 * uses.min(5) as f32
    } else {
        LESSER
    };
    let question = Question {
        needs,
        ..Question::new("unvalued", name, topic, score).asks(question, why, title)
    };
    named.statement.anchor(question, named.span.clone())
}
