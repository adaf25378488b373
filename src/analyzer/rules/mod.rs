//! Gaps in the text and structure of a spec, one rule a file.

mod capability_without_delta;
mod colliding_change;
mod dropped_text;
mod marker;
mod no_scenario;
mod open_question;
mod translated_marker;
mod undefined_id;
mod unfilled_template;
mod unmeasured;

use super::reading::Reading;
use crate::interview::question::Question;

/// Among questions of one priority, this is the order of asking.
const ALL: [fn(&Reading<'_>) -> Vec<Question>; 8] = [
    marker::detect,
    open_question::detect,
    unmeasured::detect,
    no_scenario::detect,
    undefined_id::detect,
    capability_without_delta::detect,
    dropped_text::detect,
    colliding_change::detect,
];

pub fn run(reading: &Reading<'_>) -> Vec<Question> {
    let mut questions: Vec<Question> = ALL.iter().flat_map(|detect| detect(reading)).collect();
    colliding_change::wait_behind_dropped_text(&mut questions);
    questions
}
