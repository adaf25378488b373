//! Signed deliveries a second, beside Probot.

use crate::memory;
use crate::sandbox::faults::Effect;
use crate::sandbox::hooks::{SECRET, signature};
use crate::support::*;
use serde_json::json;
use std::sync::Arc;
use std::time::{Duration, Instant};

const CONNECTIONS: usize = 32;
const PULLS: usize = 1000;
const LOAD: Duration = Duration::from_secs(8);

pub fn measure() {
    let team = Team::new();
    // GitHub hangs, so every pull request stays waiting and the load measures intake alone.
    team.fault("/graphql", usize::MAX, Effect::Delay(Duration::from_secs(3600)));
    let port = std::net::TcpListener::bind("127.0.0.1:0")
        .and_then(|free| free.local_addr())
        .expect("a port is free")
        .port();
    let (mut node, api) = (std::process::Command::new("node"), team.world().api());
    node.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/node/probot.mjs"))
        .env("PORT", port.to_string());
    let mut probot = node
        .envs(team.sandbox.variables())
        .env("GITHUB_API_URL", api)
        .spawn()
        .expect("Node starts");
    assert!(
        eventually(|| get(&format!("http://127.0.0.1:{port}/ping")).0 == 200),
        "Probot did not start"
    );
    let ours = format!("{}/webhook", team.service().url);
    for _ in 0..3 {
        let (theirs, own) = (
            load(&format!("http://127.0.0.1:{port}/api/github/webhooks")),
            load(&ours),
        );
        println!(
            "Deliveries a second: {:.0} (p99 {:.0?}); Probot {:.0} (p99 {:.0?}); {:.1} times",
            own.0,
            own.1,
            theirs.0,
            theirs.1,
            own.0 / theirs.0
        );
    }
    println!(
        "Memory with {} pull requests waiting: {:.0} MiB",
        team.service().metric("queue_depth").unwrap_or_default(),
        memory::now(team.service().child.id())
    );
    let _ = probot.kill();
    let _ = probot.wait();
}

/// Signed 25 KB deliveries a second, and their 99th percentile.
fn load(url: &str) -> (f64, Duration) {
    let fields: serde_json::Map<_, _> = (0..330)
        .map(|n| {
            (
                format!("field_{n}_url"),
                json!(format!("https://example.com/repos/acme/shop/some/path/number/{n}")),
            )
        })
        .collect();
    let body = |number: usize| {
        let repository = json!({"full_name": "acme/shop", "name": "shop", "owner": {"login": "acme"}, "links": fields});
        let body = json!({"action": "synchronize", "installation": {"id": 77}, "repository": repository, "pull_request": {"number": number + 1}}).to_string();
        (signature(SECRET, body.as_bytes()), axum::body::Bytes::from(body))
    };
    let (bodies, started) = (Arc::new((0..PULLS).map(body).collect::<Vec<_>>()), Instant::now());
    let connection = |first: usize| {
        let (bodies, url) = (bodies.clone(), url.to_owned());
        RUNTIME.spawn(async move {
            let mut times = Vec::new();
            for (signed, body) in bodies
                .iter()
                .cycle()
                .skip(first)
                .step_by(CONNECTIONS + 1)
                .take_while(|_| started.elapsed() < LOAD)
            {
                let request = HTTP
                    .post(&url)
                    .header("content-type", "application/json")
                    .header("x-github-event", "pull_request");
                let (request, sent) = (
                    request
                        .header("x-github-delivery", "1")
                        .header("x-hub-signature-256", signed),
                    Instant::now(),
                );
                let response = request
                    .body(body.clone())
                    .send()
                    .await
                    .and_then(reqwest::Response::error_for_status)
                    .expect("it is acknowledged");
                let _ = response.bytes().await;
                times.push(sent.elapsed());
            }
            times
        })
    };
    let connections: Vec<_> = (0..CONNECTIONS).map(connection).collect();
    let mut times: Vec<Duration> = connections
        .into_iter()
        .flat_map(|task| RUNTIME.block_on(task).expect("it ends"))
        .collect();
    times.sort();
    (
        times.len() as f64 / started.elapsed().as_secs_f64(),
        times[times.len() * 99 / 100],
    )
}
