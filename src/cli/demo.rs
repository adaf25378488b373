//! `demo`: the real service against the sandbox, for one pull request.

use super::locate;
use super::model;
use super::prompt::{Asking, Prompt};
use super::style::{self, clean, say, waiting, wrap};
use crate::config;
use crate::interview::reply::phrases;
use crate::messages::message;
use crate::model::Model;
use crate::repository::Repository;
use crate::sandbox::Sandbox;
use crate::sandbox::people::{Opening, file};
use crate::sandbox::world::{Answer, BOT, Comment, Kind};
use crate::server::Service;
use crate::settings::Settings;
use crate::spec::language::Language;
use crate::spec::layout;
use crate::spec::sources::Files;
use crate::spec::text::re;
use crate::store::Store;
use anyhow::{Result, anyhow, bail};
use console::style;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const AUTHOR: &str = "mona";

macro_rules! sample {
    ($($path:literal),*) => {
        [$((concat!("openspec/changes/add-invitations/", $path), include_str!(concat!("../../fixtures/invitations/openspec/changes/add-invitations/", $path)))),*]
    };
}

const SAMPLE: [(&str, &str); 4] = sample!("proposal.md", "design.md", "tasks.md", "specs/invitations/spec.md");
/// The sample author's reply to a rule's question with these words. Any other, such as a model's on the same line,
/// gets the recommendation, or is left open.
const REPLIES: [(&str, &str); 2] = [
    ("in “A link is valid for", "7 days"),
    (
        "mail provider is down or times out in the middle of a request",
        "B, but give up after 5 attempts and tell the admin",
    ),
];

#[derive(clap::Args)]
pub struct Arguments {
    /// Play it on your own spec or change, with your replies. Your files are not changed
    path: Option<PathBuf>,
}

struct Stage {
    sandbox: Sandbox,
    store: Store,
    /// The id of the last comment that was shown.
    shown: u64,
}

fn played<T>(answer: Answer<T>) -> Result<T> {
    answer.map_err(|refusal| anyhow!("the sandbox refused: {}", refusal.1))
}

pub async fn run(arguments: Arguments, settings: &Settings) -> Result<u8> {
    let (base, own) = match &arguments.path {
        Some(path) => read(path).await?,
        None => (
            Files::new(),
            SAMPLE
                .iter()
                .map(|(path, text)| ((*path).to_owned(), text.as_bytes().to_vec()))
                .collect(),
        ),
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
    sandbox.world().access.insert(AUTHOR.into(), "write");
    let mut stage = Stage {
        sandbox,
        store: Store::open(&settings).await?,
        shown: 0,
    };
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

impl Stage {
    async fn play(&mut self, base: &Files, own: &Files, mut prompt: Option<&mut Prompt>) -> Result<u8> {
        let edits = |files: &Files| files.iter().map(|(path, bytes)| file(path, bytes)).collect::<Vec<_>>();
        played(self.sandbox.world().commit_to_main(&edits(base)))?;
        heading(&format!("{AUTHOR} opens a pull request"));
        own.keys().for_each(|path| say(format!("  {}", clean(path))));
        let number = played(self.sandbox.world().open_pull(AUTHOR, &edits(own), Opening::default()))?;
        self.settle().await?;
        // The sample author answers one round.
        let (opened, mut is_finished) = (played(self.sandbox.world().tip(number))?, false);
        self.command_or_reply(number, None, if prompt.is_some() { "/refine" } else { "" })
            .await?;
        let mut asked = self.news(number);
        while !is_finished && !asked.is_empty() {
            for comment in std::mem::take(&mut asked) {
                heading(&comment.line.map_or("spec-refiner".into(), |line| {
                    format!("spec-refiner asks on {}, line {line}", layout::file_name(&comment.path))
                }));
                say(rendered(&comment.body));
                let reply = match &mut prompt {
                    Some(prompt) => prompt
                        .ask("Your reply (Enter skips, `done` finishes):")?
                        .filter(|text| !phrases::is_finish(text)),
                    None => Some(scripted(&comment.body).to_owned()),
                };
                let Some(reply) = reply else {
                    is_finished = true;
                    break;
                };
                say(format!(
                    "  {} {}",
                    style(format!("{AUTHOR} replies:")).yellow(),
                    clean(&reply)
                ));
                self.command_or_reply(
                    number,
                    Some(comment.root.unwrap_or(comment.id)),
                    if reply.is_empty() { "/refine skip" } else { &reply },
                )
                .await?;
            }
            (asked, is_finished) = (self.news(number), is_finished || prompt.is_none());
        }
        heading(&format!("{AUTHOR} comments /refine done"));
        self.command_or_reply(number, None, "/refine done").await?;
        self.show_result(number, opened)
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

fn scripted(body: &str) -> &'static str {
    let usual = if body.contains("*(recommended") {
        "Go with your recommendation"
    } else {
        "No idea, I will ask product"
    };
    let question = body.lines().nth(2).unwrap_or_default();
    REPLIES
        .iter()
        .find(|(words, _)| question.contains(words))
        .map_or(usual, |(_, reply)| reply)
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
