//! The last line of an installed skill. Its digest tells a file as we wrote it from one that its user changed.

use crate::spec::text::digest;

/// The number is the stamp's version.
const OPENING: &str = "<!-- spec-refiner-skill:1 ";

pub fn stamped(body: &str) -> String {
    format!("{body}{OPENING}{} -->\n", digest([body]))
}

/// Whether some release wrote `text` as it is. Git may have changed its line ends.
pub fn is_untouched(text: &str) -> bool {
    let text = text.replace("\r\n", "\n");
    text.rsplit_once(OPENING).is_some_and(|(body, _)| stamped(body) == text)
}
