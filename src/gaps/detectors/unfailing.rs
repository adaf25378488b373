//! A duty to reach outside the program, in a spec that never says what happens when that fails.

use super::MOST_OF_A_KIND;
use super::happy_path::with_failure_options;
use crate::gaps::question::Question;
use crate::gaps::reading::{Reading, Statement, Zone};
use crate::gaps::topic::Topic;
use crate::spec::language::{Language, t};
use crate::spec::text::{capitalise, re};
use crate::spec::words::{is_filler, words};
use std::collections::HashSet;

const MOST_ASKED: usize = 2;

pub fn detect(reading: &Reading<'_>) -> Vec<Question> {
    let failure = re!(
        r"(?i)fail|error|unavailable|unreachable|is down|cannot|unable|time[sd]? ?out|retr(y|ie)|fall(s )?back|denied|corrupt"
    );
    let failing: HashSet<usize> = reading
        .statements
        .iter()
        .filter(|s| s.zone != Zone::Background && failure.is_match(s.text))
        .map(|s| s.passage)
        .collect();
    let covered: HashSet<&str> = reading
        .statements
        .iter()
        .filter(|s| failing.contains(&s.passage))
        .flat_map(|s| &s.words)
        .map(|word| word.stem.as_str())
        .collect();
    let duty = re!(r"(?x)(?i:must|shall)\ (?:automatically\ )?
          (?<act>(?:persist|save|store|fetch|download|upload|send|publish|sync|synchronize|install|launch|migrate|refresh|delete|copy)
            \ (?:[A-Za-z][A-Za-z-]*\ ){0,3}?[A-Za-z][A-Za-z-]*)
          (?:\ (?:to|in|into|from|on|for|when|with|via|through|after|before|as|at|using|so|that)\ |[.,]|$)");
    let mut verbs = HashSet::new();
    let ask = |statement: &Statement<'_>| {
        let act =
            duty.captures(statement.text)?.name("act").filter(|act| !re!(" (and|or|to) ").is_match(act.as_str()))?;
        let stems: Vec<String> = words(act.as_str()).into_iter().map(|word| word.stem).collect();
        let (verb, object) = (stems.first()?, stems.last().filter(|last| !is_filler(last))?);
        let is_covered = failing.contains(&statement.passage)
            || covered.contains(verb.as_str()) && covered.contains(object.as_str());
        if is_covered || !verbs.insert(verb.clone()) {
            return None;
        }
        let (language, what) = (reading.language, act.as_str());
        let (when, place) = (
            format!("the system cannot {what}"),
            reading.place(statement).map(|place| format!(" ({place})")).unwrap_or_default(),
        );
        let question = Question::new("unfailing", what, Topic::FailureModes, 3.2).asks(
            t!(
                language,
                "What happens when {when}{place}: is it retried, and who is told?",
                "无法完成“{what}”{place}时如何处理，是否重试，通知谁？"
            ),
            t!(
                language,
                "Only its success is described, so a failure will be swallowed or crash the caller.",
                "规格只写了成功的情形，失败会被忽略或导致调用方崩溃。"
            ),
            capitalise(&when),
        );
        Some(statement.anchor(Question { when, ..with_failure_options(language, question) }, act.range()))
    };
    let duties =
        reading.own().filter(|s| s.is_binding_prose() && reading.language == Language::En && duty.is_match(s.text));
    duties.take(MOST_OF_A_KIND).filter_map(ask).take(MOST_ASKED).collect()
}
