//! Codex. No setting keeps out the user's `AGENTS.md` or skills, so it gets a home that lacks them.

use super::driver::{Call, Driver, Report, Trouble};
use super::scratch::Scratch;
use crate::model::backend::Tokens;
use crate::spec::text::re;
use std::path::{Path, PathBuf};
use tokio::process::Command;

pub static DRIVER: Driver = Driver {
    program: "codex",
    title: "Codex",
    package: "@openai/codex",
    how_to_log_in: "run `codex login` with its login kept in auth.json, as is the default, or set CODEX_API_KEY",
    // A tool that runs JavaScript stays listed, though it fails without its host.
    is_sealed: false,
    variables: &[
        "CODEX_API_KEY",
        "CODEX_ACCESS_TOKEN",
        "CODEX_CA_CERTIFICATE",
        "OPENAI_ORGANIZATION",
        "OPENAI_PROJECT",
    ],
    prepare,
    answer,
    tokens,
};

const ARGUMENTS: [&str; 6] = [
    "exec",
    "--json",
    "--ephemeral",
    "--skip-git-repo-check",
    "--ignore-rules",
    "--sandbox=read-only",
];

const CONFIG: &str = r#"model_instructions_file = "system.md"
project_doc_max_bytes = 0
project_root_markers = []
web_search = "disabled"
approval_policy = "never"
check_for_update_on_startup = false
analytics.enabled = false
skills.include_instructions = false
skills.bundled.enabled = false
agents.enabled = false
tools.experimental_request_user_input.enabled = false

[features]
shell_tool = false
shell_snapshot = false
view_image = false
apps = false
plugins = false
hooks = false
goals = false
sleep_tool = false
image_generation = false
code_mode_host = false
unbounded_connection_retries = false
daemon_auto_start = false
"#;

fn prepare(command: &mut Command, call: &Call<'_>) -> Result<(), Trouble> {
    lend_login(call)?;
    call.scratch.write("config.toml", CONFIG)?;
    call.scratch.write("system.md", call.conversation.system)?;
    let schema = call
        .scratch
        .write("schema.json", &call.conversation.schema.to_string())?;
    command
        .env("CODEX_HOME", call.scratch.root())
        .env("HOME", home_without_skills(call)?);
    command.args(ARGUMENTS).arg("--output-schema").arg(schema);
    Ok(())
}

/// A link, not a copy: Codex writes refreshed tokens through it, and the old ones are then void.
/// Without any login it is not started, since it would send the spec all the same.
fn lend_login(call: &Call<'_>) -> Result<(), Trouble> {
    let stored = call
        .own_folder("CODEX_HOME", ".codex")
        .map(|folder| folder.join("auth.json"));
    let has_key = call
        .settings
        .raw("CODEX_API_KEY")
        .or(call.settings.raw("CODEX_ACCESS_TOKEN"))
        .is_some();
    match stored.filter(|file| file.exists()) {
        Some(file) => Ok(call.scratch.link("auth.json", &file)?),
        None if has_key => Ok(()),
        None => Err(Trouble::LoggedOut),
    }
}

/// `$name` in a spec would send that skill from `~/.agents`. The rest is linked, for version managers that start Codex.
fn home_without_skills(call: &Call<'_>) -> std::io::Result<PathBuf> {
    let home = call.scratch.folder("home")?;
    let own = call.settings.raw("HOME").and_then(|own| std::fs::read_dir(own).ok());
    for entry in own
        .into_iter()
        .flatten()
        .flatten()
        .filter(|entry| entry.file_name() != ".agents")
    {
        call.scratch
            .link(Path::new("home").join(entry.file_name()), &entry.path())?;
    }
    Ok(home)
}

fn answer(report: &Report) -> Result<String, Trouble> {
    let message = report
        .latest("item.completed")
        .find(|event| event["item"]["type"] == "agent_message");
    match message.and_then(|event| event["item"]["text"].as_str()) {
        Some(text) if report.has_succeeded() => Ok(text.to_owned()),
        _ => Err(trouble_in(report)),
    }
}

fn trouble_in(report: &Report) -> Trouble {
    let said = report
        .latest("turn.failed")
        .find_map(|event| event["error"]["message"].as_str());
    let words = said.map_or_else(|| report.last_words(), str::to_owned);
    if re!("(?i)401 Unauthorized|token could not be refreshed|not logged in").is_match(&words) {
        Trouble::LoggedOut
    } else if re!("(?i)usage limit|quota exceeded|out of credits").is_match(&words) {
        Trouble::PlanUsedUp(words)
    } else {
        Trouble::Said(words)
    }
}

fn tokens(report: &Report, _: &Scratch) -> Tokens {
    let count = |name: &str| {
        report
            .latest("turn.completed")
            .find_map(|event| event["usage"][name].as_u64())
    };
    Tokens {
        input: count("input_tokens").unwrap_or(0),
        output: count("output_tokens").unwrap_or(0),
    }
}
