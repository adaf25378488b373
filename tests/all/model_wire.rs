//! Each provider's wire format, and what happens when a call fails.

use crate::local::json;
use crate::sandbox::people::file;
use crate::support::*;
use serde_json::{Value, json};
use std::process::Output;
use std::time::Duration;

pub fn review(provider: &Provider, files: &[Edit], variables: &[(&str, &str)]) -> Output {
    let project = on_disk(files);
    let mut command = program(&project.path().join(".data"));
    command
        .args(["review", ".", "--max", "30", "--format", "json"])
        .current_dir(&project);
    command.envs([
        ("SPEC_REFINER_MODEL", "openai:test"),
        ("SPEC_REFINER_MODEL_URL", &provider.url),
        ("OPENAI_API_KEY", MODEL_KEY),
    ]);
    command.envs(variables.iter().copied()).output().unwrap()
}

pub fn from_model(output: &Output) -> Vec<Value> {
    json(output)["questions"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|question| question["source"] == "model")
        .cloned()
        .collect()
}

fn good() -> String {
    json!({"answered": [], "questions": [twice_invited()]}).to_string()
}

const ANTHROPIC: [(&str, &str); 2] = [
    ("SPEC_REFINER_MODEL", "anthropic:claude-test"),
    ("ANTHROPIC_API_KEY", "another-key"),
];

fn message(text: &str, reason: &str) -> Scripted {
    http(
        200,
        json!({"content": [{"type": "thinking", "thinking": "{"}, {"type": "text", "text": text}], "stop_reason": reason, "usage": {"input_tokens": 9, "output_tokens": 3}}),
    )
}

/// Both providers want every field required and nothing extra, and neither takes limits.
fn assert_strict(schema: &Value) {
    assert!(schema.as_object().unwrap().keys().all(|key| {
        [
            "type",
            "properties",
            "required",
            "additionalProperties",
            "items",
            "enum",
        ]
        .contains(&key.as_str())
    }));
    if let Some(properties) = schema["properties"].as_object() {
        assert_eq!(
            (&schema["required"], &schema["additionalProperties"]),
            (&json!(properties.keys().collect::<Vec<_>>()), &json!(false))
        );
        properties.values().for_each(assert_strict);
    }
    schema.get("items").into_iter().for_each(assert_strict);
}

fn keys(body: &Value) -> Vec<&String> {
    body.as_object().unwrap().keys().collect()
}

#[test]
fn openai_gets_a_strict_schema() {
    let provider = Provider::start();
    provider.then(completion(
        &format!("<think>{{hm}}</think>\n```json\n{}\n```", good()),
        "stop",
    ));
    assert_eq!(from_model(&review(&provider, &invitations(), &[])).len(), 1);
    let request = &provider.received()[0];
    assert_eq!(
        (
            request.path.as_str(),
            request.headers["authorization"].to_str().unwrap()
        ),
        ("/v1/chat/completions", &*format!("Bearer {MODEL_KEY}"))
    );
    assert_eq!(
        keys(&request.body),
        ["model", "max_tokens", "messages", "response_format"]
    );
    assert_eq!(request.body["response_format"]["json_schema"]["strict"], true);
    assert_strict(&request.body["response_format"]["json_schema"]["schema"]);
}

#[test]
fn anthropic_gets_an_output_config_and_only_its_text_blocks_are_read() {
    let provider = Provider::start();
    provider
        .then(message("{\"questions\": [", "schema_enforcement_failed"))
        .then(message(&good(), "end_turn"));
    assert_eq!(from_model(&review(&provider, &invitations(), &ANTHROPIC)).len(), 1);
    let request = &provider.received()[0];
    assert_eq!(
        (
            request.path.as_str(),
            request.headers["anthropic-version"].to_str().unwrap()
        ),
        ("/v1/messages", "2026-10-21")
    );
    assert_eq!(request.headers["authorization"], "Bearer another-key");
    assert_eq!(
        keys(&request.body),
        ["model", "max_tokens", "system", "messages", "output_config"]
    );
    assert_strict(&request.body["output_config"]["format"]["schema"]);
}

#[test]
fn passing_failures_are_retried_twice() {
    let provider = Provider::start();
    provider.then(Scripted {
        headers: vec![("retry-after-ms", "10")],
        ..http(429, json!({}))
    });
    provider
        .then(Scripted {
            headers: vec![("x-should-retry", "true"), ("retry-after", "0")],
            ..http(400, json!({}))
        })
        .then(completion(&good(), "stop"));
    assert_eq!(from_model(&review(&provider, &invitations(), &[])).len(), 1);
}

#[test]
fn each_lasting_failure_is_named_and_the_analyzer_takes_over() {
    let refusal = http(
        200,
        json!({"choices": [{"finish_reason": "stop", "message": {"content": null, "refusal": "No."}}]}),
    );
    let echo = json!({"error": {"message": format!("Bad request for {MODEL_KEY}")}});
    let quick = [("SPEC_REFINER_MODEL_TIMEOUT_SECONDS", "1")];
    for (reply, calls, variables, cause) in [
        (http(529, json!({})), 3, &[][..], "answered 529"),
        (
            Scripted {
                headers: vec![("x-should-retry", "false")],
                ..http(500, json!({}))
            },
            1,
            &[],
            "answered 500",
        ),
        (
            http(429, json!({"error": {"code": "insufficient_quota"}})),
            1,
            &[],
            "quota",
        ),
        (http(401, echo.clone()), 1, &[], "refused the key"),
        (http(400, echo), 1, &[], "Bad request for [hidden]"),
        (refusal, 1, &[], "refused the request"),
        (completion("", "content_filter"), 1, &[], "refused the request"),
        (message("", "refusal"), 1, &ANTHROPIC, "refused the request"),
        (completion("{\"questions\": [{", "length"), 2, &[], "cut off"),
        (message("{", "max_tokens"), 2, &ANTHROPIC, "cut off"),
        (
            message("", "model_context_window_exceeded"),
            2,
            &ANTHROPIC,
            "does not fit",
        ),
        (completion("Certainly!", "stop"), 2, &[], "did not follow the schema"),
        (
            Scripted {
                delay: Duration::from_secs(60),
                ..http(200, json!({}))
            },
            1,
            &quick,
            "time limit",
        ),
    ] {
        let provider = Provider::start();
        (0..4).for_each(|_| _ = provider.then(reply.clone()));
        let output = review(&provider, &invitations(), variables);
        has(&stderr(&output), cause);
        assert_eq!(
            (provider.received().len(), &json(&output)["questions"][0]["source"]),
            (calls, &json!("builtin")),
            "{cause}"
        );
    }
}

#[test]
fn a_spec_that_does_not_fit_is_split_by_section_and_nothing_is_cut() {
    let provider = Provider::start();
    let spec: String = (1..=6)
        .map(|n| {
            format!(
                "## Part {n}\n\n{}\nEnd of part {n}.\n\n",
                "Some words of prose.\n".repeat(40)
            )
        })
        .collect();
    provider.then(http(400, json!({"error": {"type": "exceed_context_size_error"}})));
    (0..6).for_each(|_| _ = provider.asks(&[]));
    assert_eq!(stderr(&review(&provider, &[file("spec.md", spec)], &[])), "");
    let parts = &provider.received()[1..];
    assert!(parts.len() > 1);
    for n in 1..=6 {
        assert_eq!(
            parts
                .iter()
                .filter(|part| part.input().contains(&format!("## Part {n}"))
                    && part.input().contains(&format!("End of part {n}.")))
                .count(),
            1
        );
    }
}

#[test]
fn context_is_sent_without_secrets_and_the_operator_can_turn_it_off() {
    let context = [
        file("AGENTS.md", "We deploy on Fridays."),
        file("docs/adr/1.md", "We chose queues."),
        file("src/mail.rs", "fn send_mail() {}"),
        file("src/credentials.rs", "const HUSH: u8 = 1;"),
        file("src/keys.rs", "let password = \"abcdefghijklmnopqrstuvwx\";"),
        file(".env", "HUSH=1"),
        settings("guidance: Always ask about audits."),
    ];
    let files = [
        &context[..],
        &invitations_with(
            "for TBD.",
            "as `src/mail.rs`, `src/keys.rs`, `src/credentials.rs` and `.env` say.",
        ),
    ]
    .concat();
    let provider = Provider::start();
    review(&provider, &files, &[]);
    review(&provider, &files, &[("SPEC_REFINER_MODEL_CONTEXT", "specs")]);
    let [with, without] = &provider.received()[..] else {
        panic!()
    };
    ["on Fridays", "chose queues", "send_mail", "about audits", "<findings-"]
        .iter()
        .for_each(|part| has(with.input(), part));
    ["HUSH", "abcdefghijklmnop"]
        .iter()
        .for_each(|part| lacks(with.input(), part));
    ["on Fridays", "send_mail"]
        .iter()
        .for_each(|part| lacks(without.input(), part));
}

#[test]
#[ignore = "needs a llama-server at TEST_LLAMA_URL"]
fn a_whole_interview_with_a_real_small_model_keeps_the_invariants() {
    let url = std::env::var("TEST_LLAMA_URL").unwrap();
    let team = Team::with(&[
        ("MODEL", "openai:small"),
        ("MODEL_URL", &url),
        ("MODEL_OUTPUT_TOKENS", "64"),
    ]);
    let pull = team.open(&invitations());
    let (before, thread) = (pull.file(DELTA), &pull.threads()[0]);
    thread.reply("A. Stop after 417 attempts and show error QX17.");
    thread.reply("A. Stop after 417 attempts and show error QX17.");
    pull.say("/refine done");
    assert_eq!(
        (pull.commits().len(), pull.conclusion(), pull.comments().len()),
        (1, "success".into(), 1)
    );
    assert!(pull.last_changed().iter().all(|path| path.starts_with(CHANGE)));
    has(
        &pull
            .last_changed()
            .iter()
            .map(|path| pull.file(path))
            .collect::<String>(),
        "QX17",
    );
    before
        .lines()
        .filter(|line| !line.contains("TBD"))
        .for_each(|line| has(&pull.file(DELTA), line));
    assert!(team.service().metric(r#"model_tokens_total{kind="output"}"#) > Some(0.0));
}
