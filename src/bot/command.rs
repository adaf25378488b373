//! `/refine` commands: on a comment's first line, in any letter case, outside quotes and code.

use crate::spec::text::{head, re};

const WORDS: [&str; 10] = [
    "done", "preview", "more", "decide", "skip", "accept", "pause", "resume", "scaffold", "help",
];

#[derive(Debug, Clone, PartialEq)]
pub enum Command {
    Start(Option<String>),
    Done,
    Preview,
    More(Option<String>),
    Decide(Option<String>),
    Skip,
    Accept,
    Pause,
    Resume,
    Scaffold(Option<String>),
    Help,
}

pub fn parse(body: &str) -> Option<Command> {
    let line = body
        .trim_start_matches('\u{feff}')
        .lines()
        .find(|line| !line.trim().is_empty())?;
    let found = re!(r"(?i)^ {0,3}[/／]refine(?:\s+(.*))?$").captures(line.trim_end())?;
    let rest = found.get(1).map_or("", |rest| rest.as_str());
    let (word, tail) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
    let name =
        |text: &str| Some(head(text.trim().trim_matches(['`', '"']), 300).to_owned()).filter(|name| !name.is_empty());
    Some(match word.to_lowercase().trim_end_matches(['.', '!', ',', '。']) {
        "done" => Command::Done,
        "preview" => Command::Preview,
        "more" => Command::More(name(tail)),
        "decide" => Command::Decide(name(tail)),
        "skip" => Command::Skip,
        "accept" => Command::Accept,
        "pause" => Command::Pause,
        "resume" => Command::Resume,
        "scaffold" => Command::Scaffold(name(tail)),
        "help" => Command::Help,
        _ => Command::Start(name(rest)),
    })
}

pub struct Nearest {
    pub word: &'static str,
    /// Whether it is near enough to have been meant.
    pub is_slip: bool,
}

/// The command nearest to `word`.
pub fn nearest(word: &str) -> Nearest {
    let word = word.to_lowercase();
    let ranked = WORDS
        .iter()
        .map(|known| (strsim::damerau_levenshtein(known, head(&word, 20)), *known));
    let (distance, word) = ranked.min().unwrap_or((usize::MAX, "help"));
    Nearest {
        word,
        is_slip: distance <= 2,
    }
}
