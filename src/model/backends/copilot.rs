//! Copilot CLI. With the user's own folder it would start their hooks and MCP servers and keep the session,
//! so it gets one that holds only their login.

use super::driver::{Call, Driver, Report, Trouble};
use super::scratch::Scratch;
use crate::model::backend::{Failure, Tokens};
use crate::spec::text::re;
use serde_json::{Map, Value};
use tokio::process::Command;

pub static DRIVER: Driver = Driver {
    program: "copilot",
    title: "Copilot CLI",
    package: "@github/copilot",
    how_to_log_in: "run `copilot login`, or set COPILOT_GITHUB_TOKEN",
    is_sealed: true,
    variables: &[
        "COPILOT_GITHUB_TOKEN",
        "COPILOT_GH_HOST",
        "GH_HOST",
        "COPILOT_MODEL",
        "COPILOT_OFFLINE",
        "COPILOT_PROVIDER_*",
        "COPILOT_PROXY_KERBEROS_SPN",
        // The way to the keyring on Linux.
        "DBUS_SESSION_BUS_ADDRESS",
        "XDG_RUNTIME_DIR",
        // It unpacks itself there.
        "XDG_CACHE_HOME",
    ],
    prepare,
    answer,
    tokens,
};

const ARGUMENTS: [&str; 9] = [
    "--output-format=json",
    "--agent=spec-refiner",
    // No tool has this name. An empty list would leave every tool on.
    "--available-tools=none",
    "--disable-builtin-mcps",
    "--no-custom-instructions",
    "--no-ask-user",
    "--no-auto-update",
    "--no-remote-export",
    "--disable-client-telemetry",
];

const SETTINGS: &str = r#"{"disableAllHooks": true, "memory": false, "ide": {"autoConnect": false}}"#;
const AGENT_HEAD: &str = "---\nname: spec-refiner\ndescription: Reads specs\ntools: []\n---\n";
const USAGE_FILE: &str = "usage.json";

/// The accounts, and their tokens where no keyring holds them.
const LOGIN_FIELDS: [&str; 4] = ["loggedInUsers", "lastLoggedInUser", "authTokens", "copilotTokens"];

fn prepare(command: &mut Command, call: &Call<'_>) -> Result<(), Trouble> {
    let scratch = call.scratch;
    if let Some(login) = stored_login(call) {
        scratch.write("config.json", &login.to_string())?;
    }
    scratch.write("settings.json", SETTINGS)?;
    scratch.folder("agents")?;
    scratch.write(
        "agents/spec-refiner.agent.md",
        &format!("{AGENT_HEAD}{}", call.conversation.system_with_schema()),
    )?;
    command.env("COPILOT_HOME", scratch.root());
    command
        .args(ARGUMENTS)
        .arg("--usage-output-file")
        .arg(scratch.root().join(USAGE_FILE));
    Ok(())
}

/// The file also lists plugins and trusted folders, and starts with comments.
fn stored_login(call: &Call<'_>) -> Option<Value> {
    let text = std::fs::read_to_string(call.own_folder("COPILOT_HOME", ".copilot")?.join("config.json")).ok()?;
    let mut fields: Map<String, Value> = serde_json::from_str(&re!(r"(?m)^\s*//.*$").replace_all(&text, "")).ok()?;
    fields.retain(|name, _| LOGIN_FIELDS.contains(&name.as_str()));
    Some(Value::Object(fields))
}

fn answer(report: &Report) -> Result<String, Trouble> {
    match report
        .latest("assistant.message")
        .find_map(|event| event["data"]["content"].as_str())
    {
        Some(text) if report.has_succeeded() => Ok(text.to_owned()),
        _ => Err(trouble_in(report)),
    }
}

fn trouble_in(report: &Report) -> Trouble {
    let error = report
        .latest("session.error")
        .next()
        .map(|event| event["data"].clone())
        .unwrap_or_default();
    let words = error["message"]
        .as_str()
        .map_or_else(|| report.last_words(), str::to_owned);
    let is_used_up = error["statusCode"] == 402 || re!("(?i)(weekly|session) rate limit").is_match(&words);
    match error["errorType"].as_str() {
        Some("authentication") => Trouble::LoggedOut,
        Some("quota") => Trouble::PlanUsedUp(words),
        Some("context_limit") => Trouble::Known(Failure::TooLong),
        _ if is_used_up => Trouble::PlanUsedUp(words),
        _ if re!("No authentication information|Authentication failed").is_match(&words) => Trouble::LoggedOut,
        _ => Trouble::Said(words),
    }
}

/// Its events hold no counts.
fn tokens(_: &Report, scratch: &Scratch) -> Tokens {
    let text = std::fs::read_to_string(scratch.root().join(USAGE_FILE)).unwrap_or_default();
    let usage: Value = serde_json::from_str(&text).unwrap_or_default();
    let count = |name: &str| usage[name].as_u64().unwrap_or(0);
    Tokens {
        input: count("lastCallInputTokens"),
        output: count("lastCallOutputTokens"),
    }
}
