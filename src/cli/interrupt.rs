//! Ends a command on Ctrl-C by dropping it. An agent runs in a process group of its own, which the signal does not
//! reach; the drop ends that group and deletes the agent's folder.

use anyhow::Result;
use std::time::Duration;
use tokio::signal::unix::{SignalKind, signal};
use tokio::sync::oneshot;

pub const INTERRUPTED: u8 = 130;
const TERMINATED: u8 = 143;

/// A command that blocks on its input cannot be dropped, so the process ends after this long.
const GRACE: Duration = Duration::from_secs(2);

pub async fn until_interrupted(command: impl Future<Output = Result<u8>>) -> Result<u8> {
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    let (stop, stopped) = oneshot::channel();
    tokio::spawn(async move {
        let code = tokio::select! {
            _ = interrupt.recv() => INTERRUPTED,
            _ = terminate.recv() => TERMINATED,
        };
        let _ = stop.send(code);
        tokio::time::sleep(GRACE).await;
        std::process::exit(i32::from(code));
    });
    tokio::select! {
        biased;
        Ok(code) = stopped => Ok(code),
        result = command => result,
    }
}
