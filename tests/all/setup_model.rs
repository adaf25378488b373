//! The model's step of the set-up page, and what `doctor` says about the model.

use crate::setup::{attribute, fresh, post};
use crate::support::*;
use serde_json::json;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

const LOSS: &str = "only built-in rules read a spec";
const QUESTION: &str = "already has a pending invitation";

/// Posts `fields` with the link's token.
fn send(link: &str, path: &str, fields: &[(&str, &str)]) -> (u16, String) {
    let (url, token) = link.split_once("/setup?token=").unwrap();
    post(&format!("{url}{path}"), &[&[("token", token)], fields].concat())
}

fn submit(link: &str, key: &str, url: &str) -> (u16, String) {
    let fields = [
        ("provider", "openai"),
        ("name", "test"),
        ("key", key),
        ("url", url),
        ("organisation", "acme"),
    ];
    send(link, "/setup/model/test", &fields)
}

/// Goes on from the page "Create the App", and returns the last page.
fn create_and_install(team: &Team, page: &str) -> String {
    let (_, offer) = post(&attribute(page, "action"), &[("manifest", &attribute(page, "value"))]);
    let web = team.world().web.clone();
    team.world().outbox.urls.clear();
    let (_, done) = post(&format!("{web}{}", attribute(&offer, "action")), &[]);
    post(&attribute(&done, "href"), &[]);
    done
}

fn file(team: &Team) -> PathBuf {
    team.folder.path().join("data/model-credentials.json")
}

fn authorization(provider: &Provider) -> String {
    provider.received().last().unwrap().headers["authorization"]
        .to_str()
        .unwrap()
        .to_owned()
}

fn assert_the_model_asks(team: &Team, provider: &Provider) {
    provider.asks(&[twice_invited()]);
    let pull = team.open(&invitations());
    assert!(eventually(|| pull.reviews() == 1));
    has(&pull.questions(), QUESTION);
    assert_eq!(authorization(provider), format!("Bearer {MODEL_KEY}"));
}

/// What it prints, on one line.
fn doctor(team: &Team, variables: &[(&str, &str)]) -> String {
    let mut command = program(&team.folder.path().join("data"));
    for (name, value) in team.variables.borrow().iter() {
        command.env(format!("SPEC_REFINER_{name}"), value);
    }
    let output = command.envs(variables.iter().copied()).arg("doctor").output().unwrap();
    stdout(&output).split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_tested_model_works_at_once_and_after_a_restart() {
    let ((team, link), provider) = (fresh(), Provider::start());
    provider.says(json!({"ok": true}));
    let (status, page) = submit(&link, MODEL_KEY, &provider.url);
    assert_eq!(status, 200, "{page}");
    has(&page, "Specs are read by openai:test");
    has(&attribute(&page, "action"), "/organizations/acme/");
    assert_eq!(file(&team).metadata().unwrap().permissions().mode() & 0o777, 0o600);
    let again = [get(&link).1, send(&link, "/setup/model", &[]).1].concat();
    has(&again, "Keep openai:test");
    lacks(&[again, create_and_install(&team, &page), page].concat(), MODEL_KEY);
    assert_the_model_asks(&team, &provider);

    assert_eq!(submit(&link, "another-key", &provider.url).0, 410);
    team.kill();
    team.start();
    team.world().outbox.urls.clear();
    let before = provider.received().len();
    provider.asks(&[twice_invited()]);
    let pull = team.open(&invitations_with(LINK_LIFE, "Each link is valid for"));
    assert!(eventually(|| pull.reviews() == 1));
    assert!(provider.received().len() > before);
    assert_eq!(authorization(&provider), format!("Bearer {MODEL_KEY}"));
}

#[test]
fn a_failed_test_shows_the_cause_without_the_key_and_saves_nothing() {
    let ((team, link), provider) = (fresh(), Provider::start());
    provider.then(http(
        401,
        json!({"error": {"message": format!("<b>{MODEL_KEY}</b> is revoked")}}),
    ));
    let (status, page) = submit(&link, MODEL_KEY, &provider.url);
    assert_eq!(status, 422);
    has(&page, "is revoked");
    has(&page, &provider.url);
    lacks(&page, MODEL_KEY);
    lacks(&page, "<b>");

    provider.says(json!({"greeting": "hello"}));
    has(&submit(&link, MODEL_KEY, &provider.url).1, "did not follow the schema");
    assert!(!file(&team).exists());
}

#[test]
fn a_wrong_token_or_a_bad_field_calls_no_provider() {
    let ((team, link), provider) = (fresh(), Provider::start());
    let wrong = format!("{link}0");
    assert_eq!(send(&wrong, "/setup/model", &[]).0, 403);
    assert_eq!(submit(&wrong, MODEL_KEY, &provider.url).0, 403);

    let with_password = provider.url.replace("//", &format!("//me:{MODEL_KEY}@"));
    let named = |kind, name| {
        send(
            &link,
            "/setup/model/test",
            &[("provider", kind), ("name", name), ("url", &provider.url)],
        )
    };
    for ((status, page), cause) in [
        (submit(&link, "", ""), "Give a key"),
        (submit(&link, "two words", &provider.url), "Paste it again"),
        (submit(&link, "", &with_password), "hold no password"),
        (named("openai", " "), "without spaces"),
        (named("other", "test"), "Choose a provider"),
    ] {
        assert_eq!(status, 400);
        has(&page, cause);
        lacks(&page, MODEL_KEY);
    }
    assert!(provider.received().is_empty() && !file(&team).exists());
}

#[test]
fn skipping_says_what_is_lost_and_how_to_get_it() {
    let (team, link) = fresh();
    has(&send(&link, "/setup/model", &[]).1, LOSS);
    let (_, page) = send(&link, "/setup", &[("organisation", "acme")]);
    has(&page, LOSS);
    let back = attribute(&page, "href").replace("&amp;", "&");
    let (_, form) = get(&format!("{}{back}", team.service().url));
    has(&form, r#"name="organisation" value="acme""#);

    let done = create_and_install(&team, &page);
    has(&done, LOSS);
    has(&done, "set SPEC_REFINER_MODEL");
}

#[test]
fn variables_win_over_the_stored_choice() {
    let ((team, link), stored, other) = (fresh(), Provider::start(), Provider::start());
    for _ in 0..3 {
        stored.says(json!({"ok": true}));
    }
    submit(&link, MODEL_KEY, &stored.url);
    has(&doctor(&team, &[]), "✓ Model test answers");
    doctor(&team, &[("SPEC_REFINER_MODEL_KEY", "a-newer-key")]);
    assert_eq!(authorization(&stored), "Bearer a-newer-key");

    other.says(json!({"ok": true}));
    let variables = [
        ("SPEC_REFINER_MODEL", "openai:other"),
        ("SPEC_REFINER_MODEL_URL", &other.url),
    ];
    has(&doctor(&team, &variables), "✓ Model other answers");
    assert!(!other.received()[0].headers.contains_key("authorization"));

    team.kill();
    team.set("MODEL", "none");
    team.launch();
    let link = crate::setup::printed_link(&team);
    lacks(&get(&link).1, "/setup/model");
    assert_eq!(submit(&link, MODEL_KEY, &stored.url).0, 409);
    assert_eq!(stored.received().len(), 3);
}

#[test]
fn a_server_without_a_key_does_not_get_the_environments() {
    let ((team, link), provider) = (fresh(), Provider::start());
    provider.says(json!({"ok": true})).says(json!({"ok": true}));
    submit(&link, "", &provider.url);
    has(&doctor(&team, &[("OPENAI_API_KEY", MODEL_KEY)]), "✓ Model");
    lacks(&authorization(&provider), MODEL_KEY);
}

#[test]
fn doctor_gives_no_tick_without_a_usable_model() {
    let team = Team::new();
    let printed = doctor(&team, &[]);
    for part in ["! Model none.", "miss most gaps", "To get one: set SPEC_REFINER_MODEL"] {
        has(&printed, part);
    }
    lacks(&printed, "✓ Model");
    has(
        &doctor(&team, &[("SPEC_REFINER_MODEL", "codex")]),
        "serves the terminal only",
    );

    std::fs::write(
        file(&team),
        json!({"version": 2, "model": "none", "key": MODEL_KEY}).to_string(),
    )
    .unwrap();
    let printed = doctor(&team, &[]);
    has(&printed, "damaged or from a later release");
    lacks(&printed, MODEL_KEY);
}

/// The screenshots go to `TEST_SCREENSHOTS`, else to Cargo's folder for tests.
#[test]
#[ignore = "needs Chromium, and `npm ci` in tests/node"]
fn a_browser_chooses_a_model() {
    let ((team, link), provider) = (fresh(), Provider::start());
    team.world().outbox.urls.clear();
    provider.then(http(401, json!({"error": {"message": "Incorrect API key provided"}})));
    provider.says(json!({"ok": true}));
    let folder = std::env::var("TEST_SCREENSHOTS").unwrap_or_else(|_| env!("CARGO_TARGET_TMPDIR").into());
    std::fs::create_dir_all(&folder).unwrap();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/node/setup-model.mjs");
    let output = std::process::Command::new("node")
        .args([script, &link, &folder, &provider.url, MODEL_KEY])
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", stderr(&output));
    assert_the_model_asks(&team, &provider);
}
