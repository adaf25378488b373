//! A provider on loopback that says what the test tells it to.

use super::{RUNTIME, Team};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{AppendHeaders, IntoResponse};
use axum::{Json, Router};
use serde_json::{Value, json};
use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Duration;

pub const MODEL_KEY: &str = "key-that-must-not-leak";

#[derive(Clone, Default)]
pub struct Scripted {
    pub status: u16,
    pub headers: Vec<(&'static str, &'static str)>,
    pub body: Value,
    pub delay: Duration,
}

#[derive(Clone)]
pub struct Received {
    pub path: String,
    pub headers: HeaderMap,
    pub body: Value,
}

impl Received {
    /// Each message as plain text, then the schema.
    pub fn readable(&self) -> String {
        let messages = self.body["messages"].as_array().unwrap().iter();
        let text: String = messages
            .map(|message| format!("=== {}\n{}\n\n", message["role"], message["content"].as_str().unwrap()))
            .collect();
        format!("{text}=== schema\n{}", self.body["response_format"]["json_schema"])
    }

    pub fn input(&self) -> &str {
        self.body["messages"].as_array().unwrap().last().unwrap()["content"]
            .as_str()
            .unwrap()
    }
}

#[derive(Clone, Default)]
pub struct Provider {
    pub url: String,
    script: Arc<Mutex<VecDeque<Scripted>>>,
    /// For second readings, which have a script of their own.
    readings: Arc<Mutex<VecDeque<Scripted>>>,
    received: Arc<Mutex<Vec<Received>>>,
}

impl Provider {
    /// Past the end of its script it answers 400, but a second reading finds no fault.
    pub fn start() -> Self {
        let listener = RUNTIME.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let provider = Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            ..Self::default()
        };
        let own = provider.clone();
        let answer = move |uri: Uri, headers: HeaderMap, Json(body): Json<Value>| async move {
            let next = own.next_reply(&body);
            own.received.lock().unwrap().push(Received {
                path: uri.path().into(),
                headers,
                body,
            });
            tokio::time::sleep(next.delay).await;
            (
                StatusCode::from_u16(next.status).unwrap(),
                AppendHeaders(next.headers),
                Json(next.body),
            )
                .into_response()
        };
        RUNTIME.spawn(async { axum::serve(listener, Router::new().fallback(answer)).await });
        provider
    }

    fn next_reply(&self, request: &Value) -> Scripted {
        let (script, otherwise) = if request["response_format"]["json_schema"]["name"] == "faults" {
            (&self.readings, completion(r#"{"faults": []}"#, "stop"))
        } else {
            (
                &self.script,
                http(400, json!({"error": {"message": "nothing is scripted"}})),
            )
        };
        script.lock().unwrap().pop_front().unwrap_or(otherwise)
    }

    /// The next second reading's faults in the first answer, each a kind, a path and a quote.
    pub fn objects(&self, faults: &[(&str, &str, &str)]) -> &Self {
        let faults: Vec<Value> = faults
            .iter()
            .map(|(kind, path, quote)| json!({"answer": "1", "kind": kind, "path": path, "quote": quote, "why": "It does not fit."}))
            .collect();
        let reply = completion(&json!({"faults": faults}).to_string(), "stop");
        self.readings.lock().unwrap().push_back(reply);
        self
    }

    pub fn team(&self, variables: &[(&'static str, &str)]) -> Team {
        Team::with(
            &[
                &[
                    ("MODEL", "openai:test"),
                    ("MODEL_URL", self.url.as_str()),
                    ("MODEL_KEY", MODEL_KEY),
                ],
                variables,
            ]
            .concat(),
        )
    }

    pub fn then(&self, reply: Scripted) -> &Self {
        self.script.lock().unwrap().push_back(reply);
        self
    }

    pub fn says(&self, content: Value) -> &Self {
        self.then(completion(&content.to_string(), "stop"))
    }

    pub fn asks(&self, questions: &[Value]) -> &Self {
        self.says(json!({"answered": [], "questions": questions}))
    }

    pub fn judges(&self, kind: &str, remark: &str) -> &Self {
        self.says(json!({"kind": kind, "choice": "", "hedged": false, "conflict": "", "remark": remark}))
    }

    /// One edit for the first answer.
    pub fn edits(&self, path: &str, action: &str, anchor: &str, text: &str) -> &Self {
        self.says(json!({"answers": [{"answer": "1", "already": "", "edits": [{"path": path, "action": action, "anchor": anchor, "text": text}]}]}))
    }

    pub fn received(&self) -> Vec<Received> {
        self.received.lock().unwrap().clone()
    }
}

pub fn http(status: u16, body: Value) -> Scripted {
    Scripted {
        status,
        body,
        ..Scripted::default()
    }
}

pub fn completion(content: &str, reason: &str) -> Scripted {
    http(
        200,
        json!({"choices": [{"finish_reason": reason, "message": {"content": content}}], "usage": {"prompt_tokens": 1200, "completion_tokens": 340}}),
    )
}

/// A question as a model returns it.
pub fn proposed(quote: &str, question: &str) -> Value {
    json!({
        "path": super::DELTA, "quote": quote, "question": question, "why": "Each builder would guess.", "when": format!("it comes to {quote}"),
        "category": "data", "options": [{"text": "The request is refused.", "tradeoff": "Simple."}, {"text": "The link is sent again.", "tradeoff": "Kind."}],
        "recommended": "A", "because": "it is simple", "needs": "outcome", "home": "behaviour", "decision": false, "weight": "high", "finding": "", "follows": "",
    })
}

pub fn twice_invited() -> Value {
    proposed(
        "submits an email address",
        "What happens when the address already has a pending invitation?",
    )
}
