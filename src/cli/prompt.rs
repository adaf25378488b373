//! Lines typed by the user.

use super::output::Format;
use rustyline::DefaultEditor;
use rustyline::config::{Behavior, Config};
use rustyline::error::ReadlineError;
use std::io::IsTerminal;

#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

/// Whether a command may put a question that nobody asked it to put.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Asking {
    Allowed,
    Never,
}

impl Asking {
    /// Only a person at a terminal is asked, never a script.
    pub fn with(format: Format) -> Self {
        if format == Format::Text && std::io::stdin().is_terminal() && std::io::stderr().is_terminal() {
            Self::Allowed
        } else {
            Self::Never
        }
    }
}

pub struct Prompt(DefaultEditor);

impl Prompt {
    pub fn new() -> anyhow::Result<Self> {
        let behavior = if std::io::stdin().is_terminal() {
            Behavior::PreferTerm
        } else {
            Behavior::Stdio
        };
        Ok(Self(DefaultEditor::with_config(
            Config::builder().behavior(behavior).auto_add_history(true).build(),
        )?))
    }

    /// One line; none at the end of input.
    pub fn ask(&mut self, prompt: &str) -> anyhow::Result<Option<String>> {
        match tokio::task::block_in_place(|| self.0.readline(&format!("{prompt} "))) {
            Ok(line) => Ok(Some(line.trim().to_owned())),
            Err(ReadlineError::Eof) => Ok(None),
            Err(ReadlineError::Interrupted) => Err(Interrupted.into()),
            Err(error) => Err(error.into()),
        }
    }

    /// Only a typed yes counts.
    pub fn confirm(&mut self, question: &str) -> anyhow::Result<bool> {
        let reply = self.ask(&format!("{question} [y/N]"))?.unwrap_or_default();
        Ok(matches!(reply.to_lowercase().as_str(), "y" | "yes" | "是"))
    }
}
