//! Text from a spec, a reply or a model, made inert for a comment.

use crate::spec::text::{code, re, squash};

/// One line that renders as it reads. It cannot mention, link, embed, or open HTML or a marker.
pub fn plain(text: &str) -> String {
    let text = squash(&text.replace(char::is_control, " ")).replace("<!--", "<!\u{200b}--");
    let live = re!(
        r"`([^`]+)`|(?i:[a-z][a-z0-9+.-]*://|www\.)[^\s`”]*[^\s`”.,;:?!)]|[\w.+-]*@[\w./-]*\w|[\w./-]*#[0-9]+|(?-u:\bGH-[0-9]+)"
    );
    let escape = |text: &str| re!(r"[\\`*_\[\]<>|~&$]").replace_all(text, r"\$0").into_owned();
    let (mut out, mut end) = (String::new(), 0);
    for found in live.captures_iter(&text) {
        let whole = found.get_match();
        // Two spans side by side would run their backticks together.
        out += &if end > 0 && end == whole.start() {
            " ".to_owned()
        } else {
            escape(&text[end..whole.start()])
        };
        let inner = found.get(1).unwrap_or(whole).as_str();
        out += &if inner.trim().is_empty() {
            " ".to_owned()
        } else {
            code(inner)
        };
        end = whole.end();
    }
    out += &escape(&text[end..]);
    let opens_block = out.starts_with(['#', '-', '+', '=', '/']);
    if opens_block { format!("\\{out}") } else { out }
}

pub fn link(text: &str, url: &str) -> String {
    format!("[{}]({url})", plain(text))
}

/// A path or a name, as code.
pub fn name(text: &str) -> String {
    code(&text.replace("<!--", "<!\u{200b}--"))
}

/// An ordered list with `1.` on every item.
pub fn numbered(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().map(|item| format!("1. {item}\n")).collect()
}

pub fn bullets(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().map(|item| format!("- {item}\n")).collect()
}
