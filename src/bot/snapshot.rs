//! Everything that a pass decides from: a pull request as it is now, with an interview for each spec.

use super::access::Access;
use super::command::Command;
use super::error::Result;
pub use super::instructions::Instruction;
use super::posts::{Post, Posts};
use super::spec::{Reader, Spec};
use super::{focus, instructions, notes, specs, versions};
use crate::config::{Config, Fault, Start};
use crate::formats::ledger::Ledger;
use crate::formats::trailers;
use crate::github::diff::{ChangedFile, FileStatus};
use crate::github::{Pull, Repo};
use crate::ids::CommentId;
use crate::interview::thread::Thread;
use crate::interview::{Editor, Interview};
use crate::net::url_part;
use crate::openspec::TopManifest;
use crate::spec::changes;
use crate::spec::encoding::Unreadable;
use crate::spec::language::Language;
use crate::spec::layout::Target;
use crate::spec::package::Package;

pub struct PullSnapshot {
    pub pull: Pull,
    pub config: Config,
    /// A fault in the base branch's settings, which leaves the defaults in force.
    pub fault: Option<Fault>,
    pub files: Vec<ChangedFile>,
    pub specs: Vec<Spec>,
    /// The specs over the limit that the check still gives a verdict on.
    pub only_validated: Vec<Package>,
    /// The questions whose spec is not among `specs`, and that are open or have an answer to write.
    pub strays: Vec<(Thread, Post)>,
    pub problems: Vec<Unreadable>,
    pub unread_moves: usize,
    pub copies: Vec<Post>,
    /// Oldest first.
    pub instructions: Vec<Instruction>,
    pub access: Access,
    pub language: Language,
    pub ledger: Ledger,
    pub model: ModelUse,
}

pub enum ModelUse {
    None,
    /// The author is an outsider.
    AwaitsAWriter,
    Named(String),
}

/// A `/refine decide` that has no report yet.
pub struct DecisionSession {
    pub command: CommentId,
    pub target: Target,
    /// A `done` or `pause` came after it.
    pub is_stopped: bool,
}

impl DecisionSession {
    pub fn report_key(&self) -> String {
        format!("report:{}", self.command)
    }
}

impl PullSnapshot {
    pub async fn take(repo: &Repo, pull: Pull, ledger: Ledger) -> Result<Self> {
        let (mut config, fault) = settings(&pull);
        let files = repo.changed_files(&pull).await?;
        let specs::Touched {
            packages,
            only_validated,
            problems,
            unread_moves,
        } = specs::load(repo, &pull.base, &pull.head, &files, &config).await?;
        let manifest = TopManifest::Read(pull.manifest.as_deref());
        let all = [packages.as_slice(), only_validated.as_slice()];
        versions::add(&mut config, repo, &pull.base_tip, manifest, all).await?;
        let Posts { questions, copies } = Posts::read(&pull, &packages.iter().collect::<Vec<_>>(), &ledger);
        let (instructions, access) = instructions::permitted(repo, &pull, &config, &questions).await?;
        let reader = Reader {
            access: &access,
            ledger: &ledger,
            bot_login: &notes::bot(&pull).login,
        };
        let mut specs = start_interviews(packages, &files, &config, &pull, &ledger);
        add_questions(&mut specs, &questions, &reader);
        let strays = strays(questions, &specs, &reader);
        let language = language(&config, &specs);
        Ok(Self {
            pull,
            config,
            fault,
            files,
            specs,
            only_validated,
            strays,
            problems,
            unread_moves,
            copies,
            instructions,
            access,
            language,
            ledger,
            model: ModelUse::None,
        })
    }

    pub fn threads(&self) -> impl Iterator<Item = (&Thread, &Post)> {
        self.specs.iter().flat_map(Spec::threads)
    }

    pub fn spec(&self, target: &Target) -> Option<&Spec> {
        self.specs.iter().find(|spec| spec.package.target == *target)
    }

    /// The first changed file that stands where a change's folder belongs.
    pub fn loose_change(&self) -> Option<&str> {
        self.files
            .iter()
            .filter(|file| file.status != FileStatus::Removed)
            .map(|file| file.filename.as_str())
            .find(|path| self.config.is_loose_change("", path))
    }

    /// How many answers differ from what was last written.
    pub fn unwritten(&self) -> usize {
        self.threads().filter(|(thread, _)| thread.is_unwritten()).count()
    }

    pub fn is_all_settled(&self) -> bool {
        self.threads().all(|(thread, _)| thread.is_settled())
    }

    /// Whether GitHub's diff is of the head, so that threads can be anchored in it.
    pub fn has_current_diff(&self) -> bool {
        self.pull.head == self.pull.listed_head
    }

    /// The address of a line at the head.
    pub fn line_url(&self, path: &str, line: usize) -> String {
        let repository = self
            .pull
            .url
            .rsplit_once("/pull/")
            .map_or("", |(repository, _)| repository);
        format!(
            "{repository}/blob/{}/{}?plain=1#L{line}",
            self.pull.head,
            url_part(path)
        )
    }

    /// Whether the bot speaks without being asked to.
    pub fn is_welcome(&self) -> bool {
        self.config.start == Start::Automatic && (!self.pull.is_draft || self.config.drafts)
    }

    pub fn is_paused(&self) -> bool {
        let switches = |one: &&Instruction| {
            matches!(one.command, Command::Pause | Command::Resume) || !self.started_by(one).is_empty()
        };
        self.instructions
            .iter()
            .rfind(switches)
            .is_some_and(|last| last.command == Command::Pause)
    }

    /// The specs that a name means. Without a name it is all of them, unless several changes could be meant.
    pub fn meant(&self, name: Option<&str>) -> Vec<Target> {
        let is_unclear = self
            .specs
            .iter()
            .filter(|spec| spec.package.target.as_change().is_some())
            .count()
            > 1;
        let fits = |spec: &&Spec| match name {
            Some(name) => spec.package.target.answers_to(name),
            None => !is_unclear && !self.only_follows_a_change(spec) || !spec.interview.threads.is_empty(),
        };
        self.specs
            .iter()
            .filter(fits)
            .map(|spec| spec.package.target.clone())
            .collect()
    }

    /// Whether it is a main spec with nothing new but what a change of this pull request brings.
    fn only_follows_a_change(&self, spec: &Spec) -> bool {
        spec.focus.as_ref().is_some_and(changes::is_empty)
            && self.specs.iter().any(|it| it.package.delta_for(spec.path()).is_some())
    }

    /// The specs that an instruction starts the interview on.
    pub fn started_by(&self, instruction: &Instruction) -> Vec<Target> {
        match &instruction.command {
            Command::Start(name) | Command::More(name) => self.meant(name.as_deref()),
            _ => Vec::new(),
        }
    }

    pub fn was_started(&self, target: &Target) -> bool {
        self.instructions
            .iter()
            .any(|instruction| self.started_by(instruction).contains(target))
    }

    pub fn decision_session(&self) -> Option<DecisionSession> {
        let position = self
            .instructions
            .iter()
            .rposition(|one| matches!(one.command, Command::Decide(_)))?;
        let (
            Instruction {
                comment,
                command: Command::Decide(name),
            },
            later,
        ) = self.instructions[position..].split_first()?
        else {
            return None;
        };
        let [target] = self.meant(name.as_deref()).try_into().ok()?;
        let is_stopped = later
            .iter()
            .any(|one| matches!(one.command, Command::Done | Command::Pause));
        let session = DecisionSession {
            command: comment.id,
            target,
            is_stopped,
        };
        notes::find(&self.pull, &session.report_key())
            .is_none()
            .then_some(session)
    }
}

/// A fault leaves the defaults in force.
fn settings(pull: &Pull) -> (Config, Option<Fault>) {
    match Config::read(&pull.settings) {
        Ok(config) => (config, None),
        Err(fault) => (Config::default(), Some(fault)),
    }
}

fn start_interviews(
    packages: Vec<Package>,
    files: &[ChangedFile],
    config: &Config,
    pull: &Pull,
    ledger: &Ledger,
) -> Vec<Spec> {
    let focuses: Vec<_> = packages.iter().map(|it| focus::of(it, &packages, files)).collect();
    let mut specs = Vec::new();
    for (package, focus) in packages.into_iter().zip(focuses) {
        let mut interview = Interview::new(&package, config.limits());
        interview.last_editor = last_editor(pull, ledger);
        specs.push(Spec::new(package, focus, interview, ledger));
    }
    specs
}

fn add_questions(specs: &mut [Spec], questions: &[Post], reader: &Reader<'_>) {
    for spec in specs {
        for post in questions {
            if post.target == spec.package.target {
                spec.add(post.clone(), reader);
            }
        }
    }
}

fn language(config: &Config, specs: &[Spec]) -> Language {
    let of_first_spec = specs.first().map(|spec| spec.package.language);
    config.language().or(of_first_spec).unwrap_or_default()
}

fn strays(questions: Vec<Post>, specs: &[Spec], reader: &Reader<'_>) -> Vec<(Thread, Post)> {
    questions
        .into_iter()
        .filter(|post| specs.iter().all(|spec| spec.package.target != post.target))
        .map(|post| (reader.thread(&post), post))
        .filter(|(thread, _)| !thread.is_settled() || thread.answer().is_some() && thread.is_unwritten())
        .collect()
}

fn last_editor(pull: &Pull, ledger: &Ledger) -> Editor {
    let has_our_trailer = pull
        .commits
        .last()
        .is_some_and(|last| trailers::cause(&last.message).is_some());
    if has_our_trailer || ledger.commit.as_ref() == Some(&pull.head) {
        Editor::Interviewer
    } else {
        Editor::Author
    }
}
