//! What kind of reply a person gave. In doubt it is not taken as a decision.

mod choice;
mod clean;
pub mod phrases;

pub use clean::own_words;

use crate::gaps::question::{Need, Question};
use crate::gaps::reading::sentences;
use crate::spec::document;
use crate::spec::quantity::quantities;
use crate::spec::text::{capitalise, re, without_stop};
use crate::spec::words::{is_han, length};
use choice::Pick;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Choice,
    Answer,
    Vague,
    Unknown,
    CounterQuestion,
    OutOfScope,
    Aside,
    Finish,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub kind: Kind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub choice: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hedged: bool,
    /// The words of the spec or of an earlier decision that the reply contradicts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub conflict: Option<String>,
    /// A model's follow-up, explanation or consequence.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub remark: String,
}

impl Verdict {
    pub fn of(kind: Kind) -> Self {
        Self {
            kind,
            choice: None,
            hedged: false,
            conflict: None,
            remark: String::new(),
        }
    }

    pub fn decides(&self) -> bool {
        matches!(self.kind, Kind::Choice | Kind::Answer | Kind::OutOfScope)
    }
}

/// Judges `text`, which is a reply's [`own_words`].
pub fn classify(question: &Question, text: &str) -> Verdict {
    let text = without_bot_mention(text);
    let prose = re!(r"(?s)```.*?```|`[^`]*`").replace_all(text, "code 0");
    let kind = |kind: Kind| Verdict {
        hedged: kind == Kind::Answer && phrases::is_hedged(&prose),
        ..Verdict::of(kind)
    };
    if phrases::is_finish(&prose) {
        return kind(Kind::Finish);
    }
    if phrases::is_skip(&prose) {
        return kind(Kind::Aside);
    }
    let pick = choice::pick(question, text);
    let is_plain_pick = matches!(&pick, Pick::One { rider, .. } if rider.is_empty()) && !prose.contains(['?', '？']);
    let parts = sentences(&prose, document::Kind::Paragraph);
    let (asked, stated): (Vec<&str>, Vec<&str>) = parts
        .iter()
        .map(|(_, part)| *part)
        .partition(|part| phrases::is_question(part));
    let has_number = |text: &str| re!(r"(^|[^\w.]|\p{Han})[0-9]").is_match(text);
    if !is_plain_pick {
        if phrases::is_to_someone(&prose) || phrases::is_chatter(&prose) || phrases::is_agreement(&prose) {
            return kind(Kind::Aside);
        }
        let opens_with_question = parts.first().is_some_and(|(_, first)| phrases::is_question(first));
        let states_little =
            !matches!(pick, Pick::One { .. }) && !stated.iter().any(|part| has_number(part) || length(part) > 7);
        if !asked.is_empty()
            && (stated.is_empty() || opens_with_question && !has_number(&stated.concat()) || states_little)
        {
            return kind(Kind::CounterQuestion);
        }
    }
    let doubt = phrases::unknown(&prose);
    match pick {
        Pick::One { label, rider } => {
            let hedged = phrases::is_hedged(&prose) || doubt.is_some() && length(&rider) <= 6 && !is_plain_pick;
            return Verdict {
                choice: Some(label),
                hedged,
                ..Verdict::of(Kind::Choice)
            };
        }
        Pick::Both(_) => return kind(Kind::Answer),
        Pick::Undecided if doubt.is_none() => return kind(Kind::Vague),
        _ => {}
    }
    if let Some(after) = doubt {
        let is_incidental =
            re!(r"^ (why|how (this|that|we|i) (was|got|missed))(?-u:\b)").is_match(&after) && length(&after) > 6;
        let guesses =
            has_number(&after) && (phrases::is_hedged(&after) || after.contains(" but ") || after.contains('但'));
        return match (is_incidental, guesses) {
            (true, _) => kind(Kind::Answer),
            (_, true) => Verdict {
                hedged: true,
                ..Verdict::of(Kind::Answer)
            },
            _ => kind(Kind::Unknown),
        };
    }
    let gives_figure = !quantities(&re!(r"(?i)(phase|v) ?[0-9]").replace_all(&prose, "")).is_empty();
    if phrases::is_out_of_scope(&prose) && !gives_figure && length(&prose) <= 30 {
        return kind(Kind::OutOfScope);
    }
    let absolute = re!(
        r"(?i)forever|never|always|no |none|unlimited|until|indefinite|immediate|once|daily|hourly|weekly|monthly|one |same|永久|不限|立即|每|[一二两三五十]"
    );
    let lacks_figure = question.needs == Need::Number && length(&prose) <= 4 && !absolute.is_match(&prose);
    let is_vague = phrases::is_vague(&prose) && length(&prose) <= 12 || lacks_figure;
    kind(if is_vague && !has_number(&prose) && !gives_figure {
        Kind::Vague
    } else {
        Kind::Answer
    })
}

fn without_bot_mention(text: &str) -> &str {
    &text[re!(r"(?i)^@[\w-]*spec-refiner[\w\[\]-]*[\s,:]*")
        .find(text)
        .map_or(0, |mention| mention.end())..]
}

/// The words to write for a reply: never a bare letter.
pub fn words_of(question: &Question, text: &str, verdict: &Verdict) -> String {
    let text = without_bot_mention(text);
    let pick = choice::pick(question, text);
    let Some(option) = verdict.choice.as_deref().and_then(|label| question.option(label)) else {
        if let Pick::Both(labels) = pick {
            return labels
                .iter()
                .filter_map(|label| Some(question.option(label)?.text.as_str()))
                .collect::<Vec<_>>()
                .join(" ");
        }
        let refusal = re!(r"(?i)^(not [a-f]|none of (these|them|those)|neither|都不是|都不选)[,.;:，。；—-]+\s*");
        return refusal.replace(text, "").into_owned();
    };
    let rider = match pick {
        Pick::One { label, rider } if label == option.label => rider,
        _ if length(text) > 4 => text.to_owned(),
        _ => String::new(),
    };
    if let Some(amended) = with_new_figure(&option.text, &rider) {
        return amended;
    }
    let (stem, is_chinese) = (without_stop(&option.text), option.text.contains(is_han));
    match re!(r"^(?i:(but|and|with|except|because|since|plus)(?-u:\b))|^(但|不过|并)").is_match(&rider) {
        _ if rider.is_empty() => option.text.clone(),
        _ if is_chinese => format!("{stem}，{rider}"),
        true => format!("{stem}, {rider}"),
        false => format!("{stem}. {}", capitalise(&rider)),
    }
}

/// The option with its one figure changed, when a new figure is all that the rider says: "but make it 3 days".
fn with_new_figure(option: &str, rider: &str) -> Option<String> {
    let lead = re!(r"(?i)^(?:(?:but|and|make it|change it to|use|for|with|after|only) |但是?|不过|改[成为]|,|，| )*");
    let figure = without_stop(&rider[lead.find(rider)?.end()..]).trim_end_matches(" instead");
    let [new] = &quantities(figure)[..] else { return None };
    let mut alike = quantities(option);
    alike.retain(|old| (old.measure, &old.unit) == (new.measure, &new.unit));
    let [old] = &alike[..] else { return None };
    (new.span.len() == figure.len())
        .then(|| format!("{}{figure}{}", &option[..old.span.start], &option[old.span.end..]))
}
