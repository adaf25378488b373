//! The three vendors' servers on loopback. They answer by what the request's schema holds.

use crate::support::{DELTA, RUNTIME, twice_invited};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::{Json, Router};
use serde_json::{Value, json};
use std::sync::{Arc, Mutex};

pub const SCENARIO: &str = "#### Scenario: Address is invited twice\n\
    - **WHEN** the address has a pending invitation\n\
    - **THEN** the request is refused with error 409";

pub struct Vendor {
    pub url: String,
    heard: Arc<Mutex<String>>,
}

impl Vendor {
    pub fn start() -> Self {
        let listener = RUNTIME.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let vendor = Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            heard: Arc::default(),
        };
        let (url, heard) = (vendor.url.clone(), vendor.heard.clone());
        let answer = move |uri: Uri, headers: HeaderMap, body: String| async move {
            heard.lock().unwrap().push_str(&format!("{uri} {headers:?} {body}\n"));
            respond(
                &url,
                uri.path(),
                &serde_json::from_str::<Value>(&body).unwrap_or_default(),
            )
        };
        RUNTIME.spawn(async { axum::serve(listener, Router::new().fallback(answer)).await });
        vendor
    }

    /// Every request so far, with its headers.
    pub fn heard(&self) -> String {
        self.heard.lock().unwrap().clone()
    }
}

fn respond(url: &str, path: &str, request: &Value) -> Response {
    match path {
        "/v1/messages" => to_claude(request),
        "/v1/responses" => to_codex(request),
        "/chat/completions" => to_copilot(request),
        "/copilot_internal/user" => Json(copilot_account(url)).into_response(),
        "/models" => Json(copilot_models()).into_response(),
        _ => (StatusCode::NOT_FOUND, Json(json!({}))).into_response(),
    }
}

fn to_claude(request: &Value) -> Response {
    let [tool] = &request["tools"].as_array().unwrap()[..] else {
        panic!("tools are on: {}", request["tools"])
    };
    let usage = json!({"input_tokens": 10, "output_tokens": 5});
    let message = json!({
        "id": "msg_1", "type": "message", "role": "assistant", "model": request["model"], "content": [], "usage": usage,
    });
    let call = json!({"type": "tool_use", "id": "toolu_1", "name": "StructuredOutput", "input": {}});
    let input = json!({"type": "input_json_delta", "partial_json": reply_to(&tool["input_schema"])});
    stream(&[
        json!({"type": "message_start", "message": message}),
        json!({"type": "content_block_start", "index": 0, "content_block": call}),
        json!({"type": "content_block_delta", "index": 0, "delta": input}),
        json!({"type": "content_block_stop", "index": 0}),
        json!({"type": "message_delta", "delta": {"stop_reason": "tool_use"}, "usage": usage}),
        json!({"type": "message_stop"}),
    ])
}

fn to_codex(request: &Value) -> Response {
    let text = json!({"type": "output_text", "text": reply_to(&request["text"]["format"]["schema"])});
    let item = json!({"type": "message", "id": "msg_1", "role": "assistant", "content": [text]});
    let usage = json!({"input_tokens": 10, "output_tokens": 5, "total_tokens": 15});
    stream(&[
        json!({"type": "response.created", "response": {"id": "resp_1"}}),
        json!({"type": "response.output_item.done", "output_index": 0, "item": item}),
        json!({"type": "response.completed", "response": {"id": "resp_1", "usage": usage}}),
    ])
}

fn to_copilot(request: &Value) -> Response {
    assert!(request["tools"][0].is_null(), "tools are on: {}", request["tools"]);
    let system = request["messages"][0]["content"].as_str().unwrap();
    let schema = system
        .rsplit_once("<schema>")
        .unwrap()
        .1
        .split_once("</schema>")
        .unwrap()
        .0;
    let delta = json!({"role": "assistant", "content": reply_to(&serde_json::from_str::<Value>(schema).unwrap())});
    stream(&[json!({
        "id": "c1", "object": "chat.completion.chunk", "created": 1, "model": request["model"],
        "choices": [{"index": 0, "delta": delta, "finish_reason": "stop"}],
        "usage": {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 15},
    })])
}

fn copilot_account(url: &str) -> Value {
    json!({"login": "mona", "copilot_plan": "individual", "chat_enabled": true, "endpoints": {"api": url}})
}

fn copilot_models() -> Value {
    let limits = json!({"max_prompt_tokens": 100_000, "max_context_window_tokens": 128_000, "max_output_tokens": 9000});
    let supports = json!({"tool_calls": true, "streaming": true});
    json!({"data": [{
        "id": "gpt-5-mini", "name": "Mock", "model_picker_enabled": true, "is_chat_default": true,
        "policy": {"state": "enabled"}, "supported_endpoints": ["/chat/completions"],
        "capabilities": {"type": "chat", "family": "gpt-5-mini", "supports": supports, "limits": limits},
    }]})
}

fn stream(events: &[Value]) -> Response {
    let mut text = String::new();
    for event in events {
        if let Some(name) = event["type"].as_str() {
            text += &format!("event: {name}\n");
        }
        text += &format!("data: {event}\n\n");
    }
    ([("content-type", "text/event-stream")], text).into_response()
}

fn reply_to(schema: &Value) -> String {
    let holds = |name: &str| schema["properties"].get(name).is_some();
    let wanted = if holds("questions") {
        json!({"answered": [], "questions": [twice_invited()]})
    } else if holds("kind") {
        json!({"kind": "answer"})
    } else if holds("answers") {
        let anchor = "the mail provider sends its link";
        let edit = json!({"path": DELTA, "action": "insert_after", "anchor": anchor, "text": SCENARIO});
        json!({"answers": [{"answer": "1", "edits": [edit]}]})
    } else {
        Value::Null
    };
    fitted(schema, &wanted).to_string()
}

/// `wanted` with exactly the schema's fields. What it leaves out is as empty as the schema allows.
fn fitted(schema: &Value, wanted: &Value) -> Value {
    if let Some(fields) = schema["properties"].as_object() {
        return Value::Object(
            fields
                .iter()
                .map(|(name, own)| (name.clone(), fitted(own, &wanted[name])))
                .collect(),
        );
    }
    match wanted {
        Value::Array(items) => Value::Array(items.iter().map(|item| fitted(&schema["items"], item)).collect()),
        Value::Null => emptiest(schema),
        given => given.clone(),
    }
}

fn emptiest(schema: &Value) -> Value {
    match schema["type"].as_str() {
        _ if schema["enum"].is_array() => schema["enum"][0].clone(),
        Some("array") => json!([]),
        Some("string") => json!(""),
        Some("boolean") => json!(false),
        Some("integer" | "number") => json!(0),
        _ => Value::Null,
    }
}
