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

pub fn run(reading: &Reading<'_>) -> Vec<Question> {
    ALL.iter().flat_map(|detect| detect(reading)).collect()
}
