//! Which option a reply picks, and what it adds.

use crate::gaps::question::{Need, Question};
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

pub fn pick(question: &Question, reply: &str) -> Pick {
    let turn = re!(r"(?i)[.,;] +(?<last>(actually|no wait|so|go with|let'?s go with)(?-u:\b).*)$");
    let corrected = turn.captures(reply).map(|found| opening_pick(question, &found["last"]));
    if let Some(pick @ Pick::One { .. }) = corrected {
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

fn opening_pick(question: &Question, reply: &str) -> Pick {
    let same = |text: &str| bare(without_stop(text));
    if let Some(option) = question.options.iter().find(|option| same(&option.text) == same(reply)) {
        return Pick::One {
            label: option.label.clone(),
            rider: String::new(),
        };
    }
    let refusal = re!(
        r"(?i)^(?:(?:definitely )?not (?:option )?[a-f](?-u:\b)|(?:不选|不要|不是) ?[a-f])[\s,.;，。；—-]*(?:but )?"
    );
    let plain = re!(r"^[*_`]+([^*_`]{1,12})[*_`]+").replace(reply, "$1");
    let rest = refusal.replace(&plain, "");
    let lead = re!(
        r"(?xi)^(?:(?:yes|yeah|yep|ok|okay|sure|hmm+|actually|then|so|definitely|probably|maybe|i\ think|i\ guess|agreed?|sorry|no|好的?|那就|那|就|我|我们|可能|大概|应该)[\s,.，]*)*
        (?:(?:(?:i|we)(?:'d|'ll|’d|’ll|\ would|\ will|\ should)?|let'?’?s|please|just)\s+)?
        (?:(?:go(?:ing)?\ (?:with|for)|pick|choose|prefer|take|vote(?:\ for)?|use|do|like|say|stick\ with|make\ it|\+1\ (?:to|for)|answer(?:\ is|:))\s+
           |选择?|用|按照?|采用|倾向于?|同意)?\s*"
    );
    let rest = if re!(r"(?i)^[a-f]([^a-z]|$)").is_match(&rest) {
        &rest[..]
    } else {
        &rest[lead.find(&rest).map_or(0, |m| m.end())..]
    };
    match named(question, rest) {
        Some((Some(label), rest)) => with_rider(question, label, rest),
        Some((None, rest)) if length(rest) == 0 || !question.options.is_empty() && rest.chars().count() < 12 => {
            Pick::Undecided
        }
        _ if rest.trim().is_empty() && refusal.is_match(&plain) => Pick::Undecided,
        _ => Pick::Nothing,
    }
}

/// The option that `text` starts with, if the question has it, and the rest of the text.
fn named<'a>(question: &Question, text: &'a str) -> Option<(Option<String>, &'a str)> {
    let nth = |index: usize| question.options.get(index).map(|option| option.label.clone());
    let recommended = re!(
        r"(?xi)^(?:as\ (?:you\ )?(?:recommended|suggested)|what(?:ever)?\ you\ (?:recommend|suggest)(?:ed)?
        |(?:(?:follow\ |accept\ )?(?:your|the)\ )?recommend(?:ation|ed)(?:\ (?:one|option|choice|answer))?
        |(?:your|the)\ (?:rec(?-u:\b)|suggestion|suggested\ (?:one|option))|你?的?(?:推荐|建议)(?:的方案|的那个|方案|项|的)?(?:来|办|做)?)"
    );
    let ordinal = re!(
        r"(?xi)^(?:the\ )?(?<en>first|1st|former|second|2nd|third|3rd|last|latter)(?:\ (?:one|option|choice))?(?-u:\b)
        |^第(?<zh>[一二三123])(?:个方案|个|种|项)|^(?<last>最后一?个|后者)"
    );
    let label = re!(r"(?i)^(?<word>option |choice |方案 ?|选项 ?|#)?[(\[*]*(?<label>[a-f1-6])[)\]*]*");
    if let Some(found) = recommended.find(text) {
        return Some((
            question
                .recommended
                .clone()
                .filter(|label| question.option(label).is_some()),
            &text[found.end()..],
        ));
    }
    if let Some(found) = ordinal.captures(text) {
        let index = match found
            .name("en")
            .or(found.name("zh"))
            .map(|word| word.as_str().to_lowercase())
            .as_deref()
        {
            Some("first" | "1st" | "former" | "一" | "1") => 0,
            Some("second" | "2nd" | "二" | "2") => 1,
            Some("third" | "3rd" | "三" | "3") => 2,
            _ => question.options.len().saturating_sub(1),
        };
        return Some((nth(index), &text[found[0].len()..]));
    }
    let found = label.captures(text)?;
    let rest = &text[found[0].len()..];
    if rest.starts_with(|c: char| c.is_ascii_alphanumeric()) || re!(r"^[.'’/-][A-Za-z0-9]").is_match(rest) {
        return None;
    }
    let Ok(number) = found["label"].parse::<usize>() else {
        let marked = found[0].len() > 1 && !rest.trim().is_empty();
        let chosen = question.option(&found["label"]).map(|option| option.label.clone());
        return Some((
            chosen,
            if marked && found[0].ends_with(')') {
                &text[found[0].len() - 1..]
            } else {
                rest
            },
        ));
    };
    let wants_number = question.needs == Need::Number
        || re!(r"(?i)how (many|long|much|often)|多少|几").is_match(&question.question)
        || question
            .options
            .iter()
            .any(|option| option.text.contains(|c: char| c.is_ascii_digit()));
    let is_option =
        found.name("word").is_some() || rest.trim().is_empty() && !wants_number && !question.options.is_empty();
    is_option.then(|| (nth(number - 1), rest))
}

fn with_rider(question: &Question, label: String, rest: &str) -> Pick {
    let second =
        re!(r"(?i)^\s*(?<joint>or|and|\+|&|/|,|或者?|和)\s*(?:option )?(?<label>(?-i:[A-F])|[b-f])(?<rest>[^a-z].*|$)");
    if let Some(found) = second
        .captures(rest)
        .filter(|found| &found["joint"] != "," || found["rest"].trim().is_empty())
    {
        let is_both = matches!(&found["joint"], "and" | "+" | "&" | "和") && without_stop(&found["rest"]).is_empty();
        return match question.option(&found["label"]).filter(|_| is_both) {
            Some(other) => Pick::Both([label, other.label.clone()]),
            None => Pick::Undecided,
        };
    }
    let approval = re!(
        r"(?xi)^[\s,，]*(?:please|pls|plz|thanks|for\ (?:me|us|sure|now)|it\ is|then|obviously|definitely|i\ think|i\ guess|probably|works(?:\ for\ (?:me|us))?|makes\ sense|wins
        |(?:is|sounds|looks|seems)\ (?:the\ |a\ )?(?:fine|good|great|ok|okay|best|better|right|correct|way\ to\ go|what\ we\ want)(?:\ (?:call|one|choice|option|fit))?(?:\ (?:here|to\ me|by\ me|for\ (?:me|us)))?
        |就行|就好|即可|可以|比较好|更好|吧|好了)(?:$|(?-u:\b)|[，。,.\s])"
    );
    let approved = approval.find(rest).map(|found| &rest[found.end()..]);
    let joins = re!(
        r"(?i)^\s*($|[^\w\s]|(but|except|because|since|with|and|plus|as long as|provided|though)(?-u:\b)|但|不过|并|因为)"
    );
    let is_rejected = re!(
        r"(?i)^[\s,:—-]*(is |would be |seems |sounds )?(not? |too |wrong|bad|overkill|won'?’?t|doesn'?’?t|isn'?’?t|不行|不好|太)"
    );
    if approved.is_none() && !joins.is_match(rest) && !rest.starts_with('\n') {
        let is_remark = is_rejected.is_match(rest) && !rest.contains([',', ';', '，']) && !rest.contains(". ");
        return if is_remark { Pick::Undecided } else { Pick::Nothing };
    }
    let rider = approved
        .unwrap_or(rest)
        .trim_start_matches(|c: char| c.is_whitespace() || ",.:;)!-–—，。：；、".contains(c));
    let repeats = question
        .option(&label)
        .is_some_and(|option| bare(without_stop(&option.text)) == bare(without_stop(rider)));
    let is_empty = repeats
        || !rider.contains(char::is_alphanumeric)
        || re!(r"(?i)^(thanks|thank you|thx|:[a-z+1_]+:)\W*$").is_match(rider);
    Pick::One {
        label,
        rider: if is_empty {
            String::new()
        } else {
            rider.trim().to_owned()
        },
    }
}
