//! Plays the author's side of a pull request in the sandbox, and shows what the service does.

use super::sample;
use crate::cli::prompt::Prompt;
use crate::cli::style::{self, clean, say, waiting, wrap};
use crate::interview::reply::phrases;
use crate::sandbox::Sandbox;
use crate::sandbox::people::{Opening, file};
use crate::sandbox::world::{Answer, BOT, Comment, Kind};
use crate::spec::layout;
use crate::spec::sources::Files;
use crate::spec::text::re;
use crate::store::Store;
use anyhow::{Result, anyhow, bail};
use console::style;
use std::time::{Duration, Instant};

const AUTHOR: &str = "mona";

pub struct Stage {
    sandbox: Sandbox,
    store: Store,
    /// The id of the last comment that was shown.
    shown: u64,
}

fn played<T>(answer: Answer<T>) -> Result<T> {
    answer.map_err(|refusal| anyhow!("the sandbox refused: {}", refusal.1))
}

impl Stage {
    pub fn new(sandbox: Sandbox, store: Store) -> Self {
        sandbox.world().access.insert(AUTHOR.into(), "write");
        Self {
            sandbox,
            store,
            shown: 0,
        }
    }

    pub async fn play(&mut self, base: &Files, own: &Files, prompt: Option<&mut Prompt>) -> Result<u8> {
        let edits = |files: &Files| files.iter().map(|(path, bytes)| file(path, bytes)).collect::<Vec<_>>();
        played(self.sandbox.world().commit_to_main(&edits(base)))?;
        heading(&format!("{AUTHOR} opens a pull request"));
        own.keys().for_each(|path| say(format!("  {}", clean(path))));
        let number = played(self.sandbox.world().open_pull(AUTHOR, &edits(own), Opening::default()))?;
        self.settle().await?;
        let opened = played(self.sandbox.world().tip(number))?;
        self.command_or_reply(number, None, if prompt.is_some() { "/refine" } else { "" })
            .await?;
        self.answer_questions(number, prompt).await?;
        heading(&format!("{AUTHOR} comments /refine done"));
        self.command_or_reply(number, None, "/refine done").await?;
        self.show_result(number, opened)
    }

    /// The user answers until the questions run out or they finish. The sample author answers one round.
    async fn answer_questions(&mut self, number: u64, mut prompt: Option<&mut Prompt>) -> Result<()> {
        loop {
            let asked = self.news(number);
            for comment in &asked {
                show_question(comment);
                let Some(reply) = next_reply(comment, prompt.as_deref_mut())? else {
                    return Ok(());
                };
                self.send_reply(number, comment, &reply).await?;
            }
            if asked.is_empty() || prompt.is_none() {
                return Ok(());
            }
        }
    }

    async fn send_reply(&self, number: u64, comment: &Comment, reply: &str) -> Result<()> {
        say(format!(
            "  {} {}",
            style(format!("{AUTHOR} replies:")).yellow(),
            clean(reply)
        ));
        let text = if reply.is_empty() { "/refine skip" } else { reply };
        self.command_or_reply(number, Some(comment.root.unwrap_or(comment.id)), text)
            .await
    }

    /// Says `text`, if there is any, and waits for the service.
    async fn command_or_reply(&self, number: u64, root: Option<u64>, text: &str) -> Result<()> {
        match root {
            _ if text.is_empty() => return Ok(()),
            Some(root) => played(self.sandbox.world().reply(root, AUTHOR, text))?,
            None => played(self.sandbox.world().say(number, AUTHOR, text))?,
        };
        self.settle().await
    }

    async fn settle(&self) -> Result<()> {
        let (started, is_quiet) = (Instant::now(), || self.sandbox.world().outbox.is_empty());
        let wait = async {
            while !(is_quiet() && self.store.backlog().await?.depth == 0 && is_quiet()) {
                if started.elapsed() > Duration::from_secs(1200) {
                    bail!("the service did not finish within 20 minutes");
                }
                tokio::time::sleep(Duration::from_millis(30)).await;
            }
            self.store
                .dead_jobs()
                .await?
                .first()
                .map_or(Ok(()), |job| Err(anyhow!("the service gave up: {job}")))
        };
        waiting("spec-refiner is working (the first run installs OpenSpec)", wait).await
    }

    /// The bot's questions and follow-ups that have not been shown.
    fn news(&mut self, number: u64) -> Vec<Comment> {
        let new: Vec<Comment> = self
            .sandbox
            .world()
            .comments_on(number, Kind::Thread)
            .filter(|one| one.author == BOT && one.id > self.shown)
            .cloned()
            .collect();
        self.shown = new.last().map_or(self.shown, |last| last.id);
        new
    }

    fn show_result(&self, number: u64, opened: git2::Oid) -> Result<u8> {
        let world = self.sandbox.world();
        let head = played(world.tip(number))?;
        if head != opened {
            heading(&format!("spec-refiner commits {head:.7}"));
            say(wrap(
                "  ",
                world
                    .git
                    .repository
                    .find_commit(head)?
                    .message()?
                    .split("\n\nSpec-Refiner")
                    .next()
                    .unwrap_or_default(),
            ));
            for change in world.git.changes(opened, head)? {
                say(format!(
                    "\n{}\n{}",
                    style(clean(&change.path)).bold(),
                    style::diff(&change.patch.unwrap_or_default())
                ));
            }
        }
        for comment in world
            .comments_on(number, Kind::Conversation)
            .filter(|comment| comment.author == BOT)
        {
            heading("The status comment");
            say(rendered(comment.body.split("<details>").next().unwrap_or_default()));
        }
        let Some(check) = world.checks.iter().rfind(|check| check.head == head.to_string()) else {
            bail!("no check was posted")
        };
        let is_green = check.conclusion.as_deref() == Some("success");
        heading(&format!(
            "The check on {head:.7}: {}",
            check.conclusion.as_deref().unwrap_or_default()
        ));
        say(rendered(&check.summary));
        Ok(u8::from(!is_green))
    }
}

fn show_question(comment: &Comment) {
    heading(&comment.line.map_or("spec-refiner".into(), |line| {
        format!("spec-refiner asks on {}, line {line}", layout::file_name(&comment.path))
    }));
    say(rendered(&comment.body));
}

/// None when the user finishes.
fn next_reply(comment: &Comment, prompt: Option<&mut Prompt>) -> Result<Option<String>> {
    let Some(prompt) = prompt else {
        return Ok(Some(sample::reply_to(&comment.body).to_owned()));
    };
    let typed = prompt.ask("Your reply (Enter skips, `done` finishes):")?;
    Ok(typed.filter(|text| !phrases::is_finish(text)))
}

fn heading(text: &str) {
    say(format!("\n{}", style(format!("▸ {}", clean(text))).cyan().bold()));
}

/// A comment's Markdown as a terminal can show it.
fn rendered(body: &str) -> String {
    let line = |line: &str| {
        let text = re!(r"\[((?:\\.|[^\]\\])*)\]\([^)]*\)").replace_all(line, "$1");
        let text = re!(r"\\(.)|\*+").replace_all(&text, "$1");
        let wrapped = text
            .strip_prefix("- ")
            .map_or_else(|| wrap("  ", &text), |item| wrap("  - ", item));
        if line.starts_with("**") && line.ends_with("**") {
            style(wrapped).bold().to_string()
        } else {
            wrapped
        }
    };
    body.lines()
        .filter(|line| !line.is_empty() && !line.starts_with(['<', '#']) && !line.starts_with("Reply "))
        .map(line)
        .collect::<Vec<_>>()
        .join("\n")
}
