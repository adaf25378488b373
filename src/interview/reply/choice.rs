//! Which option a reply picks, and what it adds.

use crate::interview::question::{Need, Question};
use crate::spec::text::{bare, re, without_stop};
use crate::spec::words::length;

#[derive(Debug, Clone, PartialEq)]
pub enum Pick {
    One {
        label: String,
        rider: String,
    },
    /// "A and C".
    Both([String; 2]),
    /// It talks about the options and picks none: "not B", "A or B".
    Undecided,
    Nothing,
}

/// Words at the start of a text that point to an option.
struct Mention<'a> {
    /// None if the question has no such option.
    label: Option<String>,
    rest: &'a str,
}

pub fn pick(question: &Question, reply: &str) -> Pick {
    let turn = re!(r"(?i)[.,;] +(?<last>(actually|no wait|so|go with|let'?s go with)(?-u:\b).*)$");
    let corrected = turn.captures(reply).map(|found| opening_pick(question, &found["last"]));
    if let Some(pick @ Pick::One { .. }) = corrected {
        return pick;
    }
    if let Some(pick) = preference(question, reply) {
        return pick;
    }
    let refuses = re!(
        r"(?i)(?-u:\b)(not|don'?t|disagree|rather|against)(?-u:\b).{0,20}((?-i: [B-F](?-u:\b)| A$)|(first|second|third|last) (one|option)|recommendation)\W*$"
    );
    match opening_pick(question, reply) {
        Pick::Nothing if !question.options.is_empty() && length(reply) <= 8 && refuses.is_match(reply) => {
            Pick::Undecided
        }
        other => other,
    }
}

/// "B rather than A": the pick, with the option that lost left out of its rider.
fn preference(question: &Question, reply: &str) -> Option<Pick> {
    let contrast = re!(
        r"(?is)^(?:(?:I|we)['’]d rather )?(?<won>.+?)[\s,，]*(?: (?:rather than|instead of|than|over|and not|not) |而不是|而非)\s*(?<lost>.+)$"
    );
    let found = contrast.captures(reply)?;
    let (won, lost) = (found.name("won")?.as_str(), found.name("lost")?.as_str());
    let (loser, rest) = match question.options.iter().find(|option| is_same(&option.text, lost)) {
        Some(option) => (option.label.clone(), ""),
        None => mention(question, lost).and_then(|it| Some((it.label?, it.rest)))?,
    };
    let is_plain =
        matches!(opening_pick(question, won), Pick::One { label, rider } if label != loser && rider.is_empty());
    (is_plain && joins_on(rest)).then(|| opening_pick(question, &format!("{won}{rest}")))
}

fn opening_pick(question: &Question, reply: &str) -> Pick {
    if let Some(option) = question.options.iter().find(|option| is_same(&option.text, reply)) {
        return Pick::One {
            label: option.label.clone(),
            rider: String::new(),
        };
    }
    let refusal = re!(
        r"(?i)^(?:(?:definitely )?not (?:option )?[a-f](?-u:\b)|(?:不选|不要|不是) ?[a-f])[\s,.;，。；—-]*(?:but )?"
    );
    let unemphasised = re!(r"^[*_`]+([^*_`]{1,12})[*_`]+").replace(reply, "$1");
    let after_refusal = refusal.replace(&unemphasised, "");
    let opening = without_lead_in(&after_refusal);
    if let Some(Mention { label, rest }) = mention(question, opening) {
        if let Some(label) = label {
            return with_rest(question, label, rest);
        }
        let says_little_else = length(rest) == 0 || !question.options.is_empty() && rest.chars().count() < 12;
        if says_little_else {
            return Pick::Undecided;
        }
    }
    let only_refuses = opening.trim().is_empty() && refusal.is_match(&unemphasised);
    if only_refuses { Pick::Undecided } else { Pick::Nothing }
}

fn is_same(one: &str, other: &str) -> bool {
    bare(without_stop(one)) == bare(without_stop(other))
}

/// The text without an opening such as "OK, let's go with".
fn without_lead_in(text: &str) -> &str {
    let starts_with_label = re!(r"(?i)^[a-f]([^a-z]|$)").is_match(text);
    if starts_with_label {
        return text;
    }
    let lead = re!(
        r"(?xi)^(?:(?:yes|yeah|yep|ok|okay|sure|hmm+|actually|then|so|definitely|probably|maybe|i\ think|i\ guess|agreed?|sorry|no|好的?|那就|那|就|我|我们|可能|大概|应该)[\s,.，]*)*
        (?:(?:(?:i|we)(?:'d|'ll|’d|’ll|\ would|\ will|\ should)?|let'?’?s|please|just)\s+)?
        (?:(?:go(?:ing)?\ (?:with|for)|pick|choose|prefer|take|vote(?:\ for)?|use|do|like|say|stick\ with|make\ it|\+1\ (?:to|for)|answer(?:\ is|:))\s+
           |选择?|用|按照?|采用|倾向于?|同意)?\s*"
    );
    &text[lead.find(text).map_or(0, |found| found.end())..]
}

fn mention<'a>(question: &Question, text: &'a str) -> Option<Mention<'a>> {
    by_recommendation(question, text)
        .or_else(|| by_position(question, text))
        .or_else(|| by_label(question, text))
}

/// "As you recommend".
fn by_recommendation<'a>(question: &Question, text: &'a str) -> Option<Mention<'a>> {
    let recommended = re!(
        r"(?xi)^(?:as\ (?:you\ )?(?:recommended|suggested)|what(?:ever)?\ you\ (?:recommend|suggest)(?:ed)?
        |(?:(?:follow\ |accept\ )?(?:your|the)\ )?recommend(?:ation|ed)(?:\ (?:one|option|choice|answer))?
        |(?:your|the)\ (?:rec(?-u:\b)|suggestion|suggested\ (?:one|option))|你?的?(?:推荐|建议)(?:的方案|的那个|方案|项|的)?(?:来|办|做)?)"
    );
    let found = recommended.find(text)?;
    let label = question
        .recommended
        .clone()
        .filter(|label| question.option(label).is_some());
    Some(Mention {
        label,
        rest: &text[found.end()..],
    })
}

/// "The second one".
fn by_position<'a>(question: &Question, text: &'a str) -> Option<Mention<'a>> {
    let ordinal = re!(
        r"(?xi)^(?:the\ )?(?<en>first|1st|former|second|2nd|third|3rd|last|latter)(?:\ (?:one|option|choice))?(?-u:\b)
        |^第(?<zh>[一二三123])(?:个方案|个|种|项)|^(?<last>最后一?个|后者)"
    );
    let found = ordinal.captures(text)?;
    let word = found
        .name("en")
        .or(found.name("zh"))
        .map(|word| word.as_str().to_lowercase());
    let index = match word.as_deref() {
        Some("first" | "1st" | "former" | "一" | "1") => 0,
        Some("second" | "2nd" | "二" | "2") => 1,
        Some("third" | "3rd" | "三" | "3") => 2,
        _ => question.options.len().saturating_sub(1),
    };
    Some(Mention {
        label: label_at(question, index),
        rest: &text[found[0].len()..],
    })
}

/// "B", "(b)" or "option 2".
fn by_label<'a>(question: &Question, text: &'a str) -> Option<Mention<'a>> {
    let pattern = re!(r"(?i)^(?<word>option |choice |方案 ?|选项 ?|#)?[(\[*]*(?<label>[a-f1-6])[)\]*]*");
    let found = pattern.captures(text)?;
    let end = found[0].len();
    let rest = &text[end..];
    let is_part_of_word =
        rest.starts_with(|c: char| c.is_ascii_alphanumeric()) || re!(r"^[.'’/-][A-Za-z0-9]").is_match(rest);
    if is_part_of_word {
        return None;
    }
    if let Ok(number) = found["label"].parse::<usize>() {
        let stands_for_option = rest.trim().is_empty() && !wants_number(question) && !question.options.is_empty();
        if found.name("word").is_none() && !stands_for_option {
            return None;
        }
        return Some(Mention {
            label: label_at(question, number - 1),
            rest,
        });
    }
    let label = question.option(&found["label"]).map(|option| option.label.clone());
    // The bracket of "b) and log it" stays, to join the rider on.
    if found[0].ends_with(')') && !rest.trim().is_empty() {
        return Some(Mention {
            label,
            rest: &text[end - 1..],
        });
    }
    Some(Mention { label, rest })
}

fn label_at(question: &Question, index: usize) -> Option<String> {
    question.options.get(index).map(|option| option.label.clone())
}

/// Whether a bare digit is more likely a figure than the number of an option.
fn wants_number(question: &Question) -> bool {
    question.needs == Need::Number
        || re!(r"(?i)how (many|long|much|often)|多少|几").is_match(&question.question)
        || question
            .options
            .iter()
            .any(|option| option.text.contains(|c: char| c.is_ascii_digit()))
}

/// What the mention of an option comes to, given the `rest` of the reply.
fn with_rest(question: &Question, label: String, rest: &str) -> Pick {
    if let Some(pick) = with_second_option(question, &label, rest) {
        return pick;
    }
    let after_approval = after_approval(rest);
    if after_approval.is_none() && !joins_on(rest) {
        return if only_rejects(rest) {
            Pick::Undecided
        } else {
            Pick::Nothing
        };
    }
    let rider = rider(question, &label, after_approval.unwrap_or(rest));
    Pick::One { label, rider }
}

/// "A and C" or "A or C". None if `rest` names no second option.
fn with_second_option(question: &Question, label: &str, rest: &str) -> Option<Pick> {
    let second =
        re!(r"(?i)^\s*(?<joint>or|and|\+|&|/|,|或者?|和)\s*(?:option )?(?<label>(?-i:[A-F])|[b-f])(?<rest>[^a-z].*|$)");
    let found = second.captures(rest)?;
    if &found["joint"] == "," && !found["rest"].trim().is_empty() {
        return None;
    }
    let is_both = matches!(&found["joint"], "and" | "+" | "&" | "和") && without_stop(&found["rest"]).is_empty();
    match question.option(&found["label"]) {
        Some(other) if is_both => Some(Pick::Both([label.to_owned(), other.label.clone()])),
        _ => Some(Pick::Undecided),
    }
}

/// What follows words such as "sounds good", if `rest` starts with them.
fn after_approval(rest: &str) -> Option<&str> {
    let approval = re!(
        r"(?xi)^[\s,，]*(?:please|pls|plz|thanks|for\ (?:me|us|sure|now)|it\ is|then|obviously|definitely|i\ think|i\ guess|probably|works(?:\ for\ (?:me|us))?|makes\ sense|wins
        |(?:is|sounds|looks|seems)\ (?:the\ |a\ )?(?:fine|good|great|ok|okay|best|better|right|correct|way\ to\ go|what\ we\ want)(?:\ (?:call|one|choice|option|fit))?(?:\ (?:here|to\ me|by\ me|for\ (?:me|us)))?
        |就行|就好|即可|可以|比较好|更好|吧|好了)(?:$|(?-u:\b)|[，。,.\s])"
    );
    approval.find(rest).map(|found| &rest[found.end()..])
}

/// Whether `rest` adds to a pick, unlike that of "A second try is made".
fn joins_on(rest: &str) -> bool {
    let joins = re!(
        r"(?i)^\s*($|[^\w\s]|(but|except|because|since|with|and|plus|as long as|provided|though)(?-u:\b)|但|不过|并|因为)"
    );
    joins.is_match(rest) || rest.starts_with('\n')
}

/// Whether `rest` speaks against the option and says nothing more.
fn only_rejects(rest: &str) -> bool {
    let rejection = re!(
        r"(?i)^[\s,:—-]*(is |would be |seems |sounds )?(not? |too |wrong|bad|overkill|won'?’?t|doesn'?’?t|isn'?’?t|不行|不好|太)"
    );
    rejection.is_match(rest) && !rest.contains([',', ';', '，']) && !rest.contains(". ")
}

/// What `rest` adds to the option. Thanks and the option's own words add nothing.
fn rider(question: &Question, label: &str, rest: &str) -> String {
    let rider = rest.trim_start_matches(|c: char| c.is_whitespace() || ",.:;)!-–—，。：；、".contains(c));
    let repeats = question
        .option(label)
        .is_some_and(|option| is_same(&option.text, rider));
    let is_thanks = re!(r"(?i)^(thanks|thank you|thx|:[a-z+1_]+:)\W*$").is_match(rider);
    if repeats || is_thanks || !rider.contains(char::is_alphanumeric) {
        return String::new();
    }
    rider.trim().to_owned()
}
