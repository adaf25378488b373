//! Which open questions the comments in a conversation answer.

use super::brief::Brief;
use super::passing::{self, Claim, Heard};
use crate::interview::question::Question;
use crate::model::backend::{Failure, Turn};
use crate::model::block::block;
use crate::model::session::{Job, Session};
use schemars::JsonSchema;
use serde::Deserialize;

const JOB: Job = Job {
    name: "overheard",
    prompt: include_str!("prompts/overhear.md"),
};

#[derive(Deserialize, JsonSchema)]
struct Returned {
    answers: Vec<Claim>,
}

pub async fn answers(
    session: &Session<'_>,
    brief: Brief<'_>,
    open: &[&Question],
    comment: &str,
) -> Result<Vec<Heard>, Failure> {
    let input = [brief.opening(), passing::listing(open), block("comment", "", comment)].concat();
    let returned: Returned = session.complete(&JOB, &[Turn::User(input)]).await?;
    Ok(passing::checked(&returned.answers, open, comment, brief.package))
}
