//! Real processes under load, and what an operator sees.

use crate::sandbox::faults::Effect;
use crate::sandbox::hooks::{self, Delivery};
use crate::sandbox::people::{Opening, file};
use crate::support::*;
use serde_json::json;
use std::process::Command;
use std::time::Duration;

fn signal(service: &Service, name: &str) {
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -{name} {}", service.child.id())])
            .status()
            .unwrap()
            .success()
    );
}

/// Opens 50 pull requests and waits until each delivery is acknowledged, with none of them finished.
fn fifty(team: &Team) -> Vec<Pull<'_>> {
    team.world().latency = Duration::from_millis(150);
    let open = |_| Pull {
        team,
        number: team.world().open_pull("mona", &export(), Opening::default()).unwrap(),
        author: "mona",
    };
    let pulls: Vec<Pull> = (0..50).map(open).collect();
    assert!(eventually(|| team
        .world()
        .outbox
        .sent
        .iter()
        .filter(|sent| sent.event == "pull_request" && sent.status == 202)
        .count()
        == 50));
    assert!(pulls.iter().any(|pull| pull.reviews() == 0));
    // The sweep must not be what finds them.
    team.fault("GET /app/installations", usize::MAX, Effect::Refuse(500, vec![]));
    pulls
}

fn each_has_one_review(team: &Team, pulls: &[Pull]) {
    team.world().latency = Duration::ZERO;
    assert!(eventually(|| pulls.iter().all(|pull| pull.reviews() > 0)));
    assert!(
        pulls
            .iter()
            .all(|pull| pull.reviews() == 1 && pull.threads().len() == 3)
    );
}

#[test]
fn sigkill_after_50_acknowledged_deliveries_still_gives_50_reviews() {
    let team = Team::new();
    let pulls = fifty(&team);
    team.kill();
    team.launch();
    each_has_one_review(&team, &pulls);
}

#[test]
#[ignore = "needs TEST_POSTGRES_URL"]
fn three_replicas_on_postgres_with_one_killed_give_50_reviews() {
    let team = Team::with(&[("DATABASE_URL", &postgres().unwrap())]);
    team.start();
    team.start();
    let pulls = fifty(&team);
    team.services.borrow_mut().remove(0);
    each_has_one_review(&team, &pulls);
}

#[test]
fn a_worker_that_lost_its_lease_writes_nothing() {
    let team = Team::new();
    team.fault("/pulls/1/files", 1, Effect::Delay(Duration::from_secs(2)));
    team.world().open_pull("mona", &export(), Opening::default()).unwrap();
    assert!(eventually(|| team.world().faults.is_empty()));
    signal(&team.service(), "STOP");
    team.start();
    let pull = Pull {
        team: &team,
        number: 1,
        author: "mona",
    };
    assert!(eventually(|| pull.reviews() == 1));
    signal(&team.service(), "CONT");
    assert!(eventually(|| team
        .service()
        .log()
        .contains("the lease on this job ran out")));
    team.settle();
    assert_eq!(pull.reviews(), 1);
}

#[test]
fn a_lease_is_renewed_through_a_long_model_call() {
    let provider = Provider::start();
    provider.then(Scripted {
        delay: Duration::from_secs(12),
        ..completion(&json!({"questions": [twice_invited()]}).to_string(), "stop")
    });
    let team = provider.team(&[]);
    team.start();
    assert_eq!((team.open(&invitations()).reviews(), provider.received().len()), (1, 1));
}

#[test]
fn a_model_call_counts_though_its_pass_fails() {
    let model = SlowModel::start();
    let team = model.team();
    team.fault("/reviews", 1, Effect::Refuse(502, vec![]));
    let pull = team.open(&invitations());
    assert!(model.calls() > 0);
    has(&pull.status(), &format!("{} call(s)", model.calls()));
}

#[test]
fn a_slow_installation_does_not_starve_another() {
    let team = Team::new();
    team.fault(
        "/app/installations/5/",
        usize::MAX,
        Effect::Delay(Duration::from_secs(3600)),
    );
    for number in 1..=200 {
        let payload = json!({"action": "opened", "installation": {"id": 5}, "repository": {"full_name": "slow/repo"}, "pull_request": {"number": number}});
        let delivery = Delivery {
            id: number,
            event: "pull_request",
            payload,
            status: 0,
        };
        assert_eq!(
            RUNTIME.block_on(hooks::post(
                &HTTP,
                &format!("{}/webhook", team.service().url),
                &delivery,
                hooks::SECRET
            )),
            202
        );
    }
    team.world().open_pull("mona", &export(), Opening::default()).unwrap();
    assert!(eventually(|| team.world().threads(1).count() > 0));
    lacks(&team.service().log(), "slow/repo");
}

#[test]
fn sigterm_lets_the_running_job_finish() {
    let team = Team::new();
    team.fault("/reviews", 1, Effect::Delay(Duration::from_secs(1)));
    team.world().open_pull("mona", &export(), Opening::default()).unwrap();
    assert!(eventually(|| team.world().faults.is_empty()));
    signal(&team.service(), "TERM");
    assert!(team.services.borrow_mut()[0].child.wait().unwrap().success());
    assert_eq!(team.world().checks.len(), 1);
}

#[test]
fn api_calls_stay_within_their_budget_in_a_large_repository() {
    let team = Team::new();
    team.on_main(
        &(0..2000)
            .map(|n| file(&format!("src/{}/{n}.rs", n % 20), ""))
            .collect::<Vec<_>>(),
    );
    let opening = team.calls_during(|| _ = team.open(&invitations()));
    assert!(
        opening
            .iter()
            .find(|call| call.is_write())
            .unwrap()
            .path
            .ends_with("/reviews")
    );
    let pull = Pull {
        team: &team,
        number: 1,
        author: "mona",
    };
    let reply = team.calls_during(|| _ = pull.thread(LINK_LIFE).reply_as("hubot", "7 days"));
    let code = team.calls_during(|| _ = team.open(&[file("src/new.rs", "")]));
    let status = pull.status_comment();
    let echo = team.calls_during(|| team.world().announce_comment(&status, "edited", &status.author));
    assert_eq!([opening.len(), reply.len(), code.len(), echo.len()], [8, 6, 3, 0]);
}

#[test]
fn logs_metrics_and_readiness_show_the_work() {
    let team = Team::new();
    team.open(&export());
    let service = team.service();
    has(&service.log(), r#""delivery":"00000000-"#);
    has(&service.log(), r#""subject":"pr:1""#);
    assert_eq!(service.metric("first_question_seconds_count"), Some(1.0));
    assert!(service.metric(r#"api_calls_total{kind="graphql"}"#) > Some(0.0));
    assert!(service.metric(r#"rate_limit_left{installation="77",kind="rest"}"#) > Some(4000.0));
    assert_eq!(
        [
            get(&format!("{}/healthz", service.url)).0,
            get(&format!("{}/readyz", service.url)).0
        ],
        [200, 200]
    );
}

#[test]
fn a_payload_is_taken_up_to_the_limit_and_refused_by_name_past_it() {
    let team = Team::new();
    let send = |body: Vec<u8>| {
        let request = HTTP
            .post(format!("{}/webhook", team.service().url))
            .header("x-hub-signature-256", hooks::signature(hooks::SECRET, &body));
        RUNTIME
            .block_on(async {
                request
                    .header("x-github-event", "novel")
                    .body(body)
                    .send()
                    .await?
                    .text()
                    .await
            })
            .unwrap()
    };
    has(
        &send(
            json!({"action": "new", "padding": "x".repeat(3 << 20)})
                .to_string()
                .into(),
        ),
        "nothing to do",
    );
    has(&send(vec![b' '; (25 << 20) + 1]), "25 MiB");
    has(&send(b"payload=%7B%7D".into()), "application/json");
}

#[test]
fn doctor_passes_a_good_set_up_and_gives_the_fix_for_each_fault() {
    let team = Team::new();
    let doctor = |extra: &[(&str, &str)]| {
        let mut command = program(&team.folder.path().join("data"));
        command.arg("doctor").envs(
            team.variables
                .borrow()
                .iter()
                .map(|(name, value)| (format!("SPEC_REFINER_{name}"), value)),
        );
        command
            .envs(
                extra
                    .iter()
                    .map(|(name, value)| (format!("SPEC_REFINER_{name}"), value)),
            )
            .output()
            .unwrap()
    };
    let good = doctor(&[]);
    assert!(good.status.success(), "{good:?}");
    has(&stdout(&good), "OpenSpec 1.13.2");
    has(&stdout(&doctor(&[("APP_ID", "1")])), "✗ Key");

    team.kill();
    team.open(&export());
    assert!(eventually(|| !team.world().outbox.sent.is_empty()));
    team.world().manifest["default_permissions"]["checks"] = json!("read");
    team.world().manifest["default_events"] = json!(["pull_request"]);
    let provider = Provider::start();
    let bad = doctor(&[
        ("OPENSPEC", "/nonexistent"),
        ("DATABASE_URL", "mysql:"),
        ("MODEL", "openai:test"),
        ("MODEL_URL", &provider.url),
    ]);
    assert_eq!(bad.status.code(), Some(1));
    for part in [
        "Permissions",
        "Installations",
        "Events",
        "Deliveries",
        "Database",
        "Validator",
        "Model",
    ] {
        has(&stdout(&bad), &format!("✗ {part}"));
    }
    assert_eq!(stdout(&bad).matches("Fix: ").count(), 7);
}
