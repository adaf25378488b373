//! Makes passes over a pull request until one writes nothing new. Running it twice changes nothing.

use super::change::Change;
use super::command::Command;
use super::early::EarlyRun;
use super::error::{Error, Result};
use super::lag::{allow_for_lag, confirm_shown};
use super::snapshot::{ModelUse, PullSnapshot};
use super::tools::Tools;
use super::{merge_group, notes, pass, usage};
use crate::clock::today;
use crate::github::Repo;
use crate::github::webhook::Subject;
use crate::model::{Failure, Lane, Model, Session};
use crate::openspec::Validator;
use crate::repository::{AtCommit, PullHead, Snapshots};
use crate::settings::Settings;
use crate::store::Store;

/// Each round of questions and each commit takes a pass of its own.
const MOST_PASSES: usize = 12;

pub struct Bot {
    pub store: Store,
    pub validator: Validator,
    pub model: Option<Model>,
    pub lane: Lane,
    pub snapshots: Snapshots,
}

/// Why and since when there is work.
#[derive(Debug, Clone, Copy)]
pub struct Occasion {
    pub woken_at: i64,
    /// Someone pressed "Re-run", so the check is run and posted afresh.
    pub is_rerun: bool,
}

impl Bot {
    pub fn new(settings: &Settings, store: Store) -> anyhow::Result<Self> {
        Ok(Self {
            store,
            validator: Validator::new(settings),
            model: Model::for_pull_requests(settings)?,
            lane: Lane::default(),
            snapshots: Snapshots::new(settings)?,
        })
    }

    pub async fn handle(&self, repo: &Repo, subject: &Subject, occasion: Occasion) -> Result<()> {
        let numbers = match subject {
            Subject::MergeGroup { base, head } => {
                let early = EarlyRun::default();
                let tools = self.tools(repo, AtCommit::new(repo, head), occasion, &early);
                return merge_group::check(&tools, base, head).await;
            }
            Subject::Pull(number) => vec![*number],
            Subject::Commit(commit) => repo.pulls_at(commit).await?,
        };
        for number in numbers {
            self.reconcile(repo, number, occasion).await?;
        }
        Ok(())
    }

    async fn reconcile(&self, repo: &Repo, number: u64, occasion: Occasion) -> Result<()> {
        let (mut carried, mut changes) = (None, Vec::new());
        let (early, mut failure) = (EarlyRun::default(), None);
        while changes.len() < MOST_PASSES {
            let mut pull = repo.pull(number).await?;
            let mut ledger = carried.take().unwrap_or_else(|| notes::ledger(&pull));
            let caught_up = allow_for_lag(&mut pull, &mut ledger, &changes);
            early.follow(repo, &pull).await?;
            if !pull.is_open {
                return Ok(());
            }
            caught_up?;
            if occasion.is_rerun {
                pull.check = None;
            }
            let mut snapshot = PullSnapshot::take(repo, pull, ledger).await?;
            confirm_shown(&snapshot, &changes)?;
            snapshot.model = self.model_use(repo, &snapshot).await?;
            if matches!(snapshot.model, ModelUse::Named(_)) {
                usage::restore(&self.store, repo, number, &mut snapshot.ledger).await;
            }

            let tools = Tools {
                model: self.session(repo, &snapshot, failure.take()),
                earlier: &changes,
                ..self.tools(repo, self.files_at_head(repo, &snapshot), occasion, &early)
            };
            let change = pass::run(&tools, &mut snapshot).await?;
            let failed = tools.model.as_ref().and_then(Session::failure).cloned();
            drop(tools);
            match change {
                None => return Ok(()),
                // Each such pass has made a call, so the daily cap bounds them.
                Some(Change::Overtaken) => failure = failed,
                Some(change) => changes.push(change),
            }
            carried = Some(snapshot.ledger);
        }
        Err(Error::Lagging("the branch kept moving while I worked"))
    }

    fn files_at_head<'a>(&'a self, repo: &'a Repo, snapshot: &PullSnapshot) -> AtCommit<'a> {
        let paths = snapshot.files.iter().map(|file| file.filename.clone());
        let is_spec = |path: &str| snapshot.specs.iter().any(|spec| spec.package.target.holds(path));
        AtCommit::new(repo, &snapshot.pull.head).at_head_of(PullHead {
            number: snapshot.pull.number,
            changed: paths.filter(|path| !is_spec(path)).collect(),
            snapshots: &self.snapshots,
        })
    }

    fn tools<'a>(&'a self, repo: &'a Repo, files: AtCommit<'a>, occasion: Occasion, early: &'a EarlyRun) -> Tools<'a> {
        let cache = Some(self.store.cache(repo.client.installation)).filter(|_| !occasion.is_rerun);
        Tools {
            repo,
            files,
            model: None,
            validator: &self.validator,
            cache,
            store: &self.store,
            woken_at: occasion.woken_at,
            earlier: &[],
            early,
        }
    }

    /// On an outsider's pull request, the model waits until a writer asks for it.
    async fn model_use(&self, repo: &Repo, snapshot: &PullSnapshot) -> Result<ModelUse> {
        let Some(model) = self.model.as_ref().filter(|_| !snapshot.specs.is_empty()) else {
            return Ok(ModelUse::None);
        };
        let is_invited = snapshot.instructions.iter().any(|one| {
            let invites = !snapshot.started_by(one).is_empty() || matches!(one.command, Command::Decide(_));
            invites && snapshot.access.is_trusted(&one.comment.author)
        });
        if is_invited || snapshot.access.can_push(repo, &snapshot.pull.author, None).await? {
            Ok(ModelUse::Named(model.name.clone()))
        } else {
            Ok(ModelUse::AwaitsAWriter)
        }
    }

    fn session<'a>(&'a self, repo: &Repo, snapshot: &PullSnapshot, failure: Option<Failure>) -> Option<Session<'a>> {
        let model = self
            .model
            .as_ref()
            .filter(|_| matches!(snapshot.model, ModelUse::Named(_)))?;
        let allowed = model.calls_per_pull.saturating_sub(snapshot.ledger.today.on(&today()));
        let installation = repo.client.installation;
        let session = Session::new(model, self.store.cache(installation), Some(allowed));
        Some(session.in_lane(&self.lane, installation).after(failure))
    }
}
