//! The model's questions, and the filter that they pass.

use super::brief::{self, Brief, block};
use super::schema::{flag, list, object, one_of, text};
use super::{Failure, Session, quote};
use crate::gaps::question::{Choice, Home, Need, Question, Source};
use crate::gaps::topic::Topic;
use crate::interview::exchange::{Exchange, answers};
use crate::spec::changes::{Focus, covers};
use crate::spec::text::{capitalise, re, shorten, squash, without_stop};
use serde::Deserialize;
use serde_json::Value;

const MOST_QUESTIONS: usize = 10;
const MOST_FINDINGS: usize = 20;
const MOST_PARTS: usize = 12;
const SMALLEST_PART: usize = 2000;

pub struct Task<'a> {
    pub brief: Brief<'a>,
    pub findings: &'a [Question],
    pub history: &'a [Exchange],
    pub focus: Option<&'a Focus>,
    pub deciding: bool,
}

#[derive(Default)]
pub struct Asked {
    /// Best first.
    pub questions: Vec<Question>,
    /// The ids of findings whose answer the model quoted.
    pub answered: Vec<String>,
}

#[derive(Deserialize)]
struct Returned {
    questions: Vec<Value>,
    #[serde(default)]
    answered: Vec<Answered>,
}

#[derive(Deserialize)]
struct Answered {
    finding: String,
    quote: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Proposed {
    finding: String,
    category: Topic,
    path: String,
    quote: String,
    question: String,
    why: String,
    when: String,
    options: Vec<Choice>,
    recommended: String,
    because: String,
    needs: Need,
    home: Home,
    decision: bool,
    weight: String,
    follows: String,
}

fn schema() -> Value {
    let question = object([
        ("path", text()),
        ("quote", text()),
        ("question", text()),
        ("why", text()),
        ("when", text()),
        ("category", one_of(Topic::ALL)),
        ("options", list(object([("text", text()), ("tradeoff", text())]))),
        ("recommended", one_of(["A", "B", "C", ""])),
        ("because", text()),
        ("needs", one_of(["outcome", "number", "who", "list"])),
        ("home", one_of(["behaviour", "proposal", "design"])),
        ("decision", flag()),
        ("weight", one_of(["high", "medium", "low"])),
        ("finding", text()),
        ("follows", text()),
    ]);
    object([
        ("answered", list(object([("finding", text()), ("quote", text())]))),
        ("questions", list(question)),
    ])
}

/// Asks about the whole spec. What does not fit is split by section, into ever smaller parts.
pub async fn ask(session: &Session<'_>, task: &Task<'_>) -> Result<Asked, Failure> {
    let size: usize = task
        .brief
        .package
        .documents
        .iter()
        .map(|document| document.text.len())
        .sum();
    let (mut budget, mut most) = (session.model.window, MOST_QUESTIONS);
    loop {
        match ask_within(session, task, budget, most).await {
            Err(Failure::TooLong) if budget > SMALLEST_PART => budget = (budget / 2).min(size).max(SMALLEST_PART),
            Err(Failure::Truncated) if most > 3 => most = 3,
            other => return other,
        }
    }
}

async fn ask_within(session: &Session<'_>, task: &Task<'_>, budget: usize, most: usize) -> Result<Asked, Failure> {
    let parts = brief::parts(&task.brief.package.documents, budget * 3 / 4);
    if parts.len() > MOST_PARTS {
        return Err(Failure::Other(format!(
            "the spec needs more than {MOST_PARTS} requests of this model's size"
        )));
    }
    let prompt = [
        include_str!("prompts/ask.md"),
        if task.deciding {
            include_str!("prompts/decide.md")
        } else {
            ""
        },
    ]
    .concat();
    let said = answers(task.history);
    let mut asked = Asked::default();
    for (index, part) in parts.iter().enumerate() {
        let extent = if parts.len() > 1 {
            format!("This is part {} of {} of the spec. ", index + 1, parts.len())
        } else {
            String::new()
        };
        let input = [
            task.brief.opening(),
            task.brief.context(budget / 4),
            part.clone(),
            notes(task, part, budget),
        ]
        .concat();
        let input = format!("{input}{extent}Return {most} questions, best first, or fewer if the gaps run out.");
        let returned: Returned = session.complete("questions", &prompt, &schema(), &input).await?;
        let texts = || task.brief.texts().chain(said.iter().map(|answer| answer.text.as_str()));
        let proven = returned
            .answered
            .into_iter()
            .filter(|entry| quote::is_evidence(&entry.quote, texts()));
        asked.answered.extend(proven.map(|entry| entry.finding));
        let proposed = returned
            .questions
            .iter()
            .take(MOST_QUESTIONS)
            .filter_map(|value| Proposed::deserialize(value).ok());
        for question in proposed
            .enumerate()
            .filter_map(|(rank, proposed)| admit(task, proposed, rank))
        {
            if !asked.questions.iter().any(|earlier| earlier.repeats(&question)) {
                asked.questions.push(question);
            }
        }
    }
    if parts.len() > 1 {
        asked.questions.sort_by(|a, b| b.score.total_cmp(&a.score));
    }
    Ok(asked)
}

/// The findings, the changed lines and the interview so far, as far as they bear on `part`.
fn notes(task: &Task<'_>, part: &str, budget: usize) -> String {
    let here = task
        .findings
        .iter()
        .filter(|finding| part.contains(&finding.quote))
        .take(MOST_FINDINGS.min(budget / 1000));
    let findings: String = here
        .map(|finding| format!("[{}] {} (at “{}”)\n", finding.id, finding.question, finding.quote))
        .collect();
    let mut changed = String::new();
    for document in &task.brief.package.documents {
        let lines = document.numbered().filter(|(number, line)| {
            task.focus.is_some() && covers(task.focus, &document.path, *number) && part.contains(line)
        });
        changed += &block(
            "changed",
            &document.path,
            &lines.map(|(_, line)| format!("{line}\n")).collect::<String>(),
        );
    }
    [block("findings", "", &findings), changed, brief::history(task.history)].concat()
}

/// Checks one question and gives it its place in the spec.
fn admit(task: &Task<'_>, proposed: Proposed, rank: usize) -> Option<Question> {
    let asked = squash(&proposed.question);
    let is_yes_no = re!(r"(?i)^(is|are|do|does|did|can|could|should|will|would|must|has|have) ").is_match(&asked)
        && !asked.contains(" or ");
    if !asked.contains(['?', '？', '؟']) || asked.chars().count() > 500 || is_yes_no && proposed.options.len() < 2 {
        return None;
    }
    let follows = task
        .history
        .iter()
        .map(|earlier| &earlier.question)
        .find(|earlier| earlier.id == proposed.follows);
    let documents = &task.brief.package.documents;
    let places = documents.iter().flat_map(|document| {
        quote::lines(document, &proposed.quote)
            .into_iter()
            .map(move |line| (document, line))
    });
    let in_focus = places.filter(|(document, line)| {
        let mut passage = document
            .block_at(*line)
            .map_or(*line..=*line, |block| block.first..=block.last);
        follows.is_some() || passage.any(|line| covers(task.focus, &document.path, line))
    });
    let of_earlier = || {
        documents
            .iter()
            .find_map(|d| Some((d, follows.filter(|earlier| earlier.path == d.path)?.locate(d)?)))
    };
    let (document, line) = in_focus
        .min_by_key(|(document, _)| document.path != proposed.path)
        .or_else(of_earlier)?;
    let weight = match proposed.weight.as_str() {
        "high" => 6.0,
        "low" => 1.9,
        _ => 4.0,
    };
    let score = weight - 0.01 * rank as f32;
    let finding = task.findings.iter().find(|finding| finding.id == proposed.finding);
    // These two are written back by their own rules, which rely on their options and labels.
    if let Some(finding) = finding.filter(|finding| matches!(finding.home, Home::Restore | Home::Tasks)) {
        return Some(Question {
            score,
            ..finding.clone()
        });
    }
    let option = |(option, label): (&Choice, char)| Choice {
        label: label.into(),
        text: shorten(&option.text, 500),
        tradeoff: shorten(&option.tradeoff, 300),
    };
    let options: Vec<Choice> = proposed
        .options
        .iter()
        .filter(|option| !option.text.trim().is_empty())
        .zip('A'..='C')
        .map(option)
        .collect();
    let when = shorten(&re!("(?i)^when ").replace(without_stop(&proposed.when), ""), 120);
    let home = Some(proposed.home)
        .filter(|home| !matches!(home, Home::Restore | Home::Tasks))
        .unwrap_or_default();
    let mut question = Question {
        source: Source::Model,
        why: shorten(&proposed.why, 400),
        title: capitalise(&when),
        when: if home == Home::Behaviour { when } else { String::new() },
        options: if options.len() >= 2 { options } else { Vec::new() },
        because: shorten(&re!("(?i)^because ").replace(&proposed.because, ""), 300),
        needs: proposed.needs,
        home,
        decision: proposed.decision,
        follows: follows.map(|earlier| earlier.id.clone()),
        question: asked.clone(),
        ..Question::new("model", &asked, proposed.category, score).at(document, line, &[&proposed.quote])
    };
    question.recommended = question
        .option(&proposed.recommended)
        .map(|option| option.label.clone());
    question.subject = finding.map_or_else(|| question.quote.clone(), |finding| finding.subject.clone());
    if let Some(finding) = finding {
        (question.id, question.rule, question.blanks) =
            (finding.id.clone(), finding.rule.clone(), finding.blanks.clone());
    }
    Some(question)
}
