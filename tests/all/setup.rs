//! The set-up page.

use crate::support::*;
use std::os::unix::fs::PermissionsExt;

/// A service without credentials, and the link that it printed.
pub fn fresh() -> (Team, String) {
    let team = Team::offline(false);
    [
        ("APP_ID", ""),
        ("PRIVATE_KEY", ""),
        ("WEBHOOK_SECRET", ""),
        ("SWEEP_SECONDS", "1"),
    ]
    .iter()
    .for_each(|(name, value)| team.set(name, value));
    team.world().installed = None;
    team.launch();
    let link = printed_link(&team);
    (team, link)
}

pub fn printed_link(team: &Team) -> String {
    assert!(eventually(|| team.service().log().contains("/setup?token=")));
    team.service()
        .log()
        .split_whitespace()
        .find(|word| word.contains("/setup?token="))
        .unwrap()
        .to_owned()
}

pub fn post(url: &str, fields: &[(&str, &str)]) -> (u16, String) {
    let body = reqwest::Url::parse_with_params(url, fields)
        .unwrap()
        .query()
        .unwrap_or_default()
        .to_owned();
    RUNTIME.block_on(async {
        let response = HTTP
            .post(url)
            .header("content-type", "application/x-www-form-urlencoded")
            .body(body)
            .send()
            .await
            .unwrap();
        (response.status().as_u16(), response.text().await.unwrap())
    })
}

pub fn attribute(page: &str, name: &str) -> String {
    page.split(&format!("{name}=\""))
        .nth(1)
        .unwrap()
        .split('"')
        .next()
        .unwrap()
        .replace("&quot;", "\"")
}

#[test]
fn an_organisations_app_with_webhooks_works_at_once_and_after_a_restart() {
    let (team, link) = fresh();
    let (url, token) = (team.service().url.clone(), link.split('=').nth(1).unwrap());
    assert_eq!(
        [
            get(&format!("{url}/setup?token=wrong")).0,
            get(&format!("{url}/readyz")).0,
            get(&link).0
        ],
        [403, 503, 200]
    );
    let choose = |token, address| {
        post(
            &format!("{url}/setup"),
            &[
                ("token", token),
                ("organisation", "acme"),
                ("mode", "webhook"),
                ("address", address),
            ],
        )
    };
    assert_eq!(
        [choose("wrong", "https://refiner.example.com").0, choose(token, "").0],
        [403, 400]
    );
    let (_, page) = choose(token, "https://refiner.example.com");
    has(
        &attribute(&page, "action"),
        "/organizations/acme/settings/apps/new?state=",
    );
    let (_, offer) = post(&attribute(&page, "action"), &[("manifest", &attribute(&page, "value"))]);
    assert_eq!(get(&format!("{url}/setup/created?code=x&state=wrong")).0, 403);
    let web = team.world().web.clone();
    let (_, done) = post(&format!("{web}{}", attribute(&offer, "action")), &[]);
    post(&attribute(&done, "href"), &[]);

    assert_eq!(
        team.world().manifest["hook_attributes"]["url"],
        "https://refiner.example.com/webhook"
    );
    assert_eq!(team.open(&export()).reviews(), 1);
    assert_eq!(
        std::fs::metadata(team.folder.path().join("data/credentials.json"))
            .unwrap()
            .permissions()
            .mode()
            & 0o777,
        0o600
    );
    assert_eq!(get(&link).0, 410);
    team.kill();
    team.start();
    assert_eq!(
        (
            get(&format!("{}/setup?token={token}", team.service().url)).0,
            team.open(&export()).reviews()
        ),
        (410, 1)
    );
}

#[test]
#[ignore = "needs Chromium, and `npm ci` in tests/node"]
fn a_browser_sets_up_a_polling_app() {
    let (team, link) = fresh();
    team.world().outbox.urls.clear();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/node/setup.mjs");
    let output = std::process::Command::new("node")
        .args([script, &link, env!("CARGO_TARGET_TMPDIR")])
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", stderr(&output));
    let pull = team.open(&export());
    assert!(eventually(|| pull.reviews() == 1));
}
