//! The user's own coding agent as a model: one run of its program for each call, in an empty folder.

use super::complaint::is_too_long;
use super::driver::{Call, Driver, Report, Trouble, variables};
use super::scratch::Scratch;
use super::{claude, codex, copilot, process};
use crate::messages::message;
use crate::model::backend::{Backend, Completion, Conversation, Failure, Turn};
use crate::net::redact;
use crate::settings::Settings;
use crate::spec::language::Language;
use crate::spec::text::{digest, re, shorten};
use async_trait::async_trait;
use std::time::Duration;
use tokio::process::Command;

/// What every program gets of the environment, beside its vendor's variables.
const COMMON_VARIABLES: &[&str] = &[
    "PATH",
    "HOME",
    // The macOS keychain finds a login by it.
    "USER",
    "TMPDIR",
    "LANG",
    "LANGUAGE",
    "LC_*",
    "TZ",
    "HTTP_PROXY",
    "HTTPS_PROXY",
    "ALL_PROXY",
    "NO_PROXY",
    "http_proxy",
    "https_proxy",
    "all_proxy",
    "no_proxy",
    "SSL_CERT_FILE",
    "SSL_CERT_DIR",
    "NODE_EXTRA_CA_CERTS",
];

const ABOUT_THE_TRANSCRIPT: &str = "The conversation comes as `user` and `assistant` blocks. \
    The `assistant` blocks are your own earlier replies. Reply to the last `user` block.";

/// A shorter value is a switch or a number, and hiding it would garble the text.
const SHORTEST_SECRET: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Agent {
    Claude,
    Codex,
    Copilot,
}

impl Agent {
    pub const ALL: [Self; 3] = [Self::Claude, Self::Codex, Self::Copilot];

    /// The name of its program.
    pub fn name(self) -> &'static str {
        self.driver().program
    }

    pub fn title(self) -> &'static str {
        self.driver().title
    }

    /// Whether all its tools can be switched off.
    pub fn is_sealed(self) -> bool {
        self.driver().is_sealed
    }

    pub fn is_installed(self, settings: &Settings) -> bool {
        settings.program(self.name()).is_some()
    }

    /// Without a `model`, the program chooses.
    pub fn backend(self, model: Option<&str>, settings: &Settings, timeout: Duration) -> Box<dyn Backend> {
        Box::new(Runner {
            driver: self.driver(),
            model: model.map(str::to_owned),
            settings: settings.clone(),
            timeout,
        })
    }

    fn driver(self) -> &'static Driver {
        match self {
            Self::Claude => &claude::DRIVER,
            Self::Codex => &codex::DRIVER,
            Self::Copilot => &copilot::DRIVER,
        }
    }
}

struct Runner {
    driver: &'static Driver,
    model: Option<String>,
    settings: Settings,
    timeout: Duration,
}

#[async_trait]
impl Backend for Runner {
    /// The vendor's variables can choose another server or model.
    fn identity(&self) -> String {
        let mut choices = variables(&self.settings, self.driver.variables);
        choices.retain(|(name, _)| re!("_(URL|MODEL|HOST)$|_USE_").is_match(name));
        choices.sort();
        format!(
            "{} {} {choices:?}",
            self.driver.program,
            self.model.as_deref().unwrap_or_default()
        )
    }

    async fn complete(&self, conversation: &Conversation<'_>) -> Completion {
        self.run(conversation)
            .await
            .unwrap_or_else(|trouble| self.failure_of(trouble).into())
    }
}

impl Runner {
    async fn run(&self, conversation: &Conversation<'_>) -> Result<Completion, Trouble> {
        let scratch = Scratch::new()?;
        let command = self.command(conversation, &scratch)?;
        let printed = process::run(command, &transcript(conversation.turns), self.timeout)
            .await
            .map_err(|reason| Trouble::Known(Failure::Other(format!("{} {reason}", self.driver.title))))?;
        let report = Report::read(printed);
        let text = (self.driver.answer)(&report).map_err(|trouble| self.failure_of(trouble));
        Ok(Completion {
            tokens: (self.driver.tokens)(&report, &scratch),
            text,
        })
    }

    fn command(&self, conversation: &Conversation<'_>, scratch: &Scratch) -> Result<Command, Trouble> {
        let (driver, settings) = (self.driver, &self.settings);
        let Some(program) = settings.program(driver.program) else {
            return Err(Trouble::Known(Failure::NotInstalled {
                program: driver.program,
                package: driver.package,
            }));
        };
        let mut command = Command::new(program);
        command
            .current_dir(scratch.folder("work")?)
            .env_clear()
            .env("NO_COLOR", "1");
        command
            .envs(variables(settings, COMMON_VARIABLES))
            .envs(variables(settings, driver.variables));

        let system = format!("{}\n\n{ABOUT_THE_TRANSCRIPT}", conversation.system);
        let conversation = &Conversation {
            system: &system,
            ..*conversation
        };
        (driver.prepare)(
            &mut command,
            &Call {
                conversation,
                settings,
                scratch,
            },
        )?;
        command.args(self.model.iter().map(|model| format!("--model={model}")));
        Ok(command)
    }

    fn failure_of(&self, trouble: Trouble) -> Failure {
        let agent = self.driver.title;
        let is_copilot_in_actions =
            self.driver.program == copilot::DRIVER.program && self.settings.raw("GITHUB_ACTIONS").is_some();
        let unavailable = |cause: String| Failure::Other(message!(Language::EN, "action-no-copilot", cause));
        match trouble {
            Trouble::LoggedOut if is_copilot_in_actions => unavailable(message!(Language::EN, "action-token-refused")),
            Trouble::LoggedOut => Failure::LoggedOut {
                agent,
                cure: self.driver.how_to_log_in,
            },
            Trouble::PlanUsedUp(words) => Failure::PlanUsedUp {
                agent,
                words: self.fit_to_show(words),
            },
            Trouble::Said(words) if is_too_long(&words) => Failure::TooLong,
            Trouble::Said(words) if is_copilot_in_actions => unavailable(self.fit_to_show(words)),
            Trouble::Said(words) => Failure::Other(format!("{agent} failed: {}", self.fit_to_show(words))),
            Trouble::Known(failure) => failure,
        }
    }

    fn fit_to_show(&self, mut words: String) -> String {
        for (name, value) in self.settings.all() {
            if re!("KEY|TOKEN|SECRET|PASS|HEADERS").is_match(name) && value.trim().len() >= SHORTEST_SECRET {
                words = words.replace(value.trim(), "[hidden]");
            }
        }
        shorten(&redact(&words), 240)
    }
}

/// The programs take one message, so it holds all turns. No text can close its block, whose tag has the text's digest.
fn transcript(turns: &[Turn]) -> String {
    let mut blocks = String::new();
    for turn in turns {
        let tag = format!("{}-{}", turn.role(), digest([turn.text()]));
        blocks += &format!("<{tag}>\n{}\n</{tag}>\n", turn.text());
    }
    blocks
}
