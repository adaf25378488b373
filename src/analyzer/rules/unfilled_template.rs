//! A template that was never filled in. It gets one question, since each of its slots would get the same answer.

use crate::analyzer::limits::NAME_CHARS;
use crate::analyzer::reading::Reading;
use crate::interview::question::{Priority, Question, Rule};
use crate::interview::topic::Topic;
use crate::messages::message;
use crate::spec::text::shorten;

/// A spec with up to this many slots left was filled in, and they were overlooked.
pub const FEW_SLOTS: usize = 8;

pub fn ask(reading: &Reading<'_>) -> Question {
    let language = reading.language;
    let title = shorten(&reading.package.title(), NAME_CHARS);
    Question::new(Rule::UnfilledTemplate, "", Topic::Text, Priority::High).asks(
        message!(language, "gap-template-ask", title),
        message!(language, "gap-template-why"),
        message!(language, "gap-template-title"),
    )
}
