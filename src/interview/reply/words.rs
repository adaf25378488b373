//! The words to write for a reply.

use super::choice::{self, Pick};
use super::clean::without_bot_mention;
use super::verdict::Verdict;
use crate::interview::question::Question;
use crate::spec::quantity::quantities;
use crate::spec::text::{capitalise, re, without_stop};
use crate::spec::words::{is_han, length};

/// The words to write for a reply: never a bare letter.
pub fn words_of(question: &Question, text: &str, verdict: &Verdict) -> String {
    let text = without_bot_mention(text);
    let chosen = verdict.choice.as_deref().and_then(|label| question.option(label));
    match (chosen, choice::pick(question, text)) {
        (Some(option), Pick::One { label, rider }) if label == option.label => with_rider(&option.text, &rider),
        // A model saw the choice, so all of a longer reply is its rider.
        (Some(option), _) if length(text) > 4 => with_rider(&option.text, text),
        (Some(option), _) => option.text.clone(),
        (None, Pick::Both(labels)) => both_options(question, &labels),
        (None, _) => without_refusal(text),
    }
}

fn both_options(question: &Question, labels: &[String]) -> String {
    let options = labels.iter().filter_map(|label| question.option(label));
    let texts: Vec<&str> = options.map(|option| option.text.as_str()).collect();
    texts.join(" ")
}

/// The reply without an opening such as "None of these,".
fn without_refusal(text: &str) -> String {
    let refusal = re!(r"(?i)^(not [a-f]|none of (these|them|those)|neither|都不是|都不选)[,.;:，。；—-]+\s*");
    refusal.replace(text, "").into_owned()
}

/// An option with what the reply adds to it, in the punctuation of the option's script.
fn with_rider(option: &str, rider: &str) -> String {
    if rider.is_empty() {
        return option.to_owned();
    }
    if let Some(amended) = with_new_figure(option, rider) {
        return amended;
    }
    let stem = without_stop(option);
    let continues_sentence =
        re!(r"^(?i:(but|and|with|except|because|since|plus)(?-u:\b))|^(但|不过|并)").is_match(rider);
    if option.contains(is_han) {
        format!("{stem}，{rider}")
    } else if continues_sentence {
        format!("{stem}, {rider}")
    } else {
        format!("{stem}. {}", capitalise(rider))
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
