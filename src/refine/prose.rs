//! A person's words as one line of Markdown that cannot change the structure around it.

use crate::spec::text::{code, re, squash};

pub fn inline(text: &str) -> String {
    let text = text.replace(
        |c: char| c.is_control() && c != '\n' || matches!(c, '\u{2028}' | '\u{2029}'),
        " ",
    );
    let text = re!(r"(?ms)^[ \t]*```[^`\n]*\n(.*?)\n[ \t]*```[ \t]*$")
        .replace_all(&text, |fence: &regex::Captures<'_>| code(&fence[1]));
    let mut joined = String::new();
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let item = re!(r"^([-*+•]|[0-9]{1,2}[.)]) +")
            .find(line)
            .filter(|_| text.trim().contains('\n'));
        if !joined.is_empty() {
            let is_closed = joined.ends_with(['.', ':', ';', ',', '?', '!', '。', '：', '；', '，']);
            joined += if is_closed || item.is_none() && line.starts_with(char::is_lowercase) {
                " "
            } else {
                "; "
            };
        }
        joined += &line[item.map_or(0, |marker| marker.end())..];
    }
    escape_outside_code(&squash(&joined)).replace("<!--", "&lt;!--")
}

/// Leaves whole code spans as they are, and disarms HTML and stray backticks between them.
fn escape_outside_code(text: &str) -> String {
    let (mut out, mut rest) = (String::new(), text);
    let plain = |text: &str| {
        re!(r"\\*<([A-Za-z/?]|![A-Za-z\[])")
            .replace_all(text, r"\<$1")
            .into_owned()
    };
    while let Some(open) = re!("`+").find(rest) {
        let close = re!("`+")
            .find_iter(&rest[open.end()..])
            .find(|close| close.len() == open.len());
        out += plain(&rest[..open.start()]).trim_end_matches('\\');
        let end = close.map_or(open.end(), |close| open.end() + close.end());
        out += &if close.is_some() {
            rest[open.start()..end].to_owned()
        } else {
            r"\`".repeat(open.len())
        };
        rest = &rest[end..];
    }
    out + &plain(rest)
}
