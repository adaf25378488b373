//! One pass over a pull request, and the order of its steps. Each step has a file of its own.

use super::Bot;
use super::look::Look;
use super::state::ledger::Ledger;
use super::state::marker::Marker;
use super::state::trailers;
use crate::clock::today;
use crate::engine::Engine;
use crate::github::pull::Pull;
use crate::github::{Error, Repo, Result};
use crate::interview::exchange::Exchange;
use crate::model::Session;
use crate::spec::document::Document;

#[derive(Debug, PartialEq, Eq)]
pub enum Next {
    /// Questions or a commit were written, so what was observed is out of date.
    LookAgain,
    Rest,
}

/// What one pass hands to the next.
#[derive(Default)]
pub struct Memory {
    pub ledger: Ledger,
    /// The ids of the questions that were posted.
    pub posted: Vec<String>,
    /// The head that was committed on.
    pub parent: Option<String>,
    /// The `decide` that was reported on.
    pub reported: Option<u64>,
    pub rerun: bool,
    pub woken_at: i64,
}

impl Memory {
    /// Allows for GitHub's lag behind a push, and reads what our commits say.
    pub fn catch_up(&mut self, pull: &mut Pull) -> Result<()> {
        if self.parent.as_ref() == Some(&pull.head) {
            (pull.head, pull.check) = (self.ledger.commit.clone(), None);
        }
        if pull.head == pull.listed_head {
            self.ledger
                .written
                .extend(pull.commits.iter().flat_map(|(_, message)| trailers::records(message)));
        } else if pull.head != self.ledger.commit {
            return Err(Error::Passing(
                "the pull request has not caught up with its branch".into(),
            ));
        }
        Ok(())
    }
}

pub struct Pass<'a> {
    pub bot: &'a Bot,
    pub repo: &'a Repo,
    pub look: &'a Look,
    pub session: Option<&'a Session<'a>>,
    pub memory: &'a mut Memory,
    /// One for each of `look.asked`.
    pub exchanges: Vec<Exchange>,
}

impl<'a> Pass<'a> {
    pub fn new(
        bot: &'a Bot,
        repo: &'a Repo,
        look: &'a Look,
        session: Option<&'a Session<'a>>,
        memory: &'a mut Memory,
    ) -> Self {
        Self {
            bot,
            repo,
            look,
            session,
            memory,
            exchanges: Vec::new(),
        }
    }

    pub async fn run(mut self) -> Result<Next> {
        self.hear().await;
        self.tend().await?;
        let wrote =
            self.decide().await? || self.obey().await? || self.ask().await? || self.commit_if_complete().await?;
        self.count_usage();
        if wrote {
            return Ok(Next::LookAgain);
        }
        // A comment that has to wait, or is refused, does not hold up the check.
        let told = async {
            self.post_status().await?;
            self.acknowledge_commands().await
        }
        .await;
        self.post_check().await.and(told).map(|()| Next::Rest)
    }

    fn count_usage(&mut self) {
        let Some(session) = self.session else { return };
        let (ledger, usage) = (&mut self.memory.ledger, session.usage());
        ledger.usage += usage;
        if usage.calls > 0 {
            ledger.today = (
                today(),
                usage.calls + if ledger.today.0 == today() { ledger.today.1 } else { 0 },
            );
        }
        if usage.calls > 0 || session.failure().is_some() {
            ledger.model_failure = session.failure().map(|failure| failure.to_string()).unwrap_or_default();
        }
    }

    pub fn engine<'f>(&self, spec: usize, facts: &'f [Document]) -> Engine<'f>
    where
        'a: 'f,
    {
        let cache = Some((&self.bot.store, self.repo.client.installation)).filter(|_| !self.memory.rerun);
        Engine {
            package: &self.look.specs[spec].package,
            config: &self.look.config,
            facts,
            model: self.session,
            validator: &self.bot.validator,
            cache,
        }
    }

    pub fn history(&self, spec: usize) -> Vec<Exchange> {
        self.look
            .asked
            .iter()
            .zip(&self.exchanges)
            .filter(|(asked, _)| asked.spec == spec)
            .map(|(_, exchange)| exchange.clone())
            .collect()
    }

    /// Says `text` in the conversation unless `key` was said before, and returns the comment's URL.
    pub async fn say_once(&self, key: &str, text: &str) -> Result<String> {
        match self.look.note(key) {
            Some(said) => Ok(said.url.clone()),
            None => {
                self.repo
                    .comment(self.look.pull.number, &Marker::Note(key.to_owned()).before(text))
                    .await
            }
        }
    }
}
