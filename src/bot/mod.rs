//! Reconciles a pull request: observe, decide, write what is missing. Running it twice changes nothing.

mod ask;
mod check;
mod commit;
mod decide;
pub mod failure;
mod hear;
mod look;
mod obey;
mod pass;
mod plan;
mod specs;
pub mod state;
mod status;
mod tend;
pub mod text;

use crate::clock::today;
use crate::github::webhook::Subject;
use crate::github::{Error, Repo, Result};
use crate::model::{Model, Session};
use crate::openspec::Validator;
use crate::settings::Settings;
use crate::store::Store;
use look::Look;
use pass::{Memory, Next, Pass};
use state::command::Command;
use state::marker::Marker;

/// Each round of questions and each commit takes a pass of its own.
const MOST_PASSES: usize = 12;

pub struct Bot {
    pub store: Store,
    pub validator: Validator,
    pub model: Option<Model>,
}

impl Bot {
    pub fn new(settings: &Settings, store: Store) -> anyhow::Result<Self> {
        Ok(Self {
            store,
            validator: Validator::new(settings),
            model: Model::from_settings(settings)?,
        })
    }

    /// With `rerun`, the check is run and posted afresh. `woken_at` is when the work arrived.
    pub async fn handle(&self, repo: &Repo, subject: &Subject, rerun: bool, woken_at: i64) -> Result<()> {
        let numbers = match subject {
            Subject::MergeGroup { base, head } => return check::merge_group(self, repo, base, head).await,
            Subject::Pull(number) => vec![*number],
            Subject::Commit(commit) => repo.pulls_at(commit).await?,
        };
        for number in numbers {
            self.reconcile(
                repo,
                number,
                Memory {
                    rerun,
                    woken_at,
                    ..Memory::default()
                },
            )
            .await?;
        }
        Ok(())
    }

    async fn reconcile(&self, repo: &Repo, number: u64, mut memory: Memory) -> Result<()> {
        for round in 0..MOST_PASSES {
            let mut pull = repo.pull(number).await?;
            if !pull.is_open {
                return Ok(());
            }
            if let Some(Marker::Status(ledger)) =
                look::statuses(&pull).next().and_then(Marker::of).filter(|_| round == 0)
            {
                memory.ledger = *ledger;
            }
            memory.catch_up(&mut pull)?;
            let look = Look::take(repo, pull).await?;
            if !memory
                .posted
                .iter()
                .all(|id| look.asked.iter().any(|asked| asked.posed.question.id == *id))
            {
                return Err(Error::Passing(
                    "GitHub does not list the questions that were just posted".into(),
                ));
            }
            let session = self.session(repo, &look, &mut memory).await?;
            if Pass::new(self, repo, &look, session.as_ref(), &mut memory)
                .run()
                .await?
                == Next::Rest
            {
                return Ok(());
            }
        }
        Err(Error::Passing("the branch kept moving while I worked".into()))
    }

    /// The model, unless the author is an outsider and no writer has asked for it.
    async fn session<'a>(&'a self, repo: &Repo, look: &Look, memory: &mut Memory) -> Result<Option<Session<'a>>> {
        let Some(model) = self.model.as_ref().filter(|_| !look.specs.is_empty()) else {
            return Ok(None);
        };
        let mut invitations = look
            .instructions
            .iter()
            .filter(|one| look.starts(one).is_some() || matches!(one.command, Command::Decide(_)));
        if !invitations.any(|one| look.is_trusted(&one.comment.author))
            && !look.has_write_access(repo, &look.pull.author, 0).await?
        {
            return Ok(None);
        }
        let used = if memory.ledger.today.0 == today() {
            memory.ledger.today.1
        } else {
            0
        };
        Ok(Some(Session::new(
            model,
            &self.store,
            repo.client.installation,
            model.calls_per_pull.saturating_sub(used),
        )))
    }
}
