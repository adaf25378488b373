//! `demo`: the real service against the sandbox, for one pull request.

mod sample;
mod stage;

use super::locate;
use super::model;
use super::prompt::{Asking, Prompt};
use super::style::{clean, say, wrap};
use crate::config;
use crate::messages::message;
use crate::model::Model;
use crate::repository::Repository;
use crate::sandbox::Sandbox;
use crate::server::Service;
use crate::settings::Settings;
use crate::spec::language::Language;
use crate::spec::layout;
use crate::spec::sources::Files;
use crate::store::Store;
use anyhow::Result;
use console::style;
use stage::Stage;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// Play it on your own spec or change, with your replies. Your files are not changed
    path: Option<PathBuf>,
}

pub async fn run(arguments: Arguments, settings: &Settings) -> Result<u8> {
    let (base, own) = match &arguments.path {
        Some(path) => read(path).await?,
        None => (Files::new(), sample::files()),
    };
    let mut prompt = arguments.path.is_some().then(Prompt::new).transpose()?;
    say(style(wrap(
        "",
        "The service is real. GitHub is a stand-in on this machine, so nothing is posted anywhere.",
    ))
    .dim());
    let settings = with_chosen_model(settings)?;
    let (sandbox, scratch) = (Sandbox::start(false).await?, tempfile::tempdir()?);
    let database = format!(
        "sqlite://{}?mode=rwc",
        crate::net::url_part(&scratch.path().join("demo.db").to_string_lossy())
    );
    let own_variables = [
        ("LISTEN", "127.0.0.1:0".to_owned()),
        ("DATABASE_URL", database),
        ("ATTEMPTS", "2".into()),
    ];
    let variables = sandbox.variables().into_iter().chain(own_variables);
    let settings = variables.fold(settings, |settings, (name, value)| {
        settings.with(&format!("{name}_FILE"), "").with(name, value)
    });
    let service = Service::bind(&settings).await?;
    sandbox
        .world()
        .outbox
        .urls
        .push(format!("http://{}/webhook", service.address));
    let mut stage = Stage::new(sandbox, Store::open(&settings).await?);
    let serving = tokio::spawn(service.run(std::future::pending()));
    let code = stage.play(&base, &own, prompt.as_mut()).await;
    serving.abort();
    code
}

/// The demo is the service, so an agent that serves the terminal only sits it out.
fn with_chosen_model(settings: &Settings) -> Result<Settings> {
    let settings = model::Flag::default().settle(settings, Asking::Never)?;
    if Model::from_settings(&settings)?.is_none() {
        return Ok(settings);
    }
    let name = clean(settings.get("MODEL").unwrap_or_default());
    if Model::for_pull_requests(&settings).is_err() {
        say(wrap("", &message!(Language::EN, "demo-without-model", name)));
        return Ok(settings.with("MODEL", "none"));
    }
    say(wrap("", &message!(Language::EN, "demo-with-model", name)));
    Ok(settings)
}

/// The files of the base branch and those of the pull request, with paths as in a repository.
async fn read(path: &Path) -> Result<(Files, Files)> {
    let project = locate::open(Some(path), Asking::Never).await?;
    let package = project.package(project.only_target()?).await?;
    let target = &package.target;
    let top = target.openspec_root().unwrap_or(layout::folder(target.path()));
    let home = if layout::is_kiro(target.path()) {
        ".kiro/specs/demo/"
    } else {
        ""
    };
    let (mut base, mut own) = (Files::new(), Files::new());
    for (path, bytes) in &package.files {
        let inner = if *path == target.path() && layout::Target::containing(path).is_none() {
            "spec.md"
        } else {
            &path[top.len()..]
        };
        let side = if target.holds(path) { &mut own } else { &mut base };
        side.insert(format!("{home}{inner}"), bytes.clone());
    }
    base.extend(config::PATHS.iter().filter_map(|name| {
        Some((
            (*name).to_owned(),
            std::fs::read(format!("{}{name}", project.files.root())).ok()?,
        ))
    }));
    Ok((base, own))
}
