//! Gaps in the text and structure of a spec, one detector a file.

mod arguments;
mod breaking;
mod capabilities;
mod dropped;
mod edge_cases;
mod happy_path;
mod numbers;
mod one_sided;
mod open_questions;
mod overlap;
mod placeholders;
mod references;
mod services;
mod states;
mod tasks;
mod thresholds;
mod unmeasured;
mod unvalued;

pub use happy_path::give_way;

use super::question::Question;
use super::rank::LESSER;
use super::reading::Reading;

const ALL: [fn(&Reading<'_>) -> Vec<Question>; 18] = [
    placeholders::detect,
    open_questions::detect,
    edge_cases::detect,
    services::detect,
    thresholds::detect,
    unmeasured::detect,
    unvalued::detect,
    numbers::detect,
    happy_path::detect,
    one_sided::detect,
    arguments::detect,
    states::detect,
    references::detect,
    capabilities::detect,
    tasks::detect,
    breaking::detect,
    dropped::detect,
    overlap::detect,
];

/// No interview gets through more of one kind, and the cap keeps the work linear.
const MOST_OF_A_KIND: usize = 40;

/// Rules whose questions are much alike, and how many of each are asked unprompted.
const MOST_ASKED: [(&str, usize); 5] = [
    (arguments::RULE, 1),
    (happy_path::RULE, 2),
    (one_sided::RULE, 2),
    (services::RULE, 2),
    (thresholds::RULE, 2),
];

pub fn run(reading: &Reading<'_>) -> Vec<Question> {
    let mut questions: Vec<Question> = ALL.iter().flat_map(|detect| detect(reading)).collect();
    for (rule, most) in MOST_ASKED {
        questions
            .iter_mut()
            .filter(|question| question.rule == rule)
            .skip(most)
            .for_each(|later| later.score = LESSER);
    }
    questions
}
