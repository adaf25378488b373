//! What a reply amounts to.

use super::Engine;
use crate::interview::conflict;
use crate::interview::exchange::{Exchange, answers};
use crate::interview::reply::{self, Kind, Verdict, phrases};
use crate::model::judge::judge;
use crate::spec::words::length;

impl Engine<'_> {
    /// The built-in verdict on `text`, the next reply in `exchange`. `earlier` are the questions asked before it.
    pub fn classify(&self, earlier: &[Exchange], exchange: &Exchange, text: &str) -> Verdict {
        let mut verdict = reply::classify(&exchange.question, text);
        if matches!(verdict.kind, Kind::Choice | Kind::Answer) {
            let words = reply::words_of(&exchange.question, text, &verdict);
            verdict.conflict = conflict::find(self.package, &answers(earlier), &exchange.question, &words);
        }
        verdict
    }

    /// The model's verdict, where there is a model and the reply leaves anything to judge.
    pub async fn consult(
        &self,
        earlier: &[Exchange],
        exchange: &Exchange,
        text: &str,
        deciding: bool,
    ) -> Option<Verdict> {
        let (session, usual) = (self.model?, self.classify(earlier, exchange, text));
        let is_bare_letter = usual.kind == Kind::Choice && length(text) <= 1 && !deciding;
        if is_bare_letter
            || usual.kind == Kind::Finish
            || phrases::is_skip(text)
            || phrases::is_chatter(text)
            || phrases::is_agreement(text)
        {
            return None;
        }
        session.attempt(judge(session, self.brief(), earlier, exchange, text, &usual).await)
    }
}
