//! Child processes that see no secret and cannot run for ever.

use super::report::NotRun;
use crate::net::redact;
use crate::settings::Settings;
use crate::spec::text::shorten;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;
use tokio::process::Command;

pub const TIME_LIMIT: Duration = Duration::from_secs(60);

pub struct Output {
    pub succeeded: bool,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    pub fn complaint(&self) -> String {
        let text = [&self.stderr, &self.stdout]
            .into_iter()
            .find(|text| !text.trim().is_empty());
        text.map_or_else(|| "it printed nothing".into(), |text| redact(&shorten(text, 400)))
    }
}

/// A command whose environment holds only `PATH`, `home` and the switches that turn telemetry off.
pub fn sealed(program: &Path, settings: &Settings, home: &Path) -> Command {
    let mut command = Command::new(program);
    command
        .env_clear()
        .env("HOME", home)
        .envs(settings.raw("PATH").map(|path| ("PATH", path)));
    command.envs([
        ("OPENSPEC_TELEMETRY", "0"),
        ("DO_NOT_TRACK", "1"),
        ("CI", "true"),
        ("NO_COLOR", "1"),
    ]);
    command
}

pub async fn run(mut command: Command, arguments: &[&str], folder: &Path, limit: Duration) -> Result<Output, NotRun> {
    let program = command.as_std().get_program().to_string_lossy().into_owned();
    let program = crate::spec::layout::file_name(&program);
    command
        .args(arguments)
        .current_dir(folder)
        .stdin(Stdio::null())
        .kill_on_drop(true);
    match tokio::time::timeout(limit, command.output()).await {
        Err(_) => Err(NotRun(format!(
            "{program} did not finish within {} seconds; try again",
            limit.as_secs()
        ))),
        Ok(Err(error)) => Err(NotRun(format!(
            "{program} could not start ({error}); install Node 20.19 or newer, or set SPEC_REFINER_OPENSPEC to a working openspec command"
        ))),
        Ok(Ok(output)) => Ok(Output {
            succeeded: output.status.success(),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
        }),
    }
}
