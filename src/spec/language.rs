//! Which language a spec is in, and text in that language.

use super::words::is_han;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    En,
    Zh,
    /// Any other language. It gets structural questions, in English.
    Other,
}

/// Formats the English or the Chinese text.
macro_rules! t {
    ($language:expr, $en:literal, $zh:literal $(, $argument:expr)* $(,)?) => {
        if $language == $crate::spec::language::Language::Zh {
            format!($zh $(, $argument)*)
        } else {
            format!($en $(, $argument)*)
        }
    };
}
pub(crate) use t;

const ENGLISH: &[&str] = &[
    "the", "and", "of", "to", "is", "with", "for", "that", "it", "are", "be", "when", "by",
];
const FOREIGN: &[&str] = &[
    "el", "la", "los", "las", "que", "del", "una", "para", "con", "por", "le", "les", "des", "est", "dans", "pour",
    "und", "der", "die", "das", "ist", "nicht", "mit", "il", "che", "della", "não", "uma", "het", "een", "van", "de",
];

impl Language {
    pub fn of<'a>(passages: impl Iterator<Item = &'a str>) -> Self {
        let (mut han, mut other_script, mut latin, mut english, mut foreign) = (0, 0, 0, 0, 0);
        // Code is English in any language.
        let prose = passages.flat_map(|passage| passage.split('`').step_by(2));
        for word in prose.flat_map(str::split_whitespace) {
            if word.is_ascii() {
                latin += 1;
                english += usize::from(ENGLISH.iter().any(|known| known.eq_ignore_ascii_case(word)));
            } else {
                han += word.chars().filter(|&c| is_han(c)).count();
                other_script += word
                    .chars()
                    .filter(|&c| c.is_alphabetic() && c > '\u{36f}' && !is_han(c))
                    .count();
            }
            foreign += usize::from(FOREIGN.contains(&word));
        }
        if other_script * 4 > han && other_script * 2 > latin {
            Self::Other
        } else if han * 2 > latin {
            Self::Zh
        } else if foreign > english + 2 {
            Self::Other
        } else {
            Self::En
        }
    }
}
