//! Runs a program in a process group of its own, within a time limit and with bounded output.

use rustix::process::{Pid, Signal, kill_process_group};
use std::process::{ExitStatus, Stdio};
use std::time::Duration;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWriteExt};
use tokio::process::{Child, ChildStdin, Command};

/// For each stream. Copilot wraps every token in some 300 bytes.
const MOST_BYTES: u64 = 32 << 20;

pub struct Printed {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

/// Each text follows the program's name.
#[derive(Debug, thiserror::Error)]
pub enum Unfinished {
    #[error("could not be run ({0})")]
    Broken(#[from] std::io::Error),
    #[error("did not answer within the time limit")]
    TimedOut,
    #[error("printed too much")]
    Flooded,
}

/// Ends the program and all that it started, when dropped.
struct Group(Option<Pid>);

impl Group {
    fn led_by(child: &Child) -> Self {
        Self(child.id().and_then(|id| i32::try_from(id).ok()).and_then(Pid::from_raw))
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        if let Some(leader) = self.0 {
            // This fails only when none of them is left.
            let _ = kill_process_group(leader, Signal::KILL);
        }
    }
}

pub async fn run(mut command: Command, input: &str, limit: Duration) -> Result<Printed, Unfinished> {
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.process_group(0).kill_on_drop(true).spawn()?;
    let group = Group::led_by(&child);
    let (stdin, stdout, stderr) = (child.stdin.take(), child.stdout.take(), child.stderr.take());
    let exchange =
        async move { tokio::try_join!(feed(stdin, input), collect(stdout), collect(stderr), wait(child, group)) };
    let ((), stdout, stderr, status) = tokio::time::timeout(limit, exchange)
        .await
        .map_err(|_| Unfinished::TimedOut)??;
    Ok(Printed { status, stdout, stderr })
}

async fn feed(stdin: Option<ChildStdin>, input: &str) -> Result<(), Unfinished> {
    if let Some(mut stdin) = stdin {
        // A program that stops reading says why in its output.
        let _ = stdin.write_all(input.as_bytes()).await;
    }
    Ok(())
}

async fn collect(stream: Option<impl AsyncRead + Unpin>) -> Result<String, Unfinished> {
    let mut bytes = Vec::new();
    if let Some(stream) = stream {
        stream.take(MOST_BYTES + 1).read_to_end(&mut bytes).await?;
    }
    if bytes.len() as u64 > MOST_BYTES {
        return Err(Unfinished::Flooded);
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// What the program leaves behind ends with it, or it would hold the pipes open.
async fn wait(mut child: Child, group: Group) -> Result<ExitStatus, Unfinished> {
    let status = child.wait().await?;
    drop(group);
    Ok(status)
}
