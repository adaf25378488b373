//! A settings file as YAML, and what is wrong with it, in plain words and with a line.

use super::Texts;
use crate::messages::message;
use crate::spec::language::Language;
use crate::spec::text::{re, shorten};
use serde_json::Value;
use serde_saphyr::{Error, Options};

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{path}, line {line}: {message}")]
pub struct Fault {
    pub path: &'static str,
    pub line: usize,
    pub message: String,
}

pub(super) struct File<'a> {
    path: &'static str,
    pub text: &'a str,
}

impl<'a> File<'a> {
    /// The first of `paths` that holds more than comments.
    pub fn first_of(paths: [&'static str; 2], texts: &'a Texts) -> Option<Self> {
        paths.into_iter().find_map(|path| {
            let text = texts.get(path)?.trim_start_matches('\u{feff}');
            let has_content = text.lines().any(|line| !re!(r"^\s*(#|---\s*$|$)").is_match(line));
            has_content.then_some(Self { path, text })
        })
    }

    pub fn yaml(&self) -> Result<Value, Fault> {
        // `no` stays text until a key wants a switch, since it is also a language.
        let options: Options = serde_saphyr::options! { strict_booleans: true };
        serde_saphyr::from_str_with_options(self.text, options).map_err(|error| {
            let error = error.without_snippet();
            self.explain(error, error.location().map_or(1, |location| location.line() as usize))
        })
    }

    fn explain(&self, error: &Error, line: usize) -> Fault {
        let text = self.text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
        let reason = match error {
            Error::UnknownAnchor { .. } | Error::UnsupportedTag { .. } => message!(Language::EN, "config-needs-quotes"),
            Error::DuplicateMappingKey { key: Some(key), .. } => message!(Language::EN, "config-twice", key),
            Error::MultipleDocuments { .. } => message!(Language::EN, "config-two-documents"),
            _ if text.starts_with("```") => message!(Language::EN, "config-fenced"),
            _ => match self.line_with_odd_space(line) {
                Some(odd) => return self.fault(odd, &message!(Language::EN, "config-odd-space")),
                None => message!(Language::EN, "config-not-yaml"),
            },
        };
        self.fault(line, &reason)
    }

    /// A key before such a space reads as text that runs on, so the parser may have `stopped` on a later line.
    fn line_with_odd_space(&self, stopped: usize) -> Option<usize> {
        let mut read = (1..=stopped).zip(self.text.lines());
        let (number, _) = read.find(|(number, line)| {
            re!(r"^\s*[a-z_]+:[\u{a0}\u{3000}]").is_match(line)
                || (*number == stopped && line.contains(['\u{a0}', '\u{3000}']))
        })?;
        Some(number)
    }

    pub fn fault(&self, line: usize, reason: &str) -> Fault {
        Fault {
            path: self.path,
            line: line.max(1),
            message: shorten(reason, 400),
        }
    }

    /// The line of `key`. An inner key is looked for from its `parent`'s line on.
    pub fn line_of(&self, parent: Option<&str>, key: &str) -> usize {
        let first = parent.map_or(1, |parent| self.line_of(None, parent));
        let indent = |line: &str| {
            let (before, _) = line.split_once(':')?;
            (before.trim().trim_matches(['"', '\'']) == key).then(|| line.len() - line.trim_start().len())
        };
        let lines = (1..).zip(self.text.lines()).skip(first - 1);
        let found = lines.filter_map(|(number, line)| Some((indent(line)?, number)));
        let outermost = found.filter(|(indent, _)| parent.is_none() || *indent > 0).min();
        outermost.map_or(first, |(_, number)| number)
    }

    /// Places the `reason` for which the catalogue refused this file.
    pub fn concern_fault(&self, reason: &str) -> Fault {
        if let Err(fault) = self.yaml() {
            return fault;
        }
        let position = re!(r"(?: at)? line ([0-9]+),? column [0-9]+:?");
        let stated = position.captures(reason).and_then(|found| found[1].parse().ok());
        let concern = re!("^concern `([^`]+)`")
            .captures(reason)
            .map(|found| format!("id: {}", &found[1]));
        let named = concern.and_then(|id| self.text.lines().position(|line| line.contains(&id)));
        let reason = if reason.contains("expected sequence start") {
            message!(Language::EN, "config-needs-list")
        } else if reason.contains("expected mapping start") {
            message!(Language::EN, "config-needs-keys")
        } else {
            position.replace_all(reason, "").into_owned()
        };
        self.fault(stated.or(named.map(|index| index + 1)).unwrap_or(1), &reason)
    }
}
