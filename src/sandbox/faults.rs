//! The record of calls, and faults to put in their way.

use super::world::World;
use serde::Serialize;
use serde_json::Value;
use std::time::Duration;

#[derive(Debug, Clone, Serialize)]
pub struct Call {
    pub method: String,
    /// Without the Enterprise prefix, with the query.
    pub path: String,
    pub request: Value,
    pub status: u16,
    pub response: Value,
}

impl Call {
    /// `METHOD path`, and for GraphQL the query.
    pub fn label(&self) -> String {
        format!(
            "{} {} {}",
            self.method,
            self.path,
            self.request["query"].as_str().unwrap_or_default()
        )
    }

    pub fn is_write(&self) -> bool {
        self.method != "GET"
            && !self.path.starts_with("/app")
            && self.request["query"]
                .as_str()
                .is_none_or(|query| query.starts_with("mutation"))
    }
}

pub enum Effect {
    /// Answers with this status and these headers, and does nothing.
    Refuse(u16, Vec<(&'static str, String)>),
    /// Does the work, then answers 502.
    LoseAnswer,
    Delay(Duration),
    /// Changes the world just before the call.
    Before(Box<dyn FnMut(&mut World) + Send>),
}

pub struct Fault {
    /// Part of a call's label.
    pub on: String,
    /// How many such calls pass first.
    pub after: usize,
    pub times: usize,
    pub effect: Effect,
}

/// What the faults do to one call.
#[derive(Default)]
pub struct Interference {
    pub refusal: Option<(u16, Vec<(&'static str, String)>)>,
    pub loses_answer: bool,
    pub delay: Duration,
}

impl World {
    pub fn interfere(&mut self, label: &str) -> Interference {
        let (mut faults, mut result) = (
            std::mem::take(&mut self.faults),
            Interference {
                delay: self.latency,
                ..Default::default()
            },
        );
        for fault in faults.iter_mut().filter(|fault| label.contains(&fault.on)) {
            if fault.after > 0 {
                fault.after -= 1;
                continue;
            }
            fault.times -= 1;
            match &mut fault.effect {
                Effect::Refuse(status, headers) => result.refusal = Some((*status, headers.clone())),
                Effect::LoseAnswer => result.loses_answer = true,
                Effect::Delay(delay) => result.delay += *delay,
                Effect::Before(change) => change(self),
            }
        }
        self.faults.extend(faults.into_iter().filter(|fault| fault.times > 0));
        result
    }
}
