//! What one has to know about a coding agent to use it as a model. Each agent's file fills it in.

use super::process::Printed;
use super::scratch::Scratch;
use crate::model::backend::{Conversation, Failure, Tokens};
use crate::settings::Settings;
use crate::spec::text::re;
use serde_json::Value;
use std::path::{Path, PathBuf};
use tokio::process::Command;

pub struct Driver {
    pub program: &'static str,
    pub title: &'static str,
    /// On npm.
    pub package: &'static str,
    pub how_to_log_in: &'static str,
    /// Whether all its tools can be switched off.
    pub is_sealed: bool,
    /// The vendor's login and provider variables, in the form that `variables` takes.
    pub variables: &'static [&'static str],
    /// Adds the arguments and switches, and writes the files that they name.
    pub prepare: fn(&mut Command, &Call<'_>) -> Result<(), Trouble>,
    pub answer: fn(&Report) -> Result<String, Trouble>,
    pub tokens: fn(&Report, &Scratch) -> Tokens,
}

pub struct Call<'a> {
    pub conversation: &'a Conversation<'a>,
    pub settings: &'a Settings,
    pub scratch: &'a Scratch,
}

impl Call<'_> {
    /// Where the user's copy of the program keeps its state: the folder in `variable`, else `usual` in their home.
    pub fn own_folder(&self, variable: &str, usual: &str) -> Option<PathBuf> {
        let in_home = || self.settings.raw("HOME").map(|home| Path::new(home).join(usual));
        self.settings.raw(variable).map(PathBuf::from).or_else(in_home)
    }
}

/// Why there is no answer. The words are the program's own, and may hold secrets.
pub enum Trouble {
    LoggedOut,
    PlanUsedUp(String),
    Said(String),
    Known(Failure),
}

impl From<std::io::Error> for Trouble {
    fn from(error: std::io::Error) -> Self {
        Self::Said(format!("its temporary folder could not be set up ({error})"))
    }
}

/// What a program printed, with its JSON lines read.
pub struct Report {
    events: Vec<Value>,
    printed: Printed,
}

impl Report {
    pub fn read(printed: Printed) -> Self {
        let mut events = Vec::new();
        for line in printed.stdout.lines() {
            match serde_json::from_str::<Value>(line) {
                Ok(Value::Array(several)) => events.extend(several),
                Ok(event) => events.push(event),
                Err(_) => {}
            }
        }
        Self { events, printed }
    }

    pub fn has_succeeded(&self) -> bool {
        self.printed.status.success()
    }

    /// The events of one type, the latest first.
    pub fn latest(&self, kind: &'static str) -> impl Iterator<Item = &Value> {
        self.events.iter().rev().filter(move |event| event["type"] == kind)
    }

    /// What a program says when it fails before its first event, without the warnings that come first.
    pub fn last_words(&self) -> String {
        let Printed { status, stdout, stderr } = &self.printed;
        let from_error = re!(r"(?ims)^error\b.*")
            .find(stderr)
            .map_or(stderr.as_str(), |found| found.as_str());
        let plain_output = if self.events.is_empty() { stdout.as_str() } else { "" };
        let words = [from_error, plain_output]
            .into_iter()
            .find(|words| !words.trim().is_empty());
        words.map_or_else(|| format!("it gave no answer ({status})"), str::to_owned)
    }
}

/// The user's variables that `names` lists. A name that ends in `*` stands for all that start so.
pub fn variables(settings: &Settings, names: &[&str]) -> Vec<(String, String)> {
    let is_listed = |name: &str| {
        names.iter().any(|listed| {
            listed
                .strip_suffix('*')
                .map_or(name == *listed, |start| name.starts_with(start))
        })
    };
    let set = settings
        .all()
        .filter(|(name, value)| is_listed(name) && !value.is_empty());
    set.map(|(name, value)| (name.clone(), value.clone())).collect()
}
