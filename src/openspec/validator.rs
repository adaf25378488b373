//! The verdict on a spec, put together from runs of the CLI.

use super::choice::Choice;
use super::executable::Executable;
use super::finder::Finder;
use super::refusal::Refusal;
use super::report::{NotRun, Report};
use super::runner::{Runner, inputs};
use super::{main_spec, stacked};
use crate::config::OpenSpec;
use crate::settings::Settings;
use crate::spec::package::Package;
use crate::spec::text::cache_key;
use crate::store::Cache;
use std::path::PathBuf;

pub struct Validator {
    /// An executable that the operator or the user named.
    pub named: Option<PathBuf>,
    finder: Finder,
    runner: Runner,
}

impl Validator {
    pub fn new(settings: &Settings) -> Self {
        let named = settings.get("OPENSPEC").map(PathBuf::from);
        Self {
            named,
            finder: Finder::new(settings),
            runner: Runner::new(settings),
        }
    }

    /// The CLI for the `openspec/` in `root`.
    pub async fn find(&self, wanted: &OpenSpec, root: &str) -> Result<Executable, NotRun> {
        self.finder
            .find(self.named.as_deref(), &Choice::new(wanted, root))
            .await
    }

    /// The verdict on a change or a main spec; for an archived change, on its main specs.
    /// With a `cache`, the same files are validated once.
    pub async fn check(
        &self,
        package: &Package,
        wanted: &OpenSpec,
        cache: Option<Cache<'_>>,
    ) -> Result<Report, NotRun> {
        let choice = Choice::new(wanted, package.target.openspec_root().unwrap_or_default());
        let reason = |version: &str| {
            choice
                .reason(package.language, version)
                .filter(|_| self.named.is_none())
        };
        let found = self.finder.find(self.named.as_deref(), &choice).await;
        let executable = found.map_err(|failure| match reason(&choice.version_to_install()) {
            Some(reason) => NotRun(format!("{reason} {failure}")),
            None => failure,
        })?;
        let report = if package.target.is_archived() {
            self.check_archived(&executable, package, wanted, cache).await?
        } else if package.target.as_change().is_some() {
            self.check_change(&executable, package, wanted, cache).await?
        } else {
            self.check_main_spec(&executable, package, wanted, cache).await?
        };
        Ok(Report {
            version_reason: reason(&executable.version),
            ..report
        })
    }

    async fn check_main_spec(
        &self,
        executable: &Executable,
        package: &Package,
        wanted: &OpenSpec,
        cache: Option<Cache<'_>>,
    ) -> Result<Report, NotRun> {
        let report = self.check_once(executable, package, wanted, cache).await?;
        if !report.valid
            && let Some(base) = package.on_base()
        {
            let before = self.check_once(executable, &base, wanted, cache).await?;
            let faults = main_spec::faults(&base, &before);
            return Ok(main_spec::excuse(package, report, faults, wanted.strict));
        }
        Ok(report)
    }

    /// Causes are added to the cached report, since they depend on other changes too.
    async fn check_change(
        &self,
        executable: &Executable,
        package: &Package,
        wanted: &OpenSpec,
        cache: Option<Cache<'_>>,
    ) -> Result<Report, NotRun> {
        let mut report = self.check_once(executable, package, wanted, cache).await?;
        let waits = stacked::waits(package);
        report.issues.extend(waits.iter().map(|wait| wait.notice(package)));
        if let Some(refusal) = Refusal::read(package, &report.archive_refusal) {
            let suspect = match refusal.suspect() {
                Some(main) => self.check_once(executable, &main, wanted, cache).await.ok(),
                None => None,
            };
            report.archive_refusal = refusal.explain(suspect.as_ref(), &waits);
        }
        Ok(report)
    }

    async fn check_archived(
        &self,
        executable: &Executable,
        package: &Package,
        wanted: &OpenSpec,
        cache: Option<Cache<'_>>,
    ) -> Result<Report, NotRun> {
        let mut all = Report {
            valid: true,
            archivable: true,
            openspec_version: executable.version.clone(),
            ..Report::default()
        };
        let main_specs: Vec<Package> = package
            .deltas()
            .filter_map(|(capability, _)| package.whole_main_spec(capability))
            .collect();
        for main in &main_specs {
            let report = self.check_once(executable, main, wanted, cache).await?;
            all.valid &= report.valid;
            all.issues.extend(report.issues);
        }
        Ok(all)
    }

    async fn check_once(
        &self,
        executable: &Executable,
        package: &Package,
        wanted: &OpenSpec,
        cache: Option<Cache<'_>>,
    ) -> Result<Report, NotRun> {
        let head = [
            executable.version.as_bytes(),
            package.target.path().as_bytes(),
            &[u8::from(wanted.strict)],
        ]
        .map(<[u8]>::to_vec);
        let files = inputs(package).flat_map(|(path, bytes)| [path.as_bytes(), bytes]);
        let key = format!("verdict:1:{}", cache_key(head.iter().map(Vec::as_slice).chain(files)));
        if let Some(cache) = cache
            && let Some(report) = cache.recall(&key).await
        {
            return Ok(report);
        }
        let report = self.runner.run(executable, package, wanted.strict).await?;
        if let Some(cache) = cache {
            cache.remember(&key, &report).await;
        }
        Ok(report)
    }
}
