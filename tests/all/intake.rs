//! The service's limits on what it reads, and its answers while the database is locked.

use crate::sandbox::hooks::{self, Delivery};
use crate::support::*;
use serde_json::json;
use sqlx::{Connection, Executor, SqliteConnection};
use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

const GITHUB_WAITS: Duration = Duration::from_secs(10);

fn connect(team: &Team) -> TcpStream {
    let stream = TcpStream::connect(team.service().url.trim_start_matches("http://")).unwrap();
    stream.set_read_timeout(Some(GITHUB_WAITS)).unwrap();
    stream
}

/// Sends a webhook's headers and none of its body.
fn announce(team: &Team, headers: &str) -> TcpStream {
    let mut stream = connect(team);
    let head = format!("POST /webhook HTTP/1.1\r\nhost: x\r\ncontent-length: 25000000\r\n{headers}\r\n");
    stream.write_all(head.as_bytes()).unwrap();
    stream
}

fn wrong_signature() -> String {
    format!("x-hub-signature-256: {}\r\n", hooks::signature("another secret", b""))
}

fn status(mut stream: TcpStream) -> String {
    let mut start = [0; 12];
    stream.read_exact(&mut start).unwrap();
    String::from_utf8_lossy(&start[9..]).into_owned()
}

fn deliver(team: &Team) -> u16 {
    let delivery = Delivery {
        id: 1,
        event: "pull_request",
        payload: json!({"action": "opened", "installation": {"id": 77}, "repository": {"full_name": "acme/shop"}, "pull_request": {"number": 1}}),
        status: 0,
    };
    let url = format!("{}/webhook", team.service().url);
    RUNTIME.block_on(hooks::post(&HTTP, &url, &delivery, hooks::SECRET))
}

#[test]
fn an_unsigned_body_is_not_waited_for_and_a_stalled_one_not_for_long() {
    let team = Team::new();
    assert_eq!(status(announce(&team, "")), "401");
    assert_eq!(status(announce(&team, &wrong_signature())), "408");
}

#[test]
fn large_bodies_share_a_limit_that_usual_deliveries_do_not_need() {
    let team = Team::new();
    let most = vec![b' '; 24_000_000];
    let send = |_| {
        let mut stream = announce(&team, &wrong_signature());
        let _ = stream.write_all(&most);
        stream
    };
    let _unfinished: Vec<TcpStream> = (0..3).map(send).collect();
    let refused = || team.service().metric(r#"deliveries_total{kind="refused"}"#);
    assert!(eventually(|| refused().is_some()));
    assert_eq!((refused(), deliver(&team)), (Some(1.0), 202));
}

#[test]
fn the_oldest_stalled_connection_gives_way() {
    let team = Team::new();
    let mut stalled: Vec<TcpStream> = (0..520).map(|_| connect(&team)).collect();
    assert_eq!(stalled[0].read(&mut [0]).unwrap(), 0);
    assert_eq!(status(announce(&team, "")), "401");
}

#[test]
fn a_locked_database_fails_readiness_and_webhooks_are_still_answered_in_time() {
    let team = Team::offline(false);
    team.variables.borrow_mut().retain(|(name, _)| *name != "DATABASE_URL");
    team.start();
    let file = format!("sqlite://{}/data/spec-refiner.db", team.folder.path().display());
    let mut other = RUNTIME.block_on(SqliteConnection::connect(&file)).unwrap();
    RUNTIME.block_on(other.execute("BEGIN IMMEDIATE")).unwrap();
    let readiness = || get(&format!("{}/readyz", team.service().url)).0;

    let started = Instant::now();
    assert_eq!(deliver(&team), 503);
    assert!(started.elapsed() < GITHUB_WAITS);
    assert_eq!(readiness(), 503);

    RUNTIME.block_on(other.close()).unwrap();
    assert!(eventually(|| readiness() == 200));
    assert_eq!(deliver(&team), 202);
}
