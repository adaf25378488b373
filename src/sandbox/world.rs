//! Everything that the sandbox knows.

pub use super::names::BOT;
pub use super::records::{CheckRun, Comment, Kind};
pub use super::refusal::Answer;

use super::call::Call;
use super::git::Git;
use super::hooks::Outbox;
use super::records::Pull;
use super::refusal::{Refusal, refuse};
use super::token::Token;
use jiff::{SignedDuration, Timestamp};
use serde_json::Value;
use std::collections::{BTreeMap, HashMap};
use std::time::{Duration, Instant};

// The world holds faults, and a fault may change the world, so the two are defined together.
pub enum Effect {
    /// Answers with this status and these headers, and does nothing.
    Refuse(u16, Vec<(&'static str, String)>),
    /// Does the work, then answers 502.
    LoseAnswer,
    Delay(Duration),
    /// Changes the world just before the call.
    Before(Box<dyn FnMut(&mut World) + Send>),
}

pub struct Fault {
    /// Part of a call's label.
    pub on: String,
    /// How many such calls pass first.
    pub after: usize,
    pub times: usize,
    pub effect: Effect,
}

pub struct World {
    pub web: String,
    pub enterprise: bool,
    /// The App as its manifest made it.
    pub manifest: Value,
    pub manifest_code: Option<String>,
    /// None until the App is installed, and after it is removed.
    pub installed: Option<Timestamp>,
    pub is_suspended: bool,
    pub tokens: HashMap<String, Token>,
    /// `admin`, `write` or `read` by login. Anyone else has `read`.
    pub access: BTreeMap<String, &'static str>,
    pub protected: Vec<String>,
    /// While set, a pull request's head does not follow its branch.
    pub is_lagging: bool,
    pub git: Git,
    pub pulls: Vec<Pull>,
    pub comments: Vec<Comment>,
    pub checks: Vec<CheckRun>,
    pub outbox: Outbox,
    pub faults: Vec<Fault>,
    pub latency: Duration,
    pub calls: Vec<Call>,
    /// When content was created, for the limit of 80 a minute.
    pub created: Vec<Instant>,
    pub now: Timestamp,
    last_id: u64,
}

impl World {
    pub fn new(web: String, enterprise: bool) -> anyhow::Result<Self> {
        let now = Timestamp::from_second(Timestamp::now().as_second())?;
        Ok(Self {
            web,
            enterprise,
            manifest: serde_saphyr::from_str(include_str!("../../app-manifest.yml"))?,
            manifest_code: None,
            installed: Some(now),
            is_suspended: false,
            tokens: HashMap::new(),
            access: BTreeMap::new(),
            protected: Vec::new(),
            is_lagging: false,
            git: Git::new()?,
            pulls: Vec::new(),
            comments: Vec::new(),
            checks: Vec::new(),
            outbox: Outbox::default(),
            faults: Vec::new(),
            latency: Duration::ZERO,
            calls: Vec::new(),
            created: Vec::new(),
            now,
            last_id: 5_000_000_000,
        })
    }

    pub fn api(&self) -> String {
        format!("{}{}", self.web, if self.enterprise { "/api/v3" } else { "" })
    }

    /// Ids are beyond 32 bits, as GitHub's now are.
    pub fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    /// A second passes with each thing that a person does.
    pub fn tick(&mut self) {
        self.now += SignedDuration::from_secs(1);
    }

    pub fn pull(&self, number: u64) -> Answer<&Pull> {
        self.pulls
            .iter()
            .find(|pull| pull.number == number)
            .ok_or(Refusal(404, "Not Found".into()))
    }

    pub fn pull_mut(&mut self, number: u64) -> Answer<&mut Pull> {
        self.pulls
            .iter_mut()
            .find(|pull| pull.number == number)
            .ok_or(Refusal(404, "Not Found".into()))
    }

    pub fn comment(&self, id: u64) -> Answer<&Comment> {
        self.comments
            .iter()
            .find(|comment| comment.id == id)
            .ok_or(Refusal(404, "Not Found".into()))
    }

    pub fn comment_mut(&mut self, id: u64) -> Answer<&mut Comment> {
        self.comments
            .iter_mut()
            .find(|comment| comment.id == id)
            .ok_or(Refusal(404, "Not Found".into()))
    }

    pub fn comments_on(&self, number: u64, kind: Kind) -> impl Iterator<Item = &Comment> {
        self.comments
            .iter()
            .filter(move |comment| comment.pull == number && comment.kind == kind)
    }

    /// The first comment of each thread.
    pub fn threads(&self, number: u64) -> impl Iterator<Item = &Comment> {
        self.comments_on(number, Kind::Thread)
            .filter(|comment| comment.root.is_none())
    }

    /// Counts one piece of content against the limit of 80 a minute.
    pub fn count_content(&mut self) -> Answer<()> {
        self.created.retain(|time| time.elapsed() < Duration::from_secs(60));
        if self.created.len() >= 80 {
            return refuse(403, "You have exceeded a secondary rate limit");
        }
        self.created.push(Instant::now());
        Ok(())
    }
}
