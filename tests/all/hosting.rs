//! Polling, the set-up page and the Action, around the ways of today's GitHub.

use crate::sandbox::faults::Effect;
use crate::sandbox::hooks::Weather;
use crate::sandbox::people::Opening;
use crate::support::*;
use serde_json::json;

#[test]
fn a_failing_feed_does_not_stop_the_others() {
    let team = Team::with(&[("SWEEP_SECONDS", "1")]);
    team.world().outbox.weather = Weather::Lost;
    team.fault("/pulls/comments?", usize::MAX, Effect::Refuse(502, vec![]));
    team.world().open_pull("mona", &export(), Opening::default()).unwrap();
    assert!(eventually(|| team.world().threads(1).count() > 0));
    assert!(eventually(|| team.service().log().contains("the sweep is incomplete")));
}

#[test]
fn the_set_up_page_says_where_an_organisations_app_is_created() {
    let team = Team::offline(false);
    let api = team.world().api();
    let service = Service::start(team.folder.path(), &[("GITHUB_API_URL", api)]);
    assert!(eventually(|| service.log().contains("/setup?token=")));
    let log = service.log();
    let link = log.split_whitespace().find(|word| word.contains("/setup?token="));
    has(&get(link.unwrap()).1, "must be created in that organisation");
}

#[test]
fn the_action_refuses_a_personal_token_before_any_call() {
    let team = Team::offline(false);
    let (event, api) = (team.folder.path().join("event.json"), team.world().api());
    let repository = json!({"id": 1, "full_name": "acme/shop"});
    let payload = json!({"action": "opened", "repository": repository, "pull_request": {"number": 1, "head": {"repo": repository}}});
    std::fs::write(&event, payload.to_string()).unwrap();
    for token in ["ghp_made_up", "github_pat_made_up"] {
        let output = program(team.folder.path())
            .arg("action")
            .envs([
                ("GITHUB_EVENT_NAME", "pull_request"),
                ("GITHUB_API_URL", &api),
                ("GITHUB_TOKEN", token),
            ])
            .env("GITHUB_EVENT_PATH", &event)
            .output()
            .unwrap();
        assert!(!output.status.success());
        has(&stderr(&output), "personal access token");
        lacks(&stderr(&output), token);
    }
    assert!(team.world().calls.is_empty());
}
