//! What a mail program adds to a reply, known by its shape in any language.

use crate::spec::text::re;
use crate::spec::words::length;

/// Whether `lines` begin with the head of the mail that is being answered.
pub fn opens_earlier_mail(lines: &[&str]) -> bool {
    match lines {
        [rule, ..] if is_ruled(rule) && names_a_mail(rule) => true,
        [rule, rest @ ..] if is_ruled(rule) => is_header(rest, 2) || is_attribution(rest),
        _ => is_header(lines, 3) || is_attribution(lines),
    }
}

/// Words between two runs of dashes.
fn is_ruled(line: &str) -> bool {
    re!(r"^[-_=]{3,}[^-_=].{0,200}[^-_=][-_=]{3,}$").is_match(line)
}

fn names_a_mail(line: &str) -> bool {
    has_year(line) && has_time(line) && has_address(line)
}

/// A line with a date, perhaps wrapped, that ends in a colon or an address. It stands above a quote, or has a
/// time and an address that GitHub masked.
fn is_attribution(lines: &[&str]) -> bool {
    let (head, rest) = match lines {
        [first, second, rest @ ..] if is_wrapped(first, second) => (format!("{first} {second}"), rest),
        [first, rest @ ..] => ((*first).to_owned(), rest),
        [] => return false,
    };
    let mut below = rest.iter().filter(|line| !line.is_empty());
    let has_shape = has_year(&head) && (has_time(&head) || has_address(&head)) && head.ends_with([':', '：', '>']);
    let is_surely_a_mails = names_a_mail(&head) && head.contains("***@***");
    has_shape && !head.starts_with('>') && (is_surely_a_mails || below.next().is_some_and(|line| line.starts_with('>')))
}

/// Whether an attribution that begins in `first` ends in `second`.
fn is_wrapped(first: &str, second: &str) -> bool {
    let goes_on = !first.ends_with([':', '：']) && !second.is_empty() && !second.starts_with("> ");
    has_year(first) && goes_on && !has_year(second)
}

/// At least `fewest` lines of `Name: value`, with a sender first and a time among them.
fn is_header(lines: &[&str], fewest: usize) -> bool {
    let field = re!(r"^\**\p{L}[\p{L} -]{0,20}[:：]");
    let fields: Vec<&str> = lines
        .iter()
        .copied()
        .take(8)
        .take_while(|line| field.is_match(line))
        .collect();
    let has_sender = fields.first().is_some_and(|first| has_address(first));
    fields.len() >= fewest && has_sender && fields.iter().any(|line| has_year(line) && has_time(line))
}

fn has_year(text: &str) -> bool {
    re!(r"(^|[^0-9])20[0-9]{2}([^0-9]|$)|[0-9]{1,2}[./][0-9]{1,2}[./][0-9]{2}").is_match(text)
}

fn has_time(text: &str) -> bool {
    re!(r"[0-9][:h][0-9]{2}").is_match(text)
}

/// GitHub masks an address with asterisks.
fn has_address(text: &str) -> bool {
    re!(r"[\w*]@[\w*-]+\.[\w*]").is_match(text)
}

/// Drops the last paragraph above a mail's tail if it is a sign-off with a name, or names the sending device.
pub fn drop_signature(kept: &mut Vec<&str>) {
    let Some(gap) = kept.iter().rposition(|line| line.is_empty()) else {
        return;
    };
    let (above, last) = kept.split_at(gap);
    let is_signature = match last {
        [_, device] => {
            length(device) <= 6 && re!("iPhone|iPad|Outlook|Galaxy").is_match(device) && !device.ends_with(['.', '。'])
        }
        [_, farewell, name, ..] => {
            last.len() <= 7 && length(farewell) <= 4 && farewell.ends_with([',', '，']) && is_name(name)
        }
        _ => false,
    };
    let before = above.iter().rfind(|line| !line.is_empty());
    if is_signature && before.is_some_and(|line| !line.ends_with([':', '：'])) {
        kept.truncate(gap);
    }
}

pub fn is_name(line: &str) -> bool {
    re!(r"^[-–—]? ?\p{Lu}\p{Ll}+( \p{Lu}\p{Ll}+)?$").is_match(line)
}

/// Whether a mailbox wrote it: it says so, or it makes two of the moves of an absence note.
pub fn is_automatic(text: &str) -> bool {
    let says_so = re!(
        r"(?i)^\W*(auto(matic|mated)?[ -]?(reply|response)|out of (the )?office|自动回复)\s*([:：\]】\n]|$)|this is an automat(ed|ic) (reply|response|message)|这是.{0,20}自动回复"
    );
    let moves = [
        re!(r"(?i)thank(s| you) for your (e-?mail|message)|(邮件|来信)已收到|感谢您的(邮件|来信)"),
        re!(
            r"(?i)I(['’]m| am| will be|['’]ll be) (currently )?(out of|away|on (\w+ )?(leave|vacation|holiday))|(我|本人).{0,12}(休假|出差|不在办公室)"
        ),
        re!(
            r"(?i)(my|I) return|(back|returning) (on|in the office)|access to (my )?e-?mail|(回来|返回)后|无法.{0,4}回复"
        ),
        re!(r"(?i)(urgent|immediate).{0,40}(contact|reach|call)|(紧急|急事).{0,12}联系"),
    ];
    says_so.is_match(text) || moves.iter().filter(|pattern| pattern.is_match(text)).count() >= 2
}
