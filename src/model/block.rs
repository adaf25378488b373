//! Sets material apart from instructions in a request.

use crate::spec::text::digest;

/// Wraps `text` in tags that it cannot hold itself, so that it cannot close them.
pub fn block(kind: &str, path: &str, text: &str) -> String {
    if text.trim().is_empty() {
        return String::new();
    }
    let tag = format!("{kind}-{}", &digest([text])[..8]);
    let path = if path.is_empty() {
        String::new()
    } else {
        format!(" path={path:?}")
    };
    format!("<{tag}{path}>\n{}\n</{tag}>\n\n", text.trim_end())
}
