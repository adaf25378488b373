//! `skill install`: an Agent Skill that runs the interview inside the user's coding agent.

use super::locate;
use super::save::save;
use super::style::{clean, say};
use crate::formats::skill::{is_untouched, stamped};
use crate::messages::message;
use crate::spec::language::Language;
use crate::spec::sources::Files;
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::io::ErrorKind;

const SKILL: &str = include_str!("SKILL.md");
/// Claude Code reads the first; Codex and Gemini the second; Copilot and opencode both.
const FOLDERS: [&str; 2] = [".claude/skills", ".agents/skills"];

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write the skill into .claude/skills and .agents/skills at the top of this repository
    Install {
        /// Replace a copy that was changed by hand
        #[arg(long)]
        force: bool,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Wrote,
    UpToDate,
    KeptChanges,
    ReplacedChanges,
}

pub fn run(Command::Install { force }: Command) -> Result<u8> {
    let (top, mut code) = (locate::top()?, 0);
    for folder in FOLDERS {
        let file = top.join(folder).join("spec-refiner/SKILL.md");
        let name = file.to_str().context("this repository's path is not UTF-8")?;
        let (outcome, path) = (install(name, force)?, clean(name));
        say(match outcome {
            Outcome::Wrote => message!(Language::EN, "wrote", path),
            Outcome::UpToDate => message!(Language::EN, "skill-up-to-date", path),
            Outcome::KeptChanges => message!(Language::EN, "skill-kept", path),
            Outcome::ReplacedChanges => message!(Language::EN, "skill-replaced", path),
        });
        code |= u8::from(outcome == Outcome::KeptChanges);
    }
    say(message!(Language::EN, "skill-how"));
    Ok(code)
}

fn install(name: &str, force: bool) -> Result<Outcome> {
    let old = match std::fs::read(name) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        other => Some(other.with_context(|| format!("cannot read {name}"))?),
    };
    let new = stamped(SKILL);
    let outcome = match old.as_deref().map(String::from_utf8_lossy) {
        None => Outcome::Wrote,
        Some(text) if text == new => return Ok(Outcome::UpToDate),
        Some(text) if is_untouched(&text) => Outcome::Wrote,
        Some(_) if force => Outcome::ReplacedChanges,
        Some(_) => return Ok(Outcome::KeptChanges),
    };
    let before: Files = old.map(|bytes| (name.to_owned(), bytes)).into_iter().collect();
    save(&before, &BTreeMap::from([(name.to_owned(), new)]))?;
    Ok(outcome)
}
