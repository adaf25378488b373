//! Claude Code. It keeps its own home and login, since flags switch off all that a user can add.

use super::anthropic;
use super::driver::{Call, Driver, Report, Trouble, variables};
use super::scratch::Scratch;
use crate::model::backend::{Failure, Tokens};
use crate::spec::text::re;
use serde_json::Value;
use tokio::process::Command;

pub static DRIVER: Driver = Driver {
    program: "claude",
    title: "Claude Code",
    package: "@anthropic-ai/claude-code",
    how_to_log_in: "run `claude auth login`, or set ANTHROPIC_API_KEY",
    is_sealed: true,
    variables: &[
        "ANTHROPIC_*",
        "CLAUDE_CONFIG_DIR",
        "CLAUDE_CODE_OAUTH_TOKEN",
        "CLAUDE_CODE_CLIENT_*",
        "CLAUDE_CODE_USE_BEDROCK",
        "CLAUDE_CODE_USE_VERTEX",
        "CLAUDE_CODE_USE_FOUNDRY",
    ],
    prepare,
    answer,
    tokens,
};

/// A cloud's variables are passed on only when the switch for that cloud is set.
const CLOUDS: [(&str, &[&str]); 3] = [
    ("CLAUDE_CODE_USE_BEDROCK", &["AWS_*", "CLAUDE_CODE_SKIP_BEDROCK_AUTH"]),
    (
        "CLAUDE_CODE_USE_VERTEX",
        &[
            "GOOGLE_APPLICATION_CREDENTIALS",
            "CLOUD_ML_REGION",
            "VERTEX_REGION_*",
            "CLAUDE_CODE_SKIP_VERTEX_AUTH",
        ],
    ),
    (
        "CLAUDE_CODE_USE_FOUNDRY",
        &["AZURE_CLIENT_*", "AZURE_TENANT_ID", "CLAUDE_CODE_SKIP_FOUNDRY_AUTH"],
    ),
];

const ARGUMENTS: [&str; 7] = [
    "-p",
    "--output-format=json",
    "--tools=",
    // No hooks, plugins or instruction files. `--bare` would also ignore a subscription.
    "--safe-mode",
    "--strict-mcp-config",
    "--disable-slash-commands",
    "--no-session-persistence",
];

const SWITCHES: [(&str, &str); 5] = [
    // Without it, `@/any/path` in a spec sends that file.
    ("CLAUDE_CODE_DISABLE_ATTACHMENTS", "1"),
    ("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1"),
    ("CLAUDE_CODE_MAX_RETRIES", "2"),
    ("DISABLE_AUTOUPDATER", "1"),
    ("DISABLE_TELEMETRY", "1"),
];

fn prepare(command: &mut Command, call: &Call<'_>) -> Result<(), Trouble> {
    for (switch, names) in CLOUDS {
        if call.settings.raw(switch).is_some() {
            command.envs(variables(call.settings, names));
        }
    }
    command.envs(SWITCHES).args(ARGUMENTS);
    command.arg("--json-schema").arg(call.conversation.schema.to_string());
    command
        .arg("--system-prompt-file")
        .arg(call.scratch.write("system.md", call.conversation.system)?);
    Ok(())
}

fn answer(report: &Report) -> Result<String, Trouble> {
    let Some(result) = report.latest("result").next() else {
        return Err(Trouble::Said(report.last_words()));
    };
    if result["is_error"] == true || !report.has_succeeded() {
        return Err(trouble_in(result, report));
    }
    match &result["structured_output"] {
        Value::Null => result["result"]
            .as_str()
            .map(str::to_owned)
            .ok_or(Trouble::Known(Failure::Malformed)),
        structured => Ok(structured.to_string()),
    }
}

fn trouble_in(result: &Value, report: &Report) -> Trouble {
    let said = result["result"].as_str().or(result["errors"][0].as_str());
    let words = said.map_or_else(|| report.last_words(), str::to_owned);
    let used_up = re!("(?i)hit your .*limit|out of (extra )?usage|credit balance");
    if result["api_error_status"] == 401 || re!("(?i)not logged in|run /login").is_match(&words) {
        Trouble::LoggedOut
    } else if result["api_error"] == "usage_limit_reached" || used_up.is_match(&words) {
        Trouble::PlanUsedUp(words)
    } else if result["subtype"] == "error_max_structured_output_retries" {
        Trouble::Known(Failure::Malformed)
    } else if result["stop_reason"] == "refusal" {
        Trouble::Known(Failure::Refused)
    } else {
        Trouble::Said(words)
    }
}

fn tokens(report: &Report, _: &Scratch) -> Tokens {
    report
        .latest("result")
        .next()
        .map(anthropic::tokens)
        .unwrap_or_default()
}
