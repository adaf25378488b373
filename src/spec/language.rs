//! Which language a spec is in.

use super::words::is_han;

/// By its tag, which names its folder in `messages/`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Language(&'static str);

impl Default for Language {
    fn default() -> Self {
        Self::EN
    }
}

const ENGLISH: &[&str] = &[
    "the", "and", "of", "to", "is", "with", "for", "that", "it", "are", "be", "when", "by",
];
const FOREIGN: &[&str] = &[
    "el", "la", "los", "las", "que", "del", "una", "para", "con", "por", "le", "les", "des", "est", "dans", "pour",
    "und", "der", "die", "das", "ist", "nicht", "mit", "il", "che", "della", "não", "uma", "het", "een", "van", "de",
];

impl Language {
    pub const EN: Self = Self("en");
    pub const ZH: Self = Self("zh");
    /// One that has no messages. It gets English ones, and of the rules only those on structure.
    pub const OTHER: Self = Self("other");

    pub fn tagged(tag: &'static str) -> Self {
        Self(tag)
    }

    pub fn tag(self) -> &'static str {
        self.0
    }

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
            Self::OTHER
        } else if han * 2 > latin {
            Self::ZH
        } else if foreign > english + 2 {
            Self::OTHER
        } else {
            Self::EN
        }
    }
}
