//! What GitHub shows can be behind what it was told.

use super::change::Change;
use super::error::{Error, Result};
use super::notes;
use super::snapshot::PullSnapshot;
use crate::formats::ledger::Ledger;
use crate::formats::trailers;
use crate::github::Pull;

/// GitHub lags behind a push. Our own commit is known all the same, and anyone else's is waited for.
pub fn allow_for_lag(pull: &mut Pull, ledger: &mut Ledger, changes: &[Change]) -> Result<()> {
    for change in changes {
        if let Change::Commit { parent, commit } = change
            && *parent == pull.head
        {
            pull.head = commit.clone();
            pull.check = None;
        }
    }
    if pull.head == pull.listed_head {
        ledger.written.extend(
            pull.commits
                .iter()
                .flat_map(|commit| trailers::records(&commit.message)),
        );
    } else if ledger.commit.as_ref() != Some(&pull.head) {
        return Err(Error::Lagging("the pull request has not caught up with its branch"));
    }
    Ok(())
}

/// What GitHub does not list yet would be posted twice.
pub fn confirm_shown(snapshot: &PullSnapshot, changes: &[Change]) -> Result<()> {
    for change in changes {
        match change {
            Change::Questions(ids)
                if !ids
                    .iter()
                    .all(|id| snapshot.specs.iter().any(|spec| spec.has_asked(id))) =>
            {
                return Err(Error::Lagging(
                    "GitHub does not list the questions that were just posted",
                ));
            }
            Change::Note(key) if notes::find(&snapshot.pull, key).is_none() => {
                return Err(Error::Lagging("GitHub does not list the comment that was just posted"));
            }
            _ => {}
        }
    }
    Ok(())
}
