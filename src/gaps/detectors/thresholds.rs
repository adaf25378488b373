//! A rule that starts when something is "low", "slow" or "too many", with no number for that.

use super::MOST_OF_A_KIND;
use crate::gaps::question::{Need, Question};
use crate::gaps::reading::{Reading, Statement};
use crate::gaps::topic::Topic;
use crate::spec::language::{Language, t};
use crate::spec::text::{re, squash};
use crate::spec::words::keywords;
use std::collections::HashSet;

pub const RULE: &str = "threshold";

pub fn detect(reading: &Reading<'_>) -> Vec<Question> {
    let rules = reading.rules().filter(|it| !it.has_figure());
    let conditions: Vec<_> = rules
        .filter_map(|it| Some((it, graded(it.text)?)))
        .take(MOST_OF_A_KIND)
        .collect();
    if conditions.is_empty() || reading.language == Language::Other {
        return Vec::new();
    }
    let is_valued = |it: &&Statement<'_>| it.has_figure() || re!("(?i)threshold|阈值").is_match(it.text);
    let valued: Vec<&Statement<'_>> = reading.statements.iter().filter(is_valued).collect();
    let spoken: HashSet<String> = valued.iter().flat_map(|it| keywords(it.text)).collect();
    let mut questions = Vec::new();
    for (statement, (condition, grade)) in conditions {
        let subject = keywords(condition.as_str());
        // A number may stand in the same scenario, or anywhere beside half of the condition's words.
        let shared = subject.intersection(&spoken).count();
        if valued.iter().any(|it| it.passage == statement.passage) || shared * 2 > subject.len() {
            continue;
        }
        let question = ask(reading.language, &squash(condition.as_str()), grade);
        questions.push(statement.anchor(question, condition.range()));
    }
    questions
}

/// The condition of a rule and the words in it that need a number.
fn graded(text: &str) -> Option<(regex::Match<'_>, &str)> {
    let condition = re!(r"^(?:WHEN|IF|When|If|当) ?([^,，\n]{6,100}?)(?: THEN |,|，|时|\n|$)")
        .captures(text)?
        .get(1)?;
    let grade = re!(r"(?x)(?-u:\b)(?:
          (?:is|are|runs?|gets?|becomes?)\ (?<is>(?:critically\ |very\ |too\ )?(?:low|poor|slow|backed\ up|overloaded)|too\ (?:large|long|old|big|high|short|small))$
        | (?<much>longer\ than\ expected|too\ (?:many|long$)|excessive|(?:an?\ )?extended\ (?:period|time)
            | (?:high|low|poor)\ (?:latency|confidence|battery|load|stock|memory|error\ rate)
            | (?:approach|near)(?:es|s|ing)\ (?:the\ |its\ |their\ )?(?:[a-z]+\ )?(?:limit|capacity|quota|deadline|expiry|expiration)s?)
        )(?-u:\b) | (?<zh>过多|过于频繁|过低|过高|长时间)");
    let found = grade.captures(condition.as_str())?;
    Some((
        condition,
        found.name("is").or(found.name("much")).or(found.name("zh"))?.as_str(),
    ))
}

fn ask(language: Language, condition: &str, grade: &str) -> Question {
    let question = Question::new(RULE, condition, Topic::Scale, 3.9).asks(
        t!(
            language,
            "What is the threshold for “{condition}”, and how is it measured?",
            "达到什么阈值才算“{condition}”，如何测量？"
        ),
        t!(
            language,
            "A rule starts at “{grade}”, which has no number, so no test can set it off.",
            "有规则以“{grade}”为条件，却没有给出数字，测试无法触发它。"
        ),
        t!(language, "Threshold for “{condition}”", "“{condition}”的阈值"),
    );
    Question {
        needs: Need::Number,
        ..question
    }
}
