//! A model that knows the sample change, never words a question the same way twice, and can be held mid-call.

use super::{DELTA, MODEL_KEY, RUNTIME, SUBMITS, Scripted, Team, completion, eventually, http, proposed};
use axum::http::StatusCode;
use axum::{Json, Router};
use fastrand::Rng;
use serde_json::{Value, json};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

/// In every wording of its one question.
pub const INVITED_TWICE: &str = "already has a pending invitation";
/// The lives of a link that it can write into the spec.
pub const LINK_LIVES: [&str; 2] = ["23 days", "41 days"];

#[derive(Clone)]
pub struct SlowModel {
    url: String,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    calls: usize,
    held_job: Option<&'static str>,
    held_calls: usize,
    is_down: bool,
    flakiness: Option<Rng>,
    has_just_failed: bool,
}

impl SlowModel {
    pub fn start() -> Self {
        let listener = RUNTIME.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let model = Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            state: Arc::default(),
        };
        let own = model.clone();
        let answer = move |Json(request): Json<Value>| async move {
            let job = request["response_format"]["json_schema"]["name"]
                .as_str()
                .unwrap()
                .to_owned();
            let reply = own.state().reply(&job, &request["messages"].to_string());
            while own.holds(&job) {
                tokio::time::sleep(Duration::from_millis(10)).await;
            }
            tokio::time::sleep(reply.delay).await;
            (StatusCode::from_u16(reply.status).unwrap(), Json(reply.body))
        };
        RUNTIME.spawn(async { axum::serve(listener, Router::new().fallback(answer)).await });
        model
    }

    pub fn variables(&self) -> [(&'static str, &str); 3] {
        [
            ("MODEL", "openai:test"),
            ("MODEL_URL", self.url.as_str()),
            ("MODEL_KEY", MODEL_KEY),
        ]
    }

    pub fn team(&self) -> Team {
        Team::with(&self.variables())
    }

    /// `cause` leads to a call for `job`, which is answered only after `meanwhile`.
    pub fn interrupt<T>(&self, job: &'static str, cause: impl FnOnce() -> T, meanwhile: impl FnOnce(&T)) -> T {
        self.state().held_calls = 0;
        self.state().held_job = Some(job);
        let caused = cause();
        assert!(eventually(|| self.held_calls() > 0), "no call for {job}");
        meanwhile(&caused);
        self.state().held_job = None;
        caused
    }

    pub fn go_down(&self) {
        self.state().is_down = true;
    }

    /// From now on it dawdles and fails at random, though never twice in a row.
    pub fn turn_flaky(&self, random: Rng) {
        self.state().flakiness = Some(random);
    }

    pub fn calls(&self) -> usize {
        self.state().calls
    }

    pub fn held_calls(&self) -> usize {
        self.state().held_calls
    }

    fn holds(&self, job: &str) -> bool {
        self.state().held_job == Some(job)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }
}

impl State {
    fn reply(&mut self, job: &str, input: &str) -> Scripted {
        self.calls += 1;
        self.held_calls += usize::from(self.held_job == Some(job));
        if self.is_down {
            return http(400, json!({"error": {"message": "out of order"}}));
        }
        let sound = completion(&content(job, input, self.calls).to_string(), "stop");
        let Some(random) = &mut self.flakiness else {
            return sound;
        };
        let (delay, luck) = (Duration::from_millis(random.u64(..300)), random.u8(..6));
        self.has_just_failed = !self.has_just_failed && luck < 2;
        let is_second_try = input.contains("Your last reply was not");
        let reply = match (self.has_just_failed, luck) {
            (true, 0) if !is_second_try => completion("Certainly!", "stop"),
            (true, _) => http(503, json!({"error": {"message": "overloaded"}})),
            (false, _) => sound,
        };
        Scripted { delay, ..reply }
    }
}

fn content(job: &str, input: &str, call: usize) -> Value {
    match job {
        "questions" => {
            let opening = ["What happens", "What does the admin see", "What is done"][call % 3];
            let question = proposed(SUBMITS, &format!("{opening} when the address {INVITED_TWICE}?"));
            let is_due = input.contains(SUBMITS) && !input.contains(INVITED_TWICE);
            json!({"answered": [], "questions": Vec::from_iter(is_due.then_some(question))})
        }
        "verdict" => json!({"kind": "answer", "choice": "", "hedged": false, "conflict": "", "remark": ""}),
        "edits" => {
            let life = LINK_LIVES.into_iter().find(|life| input.contains(life));
            let edit = json!({"path": DELTA, "action": "replace", "anchor": "TBD", "text": life.unwrap_or_default()});
            json!({"answers": [{"answer": "1", "already": "", "edits": [edit]}]})
        }
        "answered" => json!({"answered": []}),
        _ => json!({"faults": []}),
    }
}
