//! Gaps in the text and structure of a spec, one detector a file.

mod capabilities;
mod dropped;
mod no_scenario;
mod open_questions;
mod overlap;
mod placeholders;
mod references;
mod unmeasured;

use super::question::Question;
use super::reading::Reading;

const ALL: [fn(&Reading<'_>) -> Vec<Question>; 8] = [
    placeholders::detect,
    open_questions::detect,
    unmeasured::detect,
    no_scenario::detect,
    references::detect,
    capabilities::detect,
    dropped::detect,
    overlap::detect,
];

/// No interview gets through more of one kind, and the cap keeps the work linear.
const MOST_OF_A_KIND: usize = 40;

pub fn run(reading: &Reading<'_>) -> Vec<Question> {
    ALL.iter().flat_map(|detect| detect(reading)).collect()
}
