//! A terminal interview as it is saved in the data folder.

use super::question::{StoredQuestion, StoredRound};
use super::verdict::StoredVerdict;
use crate::interview::Interview;
use crate::interview::thread::{Closed, Incoming, Thread};
use serde::{Deserialize, Serialize};

pub const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct SavedInterview {
    pub version: u32,
    entries: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    question: StoredQuestion,
    round: StoredRound,
    closed: bool,
    replies: Vec<(String, StoredVerdict)>,
    /// Of the spec when the question was asked.
    #[serde(default)]
    digest: Option<String>,
}

impl SavedInterview {
    pub fn of(interview: &Interview) -> Self {
        let entry = |thread: &Thread| Entry {
            question: (&thread.question).into(),
            round: thread.round.into(),
            closed: thread.closed.is_some(),
            replies: thread
                .replies
                .iter()
                .map(|reply| (reply.text.clone(), (&reply.verdict).into()))
                .collect(),
            digest: Some(thread.asked_on.clone()),
        };
        Self {
            version: VERSION,
            entries: interview.threads.iter().map(entry).collect(),
        }
    }

    pub fn restore(self, interview: &mut Interview) {
        for entry in self.entries {
            let digest = entry.digest.unwrap_or_else(|| interview.digest().to_owned());
            let mut thread = Thread::new(entry.question.into(), entry.round.into(), digest);
            // A `skip` among the replies closes it more firmly.
            thread.closed = entry.closed.then_some(Closed::Resolved);
            for (text, verdict) in entry.replies {
                thread.receive(Incoming {
                    verdict: Some(verdict.into()),
                    ..Incoming::typed(text)
                });
            }
            interview.add(thread);
        }
    }
}
