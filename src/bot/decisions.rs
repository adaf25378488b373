//! `/refine decide`: one decision at a time, until the report.

use super::change::Change;
use super::error::Result;
use super::notes;
use super::questions::{self, NewQuestion};
use super::snapshot::{DecisionSession, PullSnapshot};
use super::spec::Spec;
use super::text::comments;
use super::tools::Tools;
use crate::engine::Turn;
use crate::interview::thread::Round;
use crate::interview::{Step, Wish};

const LONGEST_AGENDA: usize = 10;

/// Posts the next decision or the report, if one is due.
pub async fn put_next_decision(tools: &Tools<'_>, snapshot: &mut PullSnapshot) -> Result<Option<Change>> {
    let Some(session) = snapshot.decision_session() else {
        return Ok(None);
    };
    let Some(spec) = snapshot.spec(&session.target) else {
        return Ok(None);
    };
    let (wish, language) = (wish(&session, spec), spec.package.language);
    let can_post = snapshot.has_current_diff() && questions::room(snapshot) > 0;
    if spec.interview.next(wish) == Step::Decide && !can_post {
        return Ok(None);
    }
    match questions::advance(tools, snapshot, &session.target, wish, None).await? {
        Turn::Decision { next, later } => {
            snapshot.ledger.agenda = later
                .iter()
                .take(LONGEST_AGENDA)
                .map(|it| it.label().to_owned())
                .collect();
            let (target, by) = (session.target, Some(session.command));
            questions::post(
                tools,
                snapshot,
                &[NewQuestion {
                    target,
                    question: *next,
                    round: Round::Decision,
                    by,
                }],
            )
            .await
        }
        Turn::Report(report) => {
            let key = session.report_key();
            notes::say_once(tools.repo, &snapshot.pull, &key, &comments::report(language, &report)).await?;
            Ok(Some(Change::Note(key)))
        }
        Turn::Round(_) | Turn::Rest => Ok(None),
    }
}

fn wish(session: &DecisionSession, spec: &Spec) -> Wish {
    if session.is_stopped {
        return Wish::Report;
    }
    Wish::Decision {
        since: spec
            .threads()
            .take_while(|(_, post)| post.by != Some(session.command))
            .count(),
    }
}
