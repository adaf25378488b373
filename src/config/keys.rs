//! What each key of the settings file sets. A key with no value keeps its default.

use super::fault::{Fault, File};
use super::pattern::Pattern;
use super::values::{Reading, choice, language, list, number, switch, text, version};
use super::{Config, OpenSpec, Pin};
use crate::messages::message;
use crate::spec::language::Language;
use crate::spec::text::shorten;
use serde_json::Value;

type Key<T> = (&'static str, fn(&mut T, &Value) -> Reading<()>);

const OPENSPEC: &str = "openspec";
const SUBJECT_CHARS: usize = 72;

/// In the order of the JSON schema.
const KEYS: &[Key<Config>] = &[
    ("version", |_, value| version(value)),
    ("include", |config, value| {
        set(&mut config.include, list(value, Pattern::read))
    }),
    ("ignore", |config, value| {
        set(&mut config.ignore, list(value, Pattern::read))
    }),
    ("start", |config, value| set(&mut config.start, choice(value))),
    ("drafts", |config, value| set(&mut config.drafts, switch(value))),
    ("round_size", |config, value| {
        set(&mut config.round_size, number(value, 8).map(Some))
    }),
    ("max_rounds", |config, value| {
        set(&mut config.max_rounds, number(value, 20))
    }),
    ("max_questions", |config, value| {
        set(&mut config.max_questions, number(value, 60))
    }),
    ("language", |config, value| set(&mut config.language, language(value))),
    ("output", |config, value| set(&mut config.output, choice(value))),
    // Its own keys are read afterwards, each with its line.
    (OPENSPEC, |_, _| Ok(())),
    ("require_answers", |config, value| {
        set(&mut config.require_answers, switch(value))
    }),
    ("commit_when_answered", |config, value| {
        set(&mut config.commit_when_answered, switch(value))
    }),
    ("sign_off", |config, value| set(&mut config.sign_off, switch(value))),
    ("commit_subject", |config, value| {
        set(&mut config.commit_subject, subject(value).map(Some))
    }),
    ("allowed_bots", |config, value| {
        set(&mut config.allowed_bots, list(value, text))
    }),
    ("mute", |config, value| set(&mut config.mute, list(value, choice))),
    ("guidance", |config, value| set(&mut config.guidance, text(value))),
];

const OPENSPEC_KEYS: &[Key<OpenSpec>] = &[
    ("version", |openspec, value| {
        set(&mut openspec.version, text(value).and_then(Pin::try_from).map(Some))
    }),
    ("strict", |openspec, value| set(&mut openspec.strict, switch(value))),
];

pub(super) fn apply(file: &File<'_>, config: &mut Config) -> Result<(), Fault> {
    let top = file.yaml()?;
    apply_section(file, None, &top, KEYS, config)?;
    match top.get(OPENSPEC) {
        Some(section) => apply_section(file, Some(OPENSPEC), section, OPENSPEC_KEYS, &mut config.openspec),
        None => Ok(()),
    }
}

fn apply_section<T>(
    file: &File<'_>,
    parent: Option<&str>,
    section: &Value,
    keys: &[Key<T>],
    into: &mut T,
) -> Result<(), Fault> {
    let entries = match section {
        Value::Object(entries) => entries,
        Value::Null => return Ok(()),
        _ => {
            let line = parent.map_or(1, |parent| file.line_of(None, parent));
            return Err(file.fault(line, &message!(Language::EN, "config-needs-keys")));
        }
    };
    for (name, value) in entries {
        apply_key(name, value, keys, into).map_err(|reason| file.fault(file.line_of(parent, name), &reason))?;
    }
    Ok(())
}

fn apply_key<T>(name: &str, value: &Value, keys: &[Key<T>], into: &mut T) -> Reading<()> {
    let key = shorten(name, 60);
    let Some((_, read)) = keys.iter().find(|(known, _)| *known == name) else {
        let known = keys.iter().map(|(known, _)| *known).collect::<Vec<_>>().join(", ");
        return Err(message!(Language::EN, "config-unknown-key", key, known));
    };
    if value.is_null() {
        return Ok(());
    }
    read(into, value).map_err(|reason| message!(Language::EN, "config-bad-value", key, reason))
}

fn subject(value: &Value) -> Reading<String> {
    let given = text(value)?;
    let line = given.trim();
    if !(1..=SUBJECT_CHARS).contains(&line.chars().count()) || line.contains(char::is_control) {
        return Err(message!(Language::EN, "subject-needs-one-line", most = SUBJECT_CHARS));
    }
    Ok(line.to_owned())
}

fn set<T>(field: &mut T, reading: Reading<T>) -> Reading<()> {
    *field = reading?;
    Ok(())
}
