//! A terminal interview, saved after every reply so that an interruption loses nothing.

use crate::gaps::question::Question;
use crate::interview::answer::Credit;
use crate::interview::exchange::{Closed, Exchange, Reply};
use crate::interview::reply::Verdict;
use crate::settings::Settings;
use crate::spec::layout::Target;
use crate::spec::text::digest;
use crate::store::create_private_folder;
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    entries: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    question: Question,
    round: usize,
    closed: bool,
    replies: Vec<(String, Verdict)>,
}

pub struct Journal {
    file: PathBuf,
    pub history: Vec<Exchange>,
}

impl Journal {
    pub fn open(settings: &Settings, target: &Target) -> Result<Self> {
        let folder = settings.data_dir().join("interviews");
        create_private_folder(&folder)?;
        let name = digest([std::path::absolute(target.path())?.as_os_str().as_encoded_bytes()]);
        let file = folder.join(format!("{name}.json"));
        let Ok(bytes) = std::fs::read(&file) else {
            return Ok(Self {
                file,
                history: Vec::new(),
            });
        };
        let saved: Saved = serde_json::from_slice(&bytes)
            .with_context(|| format!("{} is damaged; move it away to start afresh", file.display()))?;
        ensure!(
            saved.version == VERSION,
            "{} was saved by a later release",
            file.display()
        );
        let restore = |entry: Entry| Exchange {
            replies: entry
                .replies
                .into_iter()
                .map(|(text, verdict)| Reply {
                    credit: Credit::default(),
                    text,
                    verdict,
                })
                .collect(),
            closed: entry.closed.then_some(Closed::Resolved),
            ..Exchange::new(entry.question, entry.round)
        };
        Ok(Self {
            file,
            history: saved.entries.into_iter().map(restore).collect(),
        })
    }

    pub fn save(&self) -> Result<()> {
        let entry = |exchange: &Exchange| Entry {
            question: exchange.question.clone(),
            round: exchange.round,
            closed: exchange.closed.is_some(),
            replies: exchange
                .replies
                .iter()
                .map(|reply| (reply.text.clone(), reply.verdict.clone()))
                .collect(),
        };
        let staged = self.file.with_extension("new");
        std::fs::write(
            &staged,
            serde_json::to_vec(&Saved {
                version: VERSION,
                entries: self.history.iter().map(entry).collect(),
            })?,
        )?;
        std::fs::rename(staged, &self.file).with_context(|| format!("cannot save {}", self.file.display()))
    }

    /// Ends the interview, once its answers are in the spec.
    pub fn discard(&self) {
        let _ = std::fs::remove_file(&self.file);
    }
}
