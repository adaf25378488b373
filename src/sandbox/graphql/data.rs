//! The values that fields resolve to.

use crate::sandbox::refusal::{Answer, refuse};
use git2::Oid;
use serde_json::{Value, json};

/// A value that a selection is applied to.
#[derive(Clone)]
pub enum Data {
    Scalar(Value),
    List(Vec<Data>),
    /// An object whose fields are all known, with its type.
    Plain(&'static str, Vec<(&'static str, Data)>),
    Query,
    Repository,
    Pull(u64),
    Thread(u64),
    /// A commit, tree or blob.
    Git(Oid),
    Entry {
        name: String,
        mode: i32,
        id: Oid,
    },
    CheckSuite(Oid),
}

pub fn scalar(value: impl serde::Serialize) -> Data {
    Data::Scalar(json!(value))
}

pub fn unknown(name: &str) -> Answer<Data> {
    refuse(400, &format!("Field '{name}' is not in the sandbox"))
}

/// One page of `items`. GitHub wants `first` or `last`, of at most 100.
pub fn connection(items: Vec<Data>, arguments: &Value) -> Answer<Data> {
    let Some(size @ 1..=100) = arguments["first"].as_u64().or(arguments["last"].as_u64()) else {
        return refuse(400, "`first` or `last` must be from 1 to 100");
    };
    let after = arguments["after"]
        .as_str()
        .and_then(|cursor| cursor.parse().ok())
        .unwrap_or(0);
    let start = if arguments["last"].is_null() {
        after
    } else {
        items.len().saturating_sub(size as usize)
    };
    let end = items.len().min(start + size as usize);
    let page = Data::Plain(
        "PageInfo",
        vec![
            ("hasNextPage", scalar(end < items.len())),
            ("endCursor", scalar(end.to_string())),
        ],
    );
    Ok(Data::Plain(
        "Connection",
        vec![
            ("pageInfo", page),
            ("nodes", Data::List(items.into_iter().take(end).skip(start).collect())),
        ],
    ))
}
