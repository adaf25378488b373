//! Servers that differ from OpenAI's chat completions, and what Anthropic gets beside the prompt.

use crate::local::json;
use crate::model_wire::{from_model, review};
use crate::sandbox::people::file;
use crate::support::*;
use serde_json::{Value, json};

fn good() -> String {
    json!({"answered": [], "questions": [twice_invited()]}).to_string()
}

fn good_after_reading(prompt_tokens: u64) -> Scripted {
    let mut reply = completion(&good(), "stop");
    reply.body["usage"]["prompt_tokens"] = json!(prompt_tokens);
    reply
}

/// Some 38 KB, or 8,000 words.
fn long_spec() -> Vec<Edit> {
    let prose = "Some more words that tell what the link is for.\n".repeat(800);
    invitations_with("for TBD.", &format!("for TBD.\n\n{prose}"))
}

#[track_caller]
fn assert_asked(provider: &Provider, files: &[Edit], variables: &[(&str, &str)]) {
    let output = review(provider, files, variables);
    assert_eq!(from_model(&output).len(), 1, "{}", stderr(&output));
}

/// What `review` says, on one line, when the server keeps giving this reply.
fn warning_after(reply: &Scripted) -> String {
    let provider = Provider::start();
    (0..4).for_each(|_| _ = provider.then(reply.clone()));
    let output = review(&provider, &invitations(), &[]);
    assert_eq!(json(&output)["questions"][0]["source"], "builtin");
    stderr(&output).split_whitespace().collect::<Vec<_>>().join(" ")
}

fn has_empty_choice(schema: &Value) -> bool {
    schema["enum"]
        .as_array()
        .is_some_and(|choices| choices.contains(&json!("")))
        || schema
            .as_object()
            .is_some_and(|keywords| keywords.values().any(has_empty_choice))
}

#[test]
fn gemini_gets_no_store_and_no_empty_choice_once_it_has_refused_one() {
    let provider = Provider::start();
    let objection = "* GenerateContentRequest.generation_config.response_schema.properties[x].enum[0]: cannot be empty";
    provider
        .then(http(400, json!([{"error": {"code": 400, "message": objection}}])))
        .asks(&[twice_invited()]);
    assert_asked(&provider, &invitations(), &[]);
    let requests = provider.received();
    assert!(requests.iter().all(|request| request.body.get("store").is_none()));
    assert_eq!(requests[1].body["response_format"]["type"], "json_schema");
    assert!(!has_empty_choice(&requests[1].body["response_format"]));
}

#[test]
fn mistral_gets_only_fields_that_it_knows_and_may_answer_in_parts() {
    let provider = Provider::start();
    let parts = json!([{"type": "thinking", "thinking": []}, {"type": "text", "text": good()}]);
    provider.then(http(
        200,
        json!({"choices": [{"finish_reason": "stop", "message": {"content": parts}}]}),
    ));
    assert_asked(&provider, &invitations(), &[]);
    let requests = provider.received();
    let fields: Vec<&str> = requests[0]
        .body
        .as_object()
        .unwrap()
        .keys()
        .map(String::as_str)
        .collect();
    assert_eq!(fields, ["model", "max_tokens", "messages", "response_format"]);
}

#[test]
fn deepseek_gets_the_schema_in_the_prompt_and_is_not_asked_twice() {
    let provider = Provider::start();
    provider.then(http(
        400,
        json!({"error": {"message": "This response_format type is unavailable now"}}),
    ));
    provider.then(completion("Certainly!", "stop")).asks(&[twice_invited()]);
    assert_asked(&provider, &invitations(), &[]);
    for request in &provider.received()[1..3] {
        assert_eq!(request.body["response_format"], json!({"type": "json_object"}));
        let system = request.body["messages"][0]["content"].as_str().unwrap();
        has(system, "JSON Schema");
        has(system, r#""questions":{"#);
    }
}

#[test]
fn openrouter_errors_with_status_200_are_retried_or_shown() {
    let provider = Provider::start();
    provider
        .then(http(
            200,
            json!({"error": {"code": 502, "message": "Upstream is down"}}),
        ))
        .asks(&[twice_invited()]);
    assert_asked(&provider, &invitations(), &[]);

    let error = json!({"code": 404, "message": "Provider returned error", "metadata": {"raw": "No such model"}});
    has(
        &warning_after(&http(200, json!({"error": error}))),
        "answered 404: Provider returned error: No such model",
    );
}

#[test]
fn openai_behind_a_proxy_gets_its_own_name_for_the_limit() {
    let provider = Provider::start();
    let objection = "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.";
    provider
        .then(http(400, json!({"error": {"message": objection}})))
        .asks(&[twice_invited()]);
    assert_asked(
        &provider,
        &invitations(),
        &[("SPEC_REFINER_MODEL_OUTPUT_TOKENS", "700")],
    );
    let requests = provider.received();
    assert_eq!(requests[1].body["max_completion_tokens"], 700);
    assert!(requests[1].body.get("max_tokens").is_none());
}

#[test]
fn a_server_that_objects_to_every_form_is_given_up_on() {
    let reply = http(400, json!({"message": "Neither max_tokens nor max_completion_tokens"}));
    has(&warning_after(&reply), "answered 400: Neither max_tokens");
}

#[test]
fn a_prompt_that_ollama_cut_is_reported_and_its_reply_is_not_cached() {
    let (provider, data) = (Provider::start(), tempfile::tempdir().unwrap());
    let same_cache = [("SPEC_REFINER_DATA_DIR", data.path().to_str().unwrap())];
    provider.then(good_after_reading(4096));
    let output = review(&provider, &long_spec(), &same_cache);
    has(&stderr(&output), "OLLAMA_CONTEXT_LENGTH");
    assert!(from_model(&output).is_empty());
    assert!(provider.received()[0].body["max_tokens"].is_number());

    provider.then(good_after_reading(14_000));
    assert_asked(&provider, &long_spec(), &same_cache);
    assert_eq!(provider.received()[0].body, provider.received()[1].body);
}

#[test]
fn a_slight_cut_shows_when_ollama_counts_exactly_its_context() {
    let mut reply = good_after_reading(8192);
    reply.body["system_fingerprint"] = json!("fp_ollama");
    has(&warning_after(&reply), "OLLAMA_CONTEXT_LENGTH");
}

#[test]
fn a_count_that_is_missing_made_up_or_plausible_is_no_cut() {
    let mut uncounted = completion(&good(), "stop");
    uncounted.body["usage"] = Value::Null;
    for reply in [
        uncounted,
        good_after_reading(9),
        good_after_reading(1200),
        good_after_reading(16_384),
    ] {
        let provider = Provider::start();
        provider.then(reply);
        assert_asked(&provider, &long_spec(), &[]);
    }
}

#[test]
fn errors_of_every_shape_show_the_providers_words_without_the_key() {
    let words = format!("No luck with {MODEL_KEY}");
    let field = json!({"loc": ["body", "model"], "msg": words});
    for (status, body, opening) in [
        (400, json!([{"error": {"message": words}}]), "answered 400:"),
        (404, json!({"error": words}), "answered 404:"),
        (400, json!({"object": "error", "message": words}), "answered 400:"),
        (422, json!({"detail": [field]}), "answered 422: body.model:"),
        (
            422,
            json!({"message": {"detail": [field]}}),
            "answered 422: body.model:",
        ),
        (200, json!({"error": {"message": words}}), "answered 200:"),
        (
            200,
            json!({"choices": [{"error": {"code": 400, "message": words}}]}),
            "answered 400:",
        ),
        (401, json!({"detail": words}), "refused the key (401):"),
        (403, json!([{"error": {"message": words}}]), "refused the key (403):"),
    ] {
        let warning = warning_after(&http(status, body));
        has(&warning, &format!("{opening} No luck with [hidden]"));
        lacks(&warning, MODEL_KEY);
    }
}

/// The first request that Anthropic gets.
fn sent_to_anthropic(workspace: &str) -> Received {
    let provider = Provider::start();
    provider.then(http(
        200,
        json!({"content": [{"type": "text", "text": "{\"questions\": []}"}]}),
    ));
    let variables = [
        ("SPEC_REFINER_MODEL", "anthropic:claude-test"),
        ("ANTHROPIC_API_KEY", MODEL_KEY),
        ("SPEC_REFINER_MODEL_WORKSPACE", workspace),
    ];
    review(
        &provider,
        &[file("spec.md", "# Export\n\nAn export is kept for TBD.\n")],
        &variables,
    );
    provider.received().remove(0)
}

#[test]
fn anthropic_gets_the_workspace_if_one_is_set() {
    assert_eq!(
        sent_to_anthropic("wrkspc_01").headers["anthropic-workspace-id"],
        "wrkspc_01"
    );
    assert!(!sent_to_anthropic("").headers.contains_key("anthropic-workspace-id"));
}

#[test]
fn anthropic_is_told_to_cache_the_system_text_and_the_outer_turns() {
    let body = sent_to_anthropic("").body;
    let turns = body["messages"].as_array().unwrap();
    for content in [&body["system"], &turns[0]["content"], &turns.last().unwrap()["content"]] {
        assert_eq!(content[0]["cache_control"], json!({"type": "ephemeral"}));
    }
    has(turns[0]["content"][0]["text"].as_str().unwrap(), "An export is kept");
}
