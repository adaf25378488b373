//! A reply without what its author did not write: quotes, mail tails and signatures.

use super::{mail, phrases};
use crate::spec::text::re;

pub fn own_words(body: &str) -> String {
    let body = re!(r"(?s)<!--\s*spec-refiner:.*?-->").replace_all(body, "");
    let lines: Vec<&str> = body.lines().map(str::trim_end).collect();
    let mut kept = without_quotes_and_tail(&lines);
    drop_sign_off(&mut kept);
    drop_greeting(&mut kept);
    let words = kept.join("\n").trim().to_owned();
    match quoted_option(&lines) {
        Some(label) => pointing_at(label, &words),
        None => words,
    }
}

/// The letter of the option that a reply opens by quoting, if it quotes no other.
fn quoted_option<'a>(lines: &[&'a str]) -> Option<&'a str> {
    let option = re!(r"^\s*>[\s*_+-]*([A-F])[.)][*_]*\s");
    let quoted = lines
        .iter()
        .copied()
        .take_while(|line| line.is_empty() || is_quote(line));
    let mut labels = quoted.filter_map(|line| Some(option.captures(line)?.get(1)?.as_str()));
    labels.next().filter(|_| labels.next().is_none())
}

/// `words` with the option's letter in place of "this one", since the quote that it points at is dropped.
fn pointing_at(label: &str, words: &str) -> String {
    let only_points = re!(r"(?i)^(this|that|\^+)[\s.!^]*$").is_match(words);
    if only_points || phrases::is_agreement(words) && !words.contains(['?', '？']) {
        return label.to_owned();
    }
    let pointer = re!(
        r"(?i)(?-u:\b)th(is|at) (one|option)(?-u:\b)|^(?<verb>就|选|就选|就用|用)?这个(方案|选项)?(?<end>[吧，。！]|$)"
    );
    pointer.replace(words, format!("${{verb}}{label}${{end}}")).into_owned()
}

pub fn without_bot_mention(text: &str) -> &str {
    let mention = re!(r"(?i)^@[\w-]*spec-refiner[\w\[\]-]*[\s,:]*").find(text);
    &text[mention.map_or(0, |mention| mention.end())..]
}

fn without_quotes_and_tail<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let mut kept = Vec::new();
    let mut in_fence = false;
    for (index, &line) in lines.iter().enumerate() {
        if re!(r"^\s*(```[^`]*|~~~.*)$").is_match(line) {
            in_fence = !in_fence;
        }
        let next = lines.get(index + 1).copied().unwrap_or_default();
        if in_fence {
            kept.push(line);
        } else if starts_tail(line, next) || mail::opens_earlier_mail(lines.get(index..).unwrap_or_default()) {
            let answers_below_quote = !has_words(&kept) && lines[index..].iter().any(|line| is_quote(line));
            if !answers_below_quote {
                drop_name(&mut kept);
                break;
            }
        } else if !is_quote(line) || is_comparison(line) {
            kept.push(line);
        }
    }
    kept
}

fn has_words(lines: &[&str]) -> bool {
    lines.iter().any(|line| !line.is_empty())
}

fn is_quote(line: &str) -> bool {
    line.trim_start().starts_with('>')
}

/// ">5 seconds" only looks like a quote.
fn is_comparison(line: &str) -> bool {
    re!(r"^>=?[0-9]").is_match(line)
}

fn starts_tail(line: &str, next: &str) -> bool {
    let single = re!(
        r"(?xi)^(--|_{8,}|-{3,}\s*(original\ message|原始邮件|回复的原邮件).*|sent\ from\ (my\ .{1,25}|outlook.{0,20})|get\ outlook\ for.*|发自我的.*
        |on\ .{6,200}\ wrote:|.{6,200}写道[:：]|am\ .{6,200}\ schrieb.*:|le\ .{6,200}\ a\ écrit\ ?:|reply\ to\ this\ email\ directly.*)$"
    );
    let is_wrapped_attribution = line.starts_with("On ")
        && line.contains(|c: char| c.is_ascii_digit())
        && next.ends_with("wrote:")
        && !next.starts_with("On ");
    let is_mail_header =
        re!(r"^(From|发件人)[:：]").is_match(line) && re!(r"^(Sent|Date|To|发送时间)[:：]").is_match(next);
    single.is_match(line) || is_wrapped_attribution || is_mail_header
}

/// Drops a signature, or a name that stands alone, above a mail's tail.
fn drop_name(kept: &mut Vec<&str>) {
    while kept.last() == Some(&"") {
        kept.pop();
    }
    mail::drop_signature(kept);
    if let [.., before, "", name] = kept.as_slice()
        && !before.ends_with([':', '：'])
        && mail::is_name(name)
    {
        kept.pop();
    }
}

/// Drops "Best regards" with the short signature under it.
fn drop_sign_off(kept: &mut Vec<&str>) {
    let sign_off = re!(
        r"(?i)^((many )?thanks|thank you|cheers|best( wishes)?|((best|kind|warm) )?regards|sincerely|br|谢谢|祝好)[,，!.]?$"
    );
    if let Some(at) = kept.iter().rposition(|line| sign_off.is_match(line.trim()))
        && has_words(&kept[..at])
        && kept.len() - at <= 7
        && kept[at + 1..].iter().all(|line| line.len() < 60)
    {
        kept.truncate(at);
    }
}

fn drop_greeting(kept: &mut Vec<&str>) {
    let greeting = re!(r"(?i)^(hi|hello|hey|你好)( [\w@-]+)?[,，!]?$");
    if let Some(at) = kept.iter().position(|line| !line.is_empty())
        && greeting.is_match(kept[at])
        && has_words(&kept[at + 1..])
    {
        kept.drain(..=at);
    }
}
