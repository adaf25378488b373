//! Accepts connections, and bounds how many there are and how long they may stall.

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use std::collections::VecDeque;
use std::time::Duration;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::task::{AbortHandle, JoinSet};
use tokio::time::{Instant, sleep_until};

/// Half of the usual limit on open files.
const MOST_CONNECTIONS: usize = 512;
const BUFFER_BYTES: usize = 64 * 1024;
/// Also how long a connection may stay idle.
const TIME_FOR_HEADERS: Duration = Duration::from_secs(20);
/// No connection is closed for another's sake before it is this old.
const GRACE: Duration = Duration::from_secs(2);

/// Serves until `stopped`, then lets the requests under way finish.
pub async fn serve(mut listener: TcpListener, router: Router, stopped: watch::Receiver<bool>) {
    let mut open = Open::default();
    loop {
        let (stream, _) = tokio::select! {
            accepted = Listener::accept(&mut listener) => accepted,
            () = until(stopped.clone()) => break,
        };
        open.make_room().await;
        let task = open.tasks.spawn(converse(stream, router.clone(), stopped.clone()));
        open.by_age.push_back((Instant::now(), task));
    }
    drop(listener);
    while open.tasks.join_next().await.is_some() {}
}

pub async fn until(mut stopped: watch::Receiver<bool>) {
    drop(stopped.wait_for(|stopped| *stopped).await);
}

#[derive(Default)]
struct Open {
    tasks: JoinSet<()>,
    by_age: VecDeque<(Instant, AbortHandle)>,
}

impl Open {
    /// At the limit the oldest connection gives way, so that stalled ones cannot shut out the rest.
    async fn make_room(&mut self) {
        while self.tasks.try_join_next().is_some() {}
        self.by_age.retain(|(_, task)| !task.is_finished());
        if self.by_age.len() < MOST_CONNECTIONS {
            return;
        }
        let Some((opened, oldest)) = self.by_age.pop_front() else {
            return;
        };
        tokio::select! {
            _ = self.tasks.join_next() => self.by_age.push_front((opened, oldest)),
            () = sleep_until(opened + GRACE) => oldest.abort(),
        }
    }
}

async fn converse(stream: TcpStream, router: Router, stopped: watch::Receiver<bool>) {
    let _ = stream.set_nodelay(true);
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(TIME_FOR_HEADERS)
        .max_buf_size(BUFFER_BYTES)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(router));
    let mut connection = std::pin::pin!(connection);
    tokio::select! {
        _ = connection.as_mut() => return,
        () = until(stopped) => {}
    }
    connection.as_mut().graceful_shutdown();
    let _ = connection.await;
}
