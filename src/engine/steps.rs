//! Takes an interview's steps until it is people's turn.

use super::interviewer::Interviewer;
use crate::interview::decide::{self, Report};
use crate::interview::question::Question;
use crate::interview::{Interview, Step, Wish};
use crate::repository::Result;
use crate::spec::changes::Focus;

/// What to put to people.
pub enum Turn {
    Round(Vec<Question>),
    Decision {
        next: Box<Question>,
        later: Vec<Question>,
    },
    Report(Report),
    /// Nothing is due.
    Rest,
}

impl Interviewer<'_> {
    /// Reads the new replies and edits.
    pub async fn listen(&self, interview: &mut Interview) {
        loop {
            match interview.next(Wish::Listen) {
                Step::Judge(position) => self.judge(interview, position).await,
                Step::Recheck => self.recheck(interview).await,
                _ => return,
            }
        }
    }

    /// With a `focus`, only those lines raise questions.
    pub async fn advance(&self, interview: &mut Interview, wish: Wish, focus: Option<&Focus>) -> Result<Turn> {
        self.listen(interview).await;
        let report = |left: &[Question]| Turn::Report(decide::report(self.package.language, &interview.threads, left));
        Ok(match interview.next(wish) {
            Step::Ask(depth) => round(self.next_round(interview, depth, focus).await?),
            Step::AskOwn => round(self.surveyor().own_round(interview, focus)),
            Step::AskAboutFailures => round(self.about_failures(interview).await),
            Step::Decide => {
                let mut open = self.open_decisions(interview).await?.into_iter();
                match open.next() {
                    Some(next) => Turn::Decision {
                        next: Box::new(next),
                        later: open.collect(),
                    },
                    None => report(&[]),
                }
            }
            Step::Report => report(&self.open_decisions(interview).await?),
            Step::Rest(_) | Step::Judge(_) | Step::Recheck => Turn::Rest,
        })
    }
}

fn round(questions: Vec<Question>) -> Turn {
    if questions.is_empty() {
        Turn::Rest
    } else {
        Turn::Round(questions)
    }
}
