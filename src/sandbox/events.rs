//! Puts events in the outbox, the echoes of the bot's own actions included.

use super::hooks::Delivery;
use super::names::{INSTALLATION, REPOSITORY};
use super::records::{Comment, Kind};
use super::views;
use super::world::World;
use serde_json::{Value, json};

impl World {
    /// Queues an event if the App subscribes to it. What a workflow's token does raises none.
    pub fn announce(&mut self, event: &'static str, action: &str, by: &str, mut payload: Value) {
        if by == "github-actions[bot]" || !self.subscribes_to(event) {
            return;
        }
        payload["action"] = json!(action);
        payload["sender"] = views::user(by);
        payload["installation"] = json!({"id": INSTALLATION});
        if event != "installation" {
            payload["repository"] = views::repository(self, REPOSITORY);
        }
        let id = self.next_id();
        self.outbox.waiting.push_back(Delivery {
            id,
            event,
            payload,
            status: 0,
        });
    }

    fn subscribes_to(&self, event: &str) -> bool {
        let is_listed = self.manifest["default_events"]
            .as_array()
            .is_some_and(|events| events.iter().any(|listed| listed == event));
        is_listed || matches!(event, "check_run" | "check_suite" | "installation")
    }

    pub fn announce_pull(&mut self, number: u64, action: &str, by: &str) {
        if let Ok(pull) = self.pull(number) {
            let payload = json!({"number": number, "pull_request": views::pull(self, pull)});
            self.announce("pull_request", action, by, payload);
        }
    }

    pub fn announce_comment(&mut self, comment: &Comment, action: &str, by: &str) {
        let Ok(pull) = self.pull(comment.pull) else {
            return;
        };
        let pull = views::pull(self, pull);
        let view = views::comment(self, comment);
        let issue =
            json!({"number": comment.pull, "user": pull["user"], "pull_request": {"html_url": pull["html_url"]}});
        let (event, payload) = match comment.kind {
            Kind::Conversation => ("issue_comment", json!({"comment": view, "issue": issue})),
            Kind::Thread => (
                "pull_request_review_comment",
                json!({"comment": view, "pull_request": pull}),
            ),
            Kind::Review => ("pull_request_review", json!({"review": view, "pull_request": pull})),
        };
        self.announce(event, action, by, payload);
    }
}
