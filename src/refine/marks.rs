//! Writes the characters that Prettier, markdownlint or MDX would trip over in a form that all three accept.

use crate::spec::text::{code, re};
use std::collections::HashSet;
use std::ops::Range;

/// How an author writes marks.
#[derive(Default)]
pub struct Habits<'a> {
    italics: Italics,
    /// The marks that they leave unescaped.
    bare: HashSet<&'a str>,
}

/// Prettier wants underscores, and markdownlint only that a file keeps to one kind.
#[derive(Clone, Copy, Default)]
enum Italics {
    #[default]
    Underscores,
    Stars,
}

impl<'a> Habits<'a> {
    pub fn of(passages: &[&'a str]) -> Self {
        let has_starred_italics = |text: &&str| {
            let faults = faults(text, Italics::Underscores);
            faults.iter().any(|(_, safe)| safe.starts_with('_'))
        };
        let italics = if passages.iter().any(has_starred_italics) {
            Italics::Stars
        } else {
            Italics::Underscores
        };
        let mut bare = HashSet::new();
        for text in passages {
            bare.extend(faults(text, italics).into_iter().filter_map(|(span, _)| text.get(span)));
        }
        Self { italics, bare }
    }
}

/// `text` with its stray marks escaped and its bare addresses as code, as far as the author does that too.
pub fn escape(text: &str, habits: &Habits<'_>) -> String {
    let mut escaped = text.to_owned();
    for (span, safe) in faults(text, habits.italics).into_iter().rev() {
        if text.get(span.clone()).is_some_and(|mark| !habits.bare.contains(mark)) {
            escaped.replace_range(span, &safe);
        }
    }
    escaped
}

/// Each mark that has a safer form, with that form.
fn faults(text: &str, italics: Italics) -> Vec<(Range<usize>, String)> {
    let pattern = re!(r#"(?xs)
        (?<safe> \\. | ```.*?``` | ``.*?`` | `[^`]*` | \[[^\[\]]*\]\([^()\s]*\) )
        | (?<address> (?:https?://|www\.) [!\#-&*-;=?-Z^_a-z~]* [A-Za-z0-9/=]
            | [A-Za-z0-9][A-Za-z0-9._+-]* @ [A-Za-z0-9-]+ (?:\.[A-Za-z0-9-]+)+ )
        | <[A-Za-z0-9/!=]? | \{ | \]\[ | \*+ | _+"#);
    let mut faults = Vec::new();
    let mut stars: Vec<Mark<'_>> = Vec::new();
    for found in pattern.captures_iter(text) {
        let Some(whole) = found.get(0).filter(|_| found.name("safe").is_none()) else {
            continue;
        };
        let mark = Mark::at(text, whole.range());
        if found.name("address").is_some() {
            faults.push((whole.range(), code(mark.text)));
        } else if mark.text.starts_with(['*', '_']) {
            stars.extend((!mark.is_inside_a_name()).then_some(mark));
        } else if mark.text == "][" {
            faults.push((whole.range(), r"]\[".to_owned()));
        } else if mark.text != "<" || mark.after != ' ' || whole.end() == text.len() {
            faults.push((whole.range(), format!("\\{}", mark.text)));
        }
    }
    faults.extend(emphasis_faults(stars, italics));
    faults.sort_by_key(|(span, _)| span.start);
    faults
}

/// A pair stays emphasis. Any other mark is a plain character.
fn emphasis_faults(marks: Vec<Mark<'_>>, italics: Italics) -> Vec<(Range<usize>, String)> {
    let mut faults = Vec::new();
    let mut open: Vec<Mark<'_>> = Vec::new();
    for mark in marks {
        match open.iter().rposition(|opener| opener.is_closed_by(&mark)) {
            Some(at) => {
                let opener = open.remove(at);
                let (opening, closing) = match (italics, mark.text) {
                    (Italics::Underscores, "*") => ("_", "_"),
                    (Italics::Underscores, "***") => ("_**", "**_"),
                    (Italics::Stars, "_") => ("*", "*"),
                    _ => continue,
                };
                faults.extend([(opener.span, opening.to_owned()), (mark.span, closing.to_owned())]);
            }
            None => open.push(mark),
        }
    }
    for mark in open {
        faults.push((mark.span, mark.text.replace('*', r"\*").replace('_', r"\_")));
    }
    faults
}

/// A mark with the characters beside it. The ends of the text count as spaces.
struct Mark<'a> {
    span: Range<usize>,
    text: &'a str,
    before: char,
    after: char,
}

impl<'a> Mark<'a> {
    fn at(text: &'a str, span: Range<usize>) -> Self {
        let before = text.get(..span.start).and_then(|it| it.chars().next_back());
        let after = text.get(span.end..).and_then(|it| it.chars().next());
        Self {
            text: text.get(span.clone()).unwrap_or_default(),
            before: before.unwrap_or(' '),
            after: after.unwrap_or(' '),
            span,
        }
    }

    fn is_inside_a_name(&self) -> bool {
        self.text.starts_with('_') && self.before.is_alphanumeric() && self.after.is_alphanumeric()
    }

    fn is_closed_by(&self, closer: &Self) -> bool {
        let hugs_its_text = !self.after.is_whitespace() && !closer.before.is_whitespace();
        let stands_apart = [self.before, closer.after]
            .iter()
            .all(|c| !c.is_alphanumeric() && *c != '/');
        let is_emphasis = match self.text {
            "**" => self.before != '/' && self.after != '/',
            "*" | "***" | "_" => stands_apart && !matches!(self.after, '.' | '/'),
            _ => false,
        };
        self.text == closer.text && hugs_its_text && is_emphasis
    }
}
