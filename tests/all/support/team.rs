//! A repository with the App installed. `mona` and `hubot` have write access; anyone else is a stranger.

use super::{Edit, Pull, RUNTIME, Service, eventually, postgres};
use crate::sandbox::Sandbox;
use crate::sandbox::faults::{Call, Effect, Fault};
use crate::sandbox::hooks::SECRET;
use crate::sandbox::people::Opening;
use crate::sandbox::world::World;
use std::cell::{Ref, RefCell};
use std::sync::MutexGuard;

pub struct Team {
    pub services: RefCell<Vec<Service>>,
    pub variables: RefCell<Vec<(&'static str, String)>>,
    pub sandbox: Sandbox,
    pub folder: tempfile::TempDir,
}

impl Team {
    /// A team whose service is not running yet.
    pub fn offline(enterprise: bool) -> Self {
        let sandbox = RUNTIME.block_on(Sandbox::start(enterprise)).unwrap();
        sandbox
            .world()
            .access
            .extend([("mona".into(), "write"), ("hubot".into(), "admin")]);
        let variables = sandbox
            .variables()
            .into_iter()
            .chain(postgres().map(|url| ("DATABASE_URL", url)))
            .collect();
        Self {
            services: RefCell::default(),
            variables: RefCell::new(variables),
            sandbox,
            folder: tempfile::tempdir().unwrap(),
        }
    }

    pub fn new() -> Self {
        Self::with(&[])
    }

    pub fn with(variables: &[(&'static str, &str)]) -> Self {
        let team = Self::offline(false);
        variables.iter().for_each(|(name, value)| team.set(name, value));
        team.start();
        team
    }

    pub fn configured(settings: &str) -> Self {
        let team = Self::new();
        team.on_main(&[super::settings(settings)]);
        team
    }

    pub fn set(&self, name: &'static str, value: &str) {
        self.variables.borrow_mut().push((name, value.to_owned()));
    }

    /// Starts a replica without waiting for its first sweep.
    pub fn launch(&self) {
        let service = Service::start(self.folder.path(), &self.variables.borrow());
        self.services.borrow_mut().push(service);
        self.world().outbox.urls = self
            .services
            .borrow()
            .iter()
            .map(|service| format!("{}/webhook", service.url))
            .collect();
    }

    pub fn start(&self) {
        self.launch();
        self.await_sweeps(1);
    }

    /// Waits until the newest replica has swept `more` times from now, or from its start.
    pub fn await_sweeps(&self, more: usize) {
        let sweeps = || {
            self.services
                .borrow()
                .last()
                .unwrap()
                .metric("sweeps_total")
                .unwrap_or(0.0) as usize
        };
        let wanted = if more == 1 { 1 } else { sweeps() + more };
        assert!(eventually(|| sweeps() >= wanted), "no sweep:\n{}", self.service().log());
    }

    pub fn kill(&self) {
        self.services.borrow_mut().clear();
    }

    pub fn wipe_database(&self) {
        self.kill();
        let _ = std::fs::remove_dir_all(self.folder.path().join("data"));
        postgres().into_iter().for_each(|url| self.set("DATABASE_URL", &url));
    }

    pub fn service(&self) -> Ref<'_, Service> {
        Ref::map(self.services.borrow(), |all| &all[0])
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.sandbox.world()
    }

    /// Waits until every webhook is delivered and no job is left.
    pub fn settle(&self) {
        let is_quiet = || self.world().outbox.is_empty();
        if !self.services.borrow().is_empty() {
            let settled = eventually(|| is_quiet() && self.service().metric("queue_depth") == Some(0.0) && is_quiet());
            assert!(settled, "the service is still busy:\n{}", self.service().log());
        }
    }

    pub fn on_main(&self, files: &[Edit]) {
        self.world().commit_to_main(files).unwrap();
    }

    pub fn open(&self, files: &[Edit]) -> Pull<'_> {
        self.open_as("mona", files, Opening::default())
    }

    pub fn open_as(&self, author: &'static str, files: &[Edit], opening: Opening) -> Pull<'_> {
        let number = self.world().open_pull(author, files, opening).unwrap();
        self.settle();
        Pull {
            team: self,
            number,
            author,
        }
    }

    pub fn fault(&self, on: &str, times: usize, effect: Effect) {
        self.world().faults.push(Fault {
            on: on.into(),
            after: 0,
            times,
            effect,
        });
    }

    /// The calls to GitHub that `action` leads to.
    pub fn calls_during(&self, action: impl FnOnce()) -> Vec<Call> {
        let before = self.world().calls.len();
        action();
        self.settle();
        self.world().calls[before..].to_vec()
    }
}

/// Every test also shows that no secret was logged and nothing panicked, and leaves its traffic for the schema check.
impl Drop for Team {
    fn drop(&mut self) {
        let logs = std::fs::read_dir(self.folder.path())
            .unwrap()
            .filter_map(|entry| std::fs::read_to_string(entry.unwrap().path()).ok());
        let (logs, world): (String, _) = (logs.collect(), self.world());
        if std::thread::panicking() {
            return eprintln!("{logs}");
        }
        let posted: String = world
            .comments
            .iter()
            .map(|comment| comment.body.as_str())
            .chain(world.checks.iter().map(|check| check.summary.as_str()))
            .collect();
        for forbidden in ["ghs_", "PRIVATE KEY", SECRET, super::MODEL_KEY, "panicked"] {
            assert!(
                !logs.contains(forbidden) && !posted.contains(forbidden),
                "{forbidden} in:\n{logs}\n{posted}"
            );
        }
        if let Some(folder) = std::env::var_os("TEST_TRAFFIC_DIR") {
            let traffic = serde_json::json!({"calls": world.calls, "deliveries": world.outbox.sent});
            std::fs::write(
                std::path::Path::new(&folder).join(format!("{:x}.json", fastrand::u64(..))),
                traffic.to_string(),
            )
            .unwrap();
        }
    }
}
