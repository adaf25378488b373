//! Faults to put in the way of calls.

pub use super::call::Call;
pub use super::world::{Effect, Fault};

use super::world::World;
use std::time::Duration;

/// What the faults do to one call.
#[derive(Default)]
pub struct Interference {
    pub refusal: Option<(u16, Vec<(&'static str, String)>)>,
    pub loses_answer: bool,
    pub delay: Duration,
}

impl World {
    pub fn interfere(&mut self, label: &str) -> Interference {
        let mut faults: Vec<Fault> = std::mem::take(&mut self.faults);
        let mut result = Interference {
            delay: self.latency,
            ..Default::default()
        };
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
