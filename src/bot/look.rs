//! One look at a pull request: everything that a pass decides from.

use super::specs::{self, Spec};
use super::state::asked::{self, Asked};
use super::state::command::{self, Command};
use super::state::marker::Marker;
use crate::config::{Config, Fault, Start};
use crate::github::diff::ChangedFile;
use crate::github::pull::{Comment, Person, Pull};
use crate::github::{Repo, Result};
use crate::interview::reply::{own_words, phrases};
use crate::spec::encoding::Unreadable;
use crate::spec::language::Language;
use std::collections::{BTreeMap, HashSet};

pub const STATUS_HEADING: &str = "### spec-refiner";

/// A command from someone who may give it.
pub struct Instruction {
    pub comment: Comment,
    pub command: Command,
}

pub struct Look {
    pub pull: Pull,
    pub config: Config,
    /// A fault in the base branch's settings, which leaves the defaults in force.
    pub fault: Option<Fault>,
    pub files: Vec<ChangedFile>,
    pub specs: Vec<Spec>,
    pub problems: Vec<Unreadable>,
    pub asked: Vec<Asked>,
    pub copies: Vec<Asked>,
    /// Oldest first.
    pub instructions: Vec<Instruction>,
    pub language: Language,
    /// Of those who commanded or replied, the logins with write access.
    writers: HashSet<String>,
}

impl Look {
    pub async fn take(repo: &Repo, pull: Pull) -> Result<Self> {
        let parsed = Config::parse(pull.settings.as_deref(), pull.concerns.as_deref());
        let (fault, config) = (parsed.as_ref().err().cloned(), parsed.unwrap_or_default());
        let files = repo.changed_files(&pull).await?;
        let (specs, problems) = specs::load(repo, &pull.head, &files, &config).await?;
        let (asked, copies) = asked::read(&pull, &specs.iter().map(|spec| &spec.package).collect::<Vec<_>>());
        let first_asked = asked.first().map(|first| first.post.at);
        let replies = asked.iter().flat_map(|one| &one.replies);
        let in_interview: HashSet<u64> = pull.comments.iter().chain(replies).map(|comment| comment.id).collect();
        let command_in = |comment: &Comment| {
            let words = own_words(&comment.body);
            let finishes = in_interview.contains(&comment.id)
                && first_asked.is_some_and(|first| first <= comment.at)
                && phrases::is_finish(&words)
                && !phrases::is_bare_done(&words);
            command::parse(&comment.body).or(finishes.then_some(Command::Done))
        };
        let people = pull.all_comments().filter(|comment| !comment.is_ours);
        let mut instructions: Vec<Instruction> = people
            .filter_map(|comment| {
                Some(Instruction {
                    command: command_in(comment)?,
                    comment: comment.clone(),
                })
            })
            .collect();
        instructions.sort_by_key(|instruction| (instruction.comment.at, instruction.comment.id));
        let spoken = instructions
            .iter()
            .map(|instruction| &instruction.comment)
            .chain(asked.iter().flat_map(|one| &one.replies));
        let others = spoken.filter(|comment| {
            !comment.author.is_bot && !comment.author.login.is_empty() && comment.author != pull.author
        });
        let mut latest: BTreeMap<&String, u64> = BTreeMap::new();
        others.for_each(|comment| {
            *latest.entry(&comment.author.login).or_default() =
                comment.id.max(latest.get(&comment.author.login).copied().unwrap_or(0))
        });
        let mut writers = HashSet::new();
        for (login, occasion) in latest {
            writers.extend(repo.can_write(login, occasion).await?.then(|| login.clone()));
        }
        let language = config
            .language()
            .or(specs.first().map(|spec| spec.package.language))
            .unwrap_or_default();
        let mut look = Self {
            pull,
            config,
            fault,
            files,
            specs,
            problems,
            asked,
            copies,
            instructions: Vec::new(),
            language,
            writers,
        };
        instructions.retain(|instruction| look.may_speak(&instruction.comment.author));
        look.instructions = instructions;
        Ok(look)
    }

    /// Whether `person` may answer and command.
    pub fn may_speak(&self, person: &Person) -> bool {
        self.is_trusted(person) || self.is_author(person)
    }

    fn is_author(&self, person: &Person) -> bool {
        !person.is_bot && !person.login.is_empty() && *person == self.pull.author
    }

    /// A writer or a bot that the settings list. The author's own access is asked for only when it matters.
    pub fn is_trusted(&self, person: &Person) -> bool {
        let is_listed = || {
            self.config
                .allowed_bots
                .iter()
                .any(|bot| bot.trim_end_matches("[bot]").eq_ignore_ascii_case(&person.login))
        };
        if person.is_bot {
            is_listed()
        } else {
            self.writers.contains(&person.login)
        }
    }

    pub async fn has_write_access(&self, repo: &Repo, person: &Person, occasion: u64) -> Result<bool> {
        Ok(self.is_trusted(person) || self.is_author(person) && repo.can_write(&person.login, occasion).await?)
    }

    pub fn is_paused(&self) -> bool {
        let switches = |instruction: &&Instruction| {
            matches!(instruction.command, Command::Pause | Command::Resume) || self.starts(instruction).is_some()
        };
        self.instructions
            .iter()
            .rfind(switches)
            .is_some_and(|last| last.command == Command::Pause)
    }

    /// The specs that a name means. Without a name it is all of them, unless several changes could be meant.
    pub fn meant(&self, name: Option<&String>) -> Vec<usize> {
        let is_unclear = self
            .specs
            .iter()
            .filter(|spec| spec.package.target.as_change().is_some())
            .count()
            > 1;
        let fits = |at: &usize| match name {
            Some(name) => self.specs[*at].package.target.answers_to(name),
            None => !is_unclear || self.asked.iter().any(|asked| asked.spec == *at),
        };
        (0..self.specs.len()).filter(fits).collect()
    }

    /// The specs that an instruction starts the interview on.
    pub fn starts(&self, instruction: &Instruction) -> Option<Vec<usize>> {
        let (Command::Start(name) | Command::More(name)) = &instruction.command else {
            return None;
        };
        Some(self.meant(name.as_ref())).filter(|specs| !specs.is_empty())
    }

    pub fn was_started(&self, spec: usize) -> bool {
        self.instructions
            .iter()
            .filter_map(|instruction| self.starts(instruction))
            .any(|specs| specs.contains(&spec))
    }

    /// Whether the bot speaks without being asked to.
    pub fn is_welcome(&self) -> bool {
        self.config.start == Start::Automatic && (!self.pull.is_draft || self.config.drafts)
    }

    /// The status comments, oldest first. One whose marker is damaged still counts.
    pub fn statuses(&self) -> impl Iterator<Item = &Comment> {
        statuses(&self.pull)
    }

    /// The comment in which something was said.
    pub fn note(&self, key: &str) -> Option<&Comment> {
        note(&self.pull, key)
    }

    /// The bot itself, as its comments show it.
    pub fn bot(&self) -> Person {
        let own = self
            .pull
            .all_comments()
            .find(|comment| comment.is_ours)
            .map(|comment| comment.author.clone());
        own.unwrap_or(Person {
            login: "spec-refiner".into(),
            id: 0,
            is_bot: true,
        })
    }
}

pub fn statuses(pull: &Pull) -> impl Iterator<Item = &Comment> {
    let is_status = |comment: &&Comment| match Marker::of(comment) {
        Some(marker) => matches!(marker, Marker::Status(_)),
        None => {
            comment.is_ours
                && comment
                    .body
                    .lines()
                    .take(3)
                    .any(|line| line.trim_end() == STATUS_HEADING)
        }
    };
    pull.comments.iter().filter(is_status)
}

pub fn note<'a>(pull: &'a Pull, key: &str) -> Option<&'a Comment> {
    let start = Marker::Note(key.to_owned()).before("");
    pull.all_comments()
        .find(|comment| comment.is_ours && comment.body.starts_with(start.trim_end()))
}
