//! A person's words as one line of Markdown that cannot change the structure around it.

use super::marks;
use crate::spec::text::{code, re, squash};

pub fn inline(text: &str) -> String {
    let text = text.replace(is_unprintable, " ");
    let line = squash(&join_lines(&fences_as_spans(&text)));
    let disarmed = escape_outside_code(&line).replace("<!--", "&lt;!--");
    marks::escape(&disarmed, &marks::Habits::default())
}

fn is_unprintable(c: char) -> bool {
    c.is_control() && c != '\n' || matches!(c, '\u{2028}' | '\u{2029}')
}

fn fences_as_spans(text: &str) -> String {
    let fence = re!(r"(?ms)^[ \t]*```[^`\n]*\n(.*?)\n[ \t]*```[ \t]*$");
    fence
        .replace_all(text, |found: &regex::Captures<'_>| code(&found[1]))
        .into_owned()
}

/// Joins lines without their list markers, with a semicolon where a new thought starts.
fn join_lines(text: &str) -> String {
    let has_several_lines = text.trim().contains('\n');
    let mut joined = String::new();
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let marker = re!(r"^([-*+•]|[0-9]{1,2}[.)]) +")
            .find(line)
            .filter(|_| has_several_lines);
        if !joined.is_empty() {
            let is_closed = joined.ends_with(['.', ':', ';', ',', '?', '!', '。', '：', '；', '，']);
            let runs_on = marker.is_none() && line.starts_with(char::is_lowercase);
            joined += if is_closed || runs_on { " " } else { "; " };
        }
        joined += &line[marker.map_or(0, |marker| marker.end())..];
    }
    joined
}

/// Leaves whole code spans as they are, and disarms HTML and stray backticks between them.
fn escape_outside_code(text: &str) -> String {
    let backticks = re!("`+");
    let mut out = String::new();
    let mut rest = text;
    while let Some(open) = backticks.find(rest) {
        out += escape_html(&rest[..open.start()]).trim_end_matches('\\');
        let after = &rest[open.end()..];
        if let Some(close) = backticks.find_iter(after).find(|close| close.len() == open.len()) {
            out += &rest[open.start()..open.end() + close.end()];
            rest = &after[close.end()..];
        } else {
            out += &r"\`".repeat(open.len());
            rest = after;
        }
    }
    out + &escape_html(rest)
}

fn escape_html(text: &str) -> String {
    re!(r"\\*<([A-Za-z/?]|![A-Za-z\[])")
        .replace_all(text, r"\<$1")
        .into_owned()
}
