//! Tells the kinds of reply apart. In doubt a reply is not taken as a decision.

use super::choice::{self, Pick};
use super::clean::without_bot_mention;
use super::verdict::{Kind, Verdict};
use super::{mail, phrases};
use crate::interview::question::{Need, Question};
use crate::spec::document;
use crate::spec::quantity::quantities;
use crate::spec::sentence::sentences;
use crate::spec::text::re;
use crate::spec::words::{covered, keywords, length};

/// Judges `text`, which is a reply's [`own_words`](super::own_words).
pub fn classify(question: &Question, text: &str) -> Verdict {
    let text = without_bot_mention(text);
    let prose = re!(r"(?s)```.*?```|`[^`]*`").replace_all(text, "code 0");
    if ends_the_interview(question, &prose) {
        return Verdict::of(Kind::Finish);
    }
    if phrases::is_skip(&prose) && (prose.starts_with('/') || !is_offered(question, &prose)) {
        return Verdict::of(Kind::Aside);
    }
    let pick = choice::pick(question, text);
    if !matches!(pick, Pick::One { .. }) && mail::is_automatic(&prose) {
        return Verdict::of(Kind::Aside);
    }
    let is_plain_pick = matches!(&pick, Pick::One { rider, .. } if rider.is_empty()) && !prose.contains(['?', '？']);
    if !is_plain_pick && is_aside(&prose) {
        return Verdict::of(Kind::Aside);
    }
    if !is_plain_pick && asks_back(&prose, &pick) {
        return Verdict::of(Kind::CounterQuestion);
    }
    match (pick, phrases::unknown(&prose)) {
        (Pick::One { label, rider }, doubt) => {
            let doubts_it = doubt.is_some() && length(&rider) <= 6 && !is_plain_pick;
            Verdict {
                choice: Some(label),
                hedged: doubts_it || phrases::is_hedged(&prose),
                ..Verdict::of(Kind::Choice)
            }
        }
        (Pick::Both(_), _) => answer(&prose),
        (_, Some(after_doubt)) => judge_doubt(&prose, &after_doubt),
        (Pick::Undecided, None) => Verdict::of(Kind::Vague),
        (Pick::Nothing, None) => judge_statement(question, &prose),
    }
}

/// Whether the reply is a closing phrase that cannot be an answer to `question`.
fn ends_the_interview(question: &Question, prose: &str) -> bool {
    phrases::closing(prose).is_some_and(|closing| {
        let could_answer = closing.is_action && question.needs != Need::Number || is_offered(question, &closing.words);
        phrases::is_bare_done(prose) || !could_answer
    })
}

/// Whether `words` are among the alternatives, as "stop" is in "continue or stop?".
fn is_offered(question: &Question, words: &str) -> bool {
    let asked = Some(&question.question).filter(|text| re!(" or |还是|或").is_match(text));
    let alternatives = question.options.iter().map(|option| &option.text).chain(asked);
    covered(
        &keywords(words),
        &alternatives.flat_map(|text| keywords(text)).collect(),
    ) >= 0.5
}

fn answer(prose: &str) -> Verdict {
    Verdict {
        hedged: phrases::is_hedged(prose),
        ..Verdict::of(Kind::Answer)
    }
}

fn is_aside(prose: &str) -> bool {
    phrases::is_to_someone(prose) || phrases::is_chatter(prose) || phrases::is_agreement(prose)
}

/// Whether the reply asks something and states too little beside it to be an answer.
fn asks_back(prose: &str, pick: &Pick) -> bool {
    let parts = sentences(prose, document::Kind::Paragraph);
    let (asked, stated): (Vec<&str>, Vec<&str>) = parts
        .iter()
        .map(|(_, part)| *part)
        .partition(|part| phrases::is_question(part));
    if asked.is_empty() {
        return false;
    }
    let opens_with_question = parts.first().is_some_and(|(_, first)| phrases::is_question(first));
    if opens_with_question && !has_number(&stated.concat()) {
        return true;
    }
    let states_something = stated.iter().any(|part| has_number(part) || length(part) > 7);
    !states_something && !matches!(pick, Pick::One { .. })
}

/// A reply that says "I don't know" can still go on to answer, or to guess.
fn judge_doubt(prose: &str, after_doubt: &str) -> Verdict {
    let is_incidental =
        re!(r"^ (why|how (this|that|we|i) (was|got|missed))(?-u:\b)").is_match(after_doubt) && length(after_doubt) > 6;
    if is_incidental {
        return answer(prose);
    }
    let goes_on = phrases::is_hedged(after_doubt) || after_doubt.contains(" but ") || after_doubt.contains('但');
    if goes_on && has_number(after_doubt) {
        return Verdict {
            hedged: true,
            ..Verdict::of(Kind::Answer)
        };
    }
    Verdict::of(Kind::Unknown)
}

/// A reply that picks no option and voices no doubt.
fn judge_statement(question: &Question, prose: &str) -> Verdict {
    if gives_figure(prose) {
        return answer(prose);
    }
    if phrases::is_out_of_scope(prose) && length(prose) <= 30 {
        return Verdict::of(Kind::OutOfScope);
    }
    if is_vague(question, prose) && !has_number(prose) {
        return Verdict::of(Kind::Vague);
    }
    answer(prose)
}

fn is_vague(question: &Question, prose: &str) -> bool {
    let absolute = re!(
        r"(?i)forever|never|always|no |none|unlimited|until|indefinite|immediate|once|daily|hourly|weekly|monthly|one |same|永久|不限|立即|每|[一二两三五十]"
    );
    let lacks_figure = question.needs == Need::Number && length(prose) <= 4 && !absolute.is_match(prose);
    lacks_figure || phrases::is_vague(prose) && length(prose) <= 12
}

fn has_number(text: &str) -> bool {
    re!(r"(^|[^\w.]|\p{Han})[0-9]").is_match(text)
}

/// Whether it gives a quantity. "Phase 2" and "v2" are none.
fn gives_figure(prose: &str) -> bool {
    !quantities(&re!(r"(?i)(phase|v) ?[0-9]").replace_all(prose, "")).is_empty()
}
