//! The kinds of value that a setting has, read as people type them.

use crate::messages::message;
use crate::spec::language::Language;
use serde::de::DeserializeOwned;
use serde_json::Value;

const LANGUAGE_CHARS: usize = 40;

/// A value, or what is wrong with it.
pub(super) type Reading<T> = Result<T, String>;

pub(super) fn text(value: &Value) -> Reading<String> {
    match value {
        Value::String(text) => Ok(text.clone()),
        Value::Number(_) | Value::Bool(_) => Ok(value.to_string()),
        Value::Null => Err(message!(Language::EN, "config-needs-quotes")),
        Value::Array(_) | Value::Object(_) => Err(message!(Language::EN, "config-needs-one-value")),
    }
}

/// Takes all of YAML's spellings of true and false.
pub(super) fn switch(value: &Value) -> Reading<bool> {
    let given = text(value)?;
    match given.trim().to_lowercase().as_str() {
        "true" | "yes" | "y" | "on" => Ok(true),
        "false" | "no" | "n" | "off" => Ok(false),
        _ => Err(message!(Language::EN, "config-needs-switch", given)),
    }
}

pub(super) fn number(value: &Value, most: usize) -> Reading<usize> {
    let given = text(value)?;
    let number = given.trim().trim_end_matches(".0").parse::<usize>().ok();
    number
        .filter(|number| (1..=most).contains(number))
        .ok_or_else(|| message!(Language::EN, "config-needs-number", given, most))
}

pub(super) fn version(value: &Value) -> Reading<()> {
    number(value, 1)
        .map(drop)
        .map_err(|_| message!(Language::EN, "config-unknown-version"))
}

/// One of an enum's names.
pub(super) fn choice<T: DeserializeOwned>(value: &Value) -> Reading<T> {
    let given = text(value)?;
    serde_json::from_value(Value::String(given.trim().to_lowercase())).map_err(|error| {
        // Only serde's message has the names.
        let error = error.to_string();
        let choices = error.rsplit(", expected ").next().unwrap_or_default();
        message!(Language::EN, "config-needs-choice", given, choices)
    })
}

/// A list, or its items in one string.
pub(super) fn list<T>(value: &Value, read: fn(&Value) -> Reading<T>) -> Reading<Vec<T>> {
    match value {
        Value::Array(items) => items.iter().map(read).collect(),
        Value::Object(_) => Err(message!(Language::EN, "config-needs-list")),
        _ => {
            let joined = text(value)?;
            let items = joined.lines().flat_map(|line| line.split(", ")).map(str::trim);
            items
                .filter(|item| !item.is_empty())
                .map(|item| read(&Value::from(item)))
                .collect()
        }
    }
}

/// None follows the spec.
pub(super) fn language(value: &Value) -> Reading<Option<String>> {
    let given = text(value)?;
    let name = given.trim();
    if !(1..=LANGUAGE_CHARS).contains(&name.chars().count()) || name.contains(char::is_control) {
        return Err(message!(Language::EN, "config-needs-language", most = LANGUAGE_CHARS));
    }
    if name.contains(|c: char| matches!(c, 'Ａ'..='Ｚ' | 'ａ'..='ｚ')) {
        return Err(message!(Language::EN, "config-full-width"));
    }
    Ok((name != "auto").then(|| name.to_owned()))
}
