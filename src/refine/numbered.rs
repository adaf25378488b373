//! Adds an answer under the next id of a series, in the file's own style: an item, a paragraph, a row or a heading.

use super::draft::Draft;
use super::placement::Placement;
use super::prose::inline;
use super::section::add_block;
use super::shape::Heads;
use crate::interview::answer::Answer;
use crate::spec::document::{Document, Kind};
use crate::spec::id::{self, Definition};
use crate::spec::text::re;

#[derive(Clone, Copy)]
pub enum Family {
    Requirements,
    SuccessCriteria,
}

/// The last entry of a series, which the new one is modelled on.
struct Sample<'a> {
    /// Its line up to its id.
    before: &'a str,
    /// Its line after its id.
    after: &'a str,
    next_id: String,
}

pub fn add(draft: &mut Draft<'_>, path: &str, family: Family, answer: &Answer) -> Placement {
    let Some(document) = draft.get(path) else {
        return Placement::Unplaced;
    };
    let Some(last) = last_of_series(document, family, answer.question.locate(document)) else {
        return Placement::Unplaced;
    };
    let Some(sample) = Sample::of(document, &last) else {
        return Placement::Unplaced;
    };
    let (heads, text) = (Heads::of(draft.language, &answer.question), inline(&answer.text));
    let (kind, end) = (last.block.kind, entry_end(document, last.index));
    let lines = match kind {
        Kind::Heading(level) => sample.section(level, &heads, &text),
        Kind::Row => vec![sample.row(&format!("{}{text}", heads.item))],
        _ => vec![sample.line(&heads, &text)],
    };
    match kind {
        Kind::Item | Kind::Row => draft.insert(path, end, &lines),
        _ => add_block(draft, path, Some(end), lines),
    }
    Placement::Written
}

/// The last entry in the series that `line` stands in, or else in the file's last series.
fn last_of_series(document: &Document, family: Family, line: Option<usize>) -> Option<Definition<'_>> {
    let members: Vec<Definition<'_>> = match family {
        Family::Requirements => id::requirements(document),
        Family::SuccessCriteria => {
            let all = id::definitions(document).into_iter();
            all.filter(|it| it.id.family() == "SC").collect()
        }
    };
    let above = members.iter().rfind(|it| Some(it.block.first) <= line);
    let around = above.filter(|it| line <= Some(entry_end(document, it.index)));
    let series = around.or(members.last())?.id.series;
    members.into_iter().rfind(|it| it.id.series == series)
}

impl<'a> Sample<'a> {
    fn of(document: &'a Document, last: &Definition<'_>) -> Option<Self> {
        let mut lines = (last.block.first..=last.block.last).map(|number| document.line(number));
        let (before, after) = lines.find_map(|line| {
            let split = line.split_once(last.id.text);
            split.filter(|(before, _)| re!(r"^[^\p{L}]*(\[[xX]\])?[^\p{L}]*$").is_match(before))
        })?;
        // An id that was dropped or nested is taken too.
        let leading = document.blocks.iter().flat_map(|block| block.text.lines());
        let taken = leading.filter_map(id::leading).filter(|it| it.series == last.id.series);
        let highest = taken.map(|it| it.number).max()?;
        Some(Self {
            before,
            after,
            next_id: last.id.with_number(highest + 1),
        })
    }

    /// The marks that close the id and part it from the text.
    fn separator(&self) -> String {
        let marks = re!(r"^[\]`*_]*\s*[:：.–—-]?").find(self.after);
        let marks = marks.map_or("", |marks| marks.as_str().trim_end());
        // `[FR-003]: …` could define a link.
        format!("{} ", if marks.starts_with(']') { "]" } else { marks })
    }

    fn line(&self, heads: &Heads, text: &str) -> String {
        let (lead, id) = (next_lead(self.before), &self.next_id);
        if lead.ends_with("**") {
            format!("{lead}{id}{}{text}", heads.numbered)
        } else if lead.contains("**") {
            format!(
                "{}{id}{}{}{text}",
                lead.replace("**", ""),
                self.separator().replace("**", ""),
                heads.item
            )
        } else {
            format!("{lead}{id}{}{}{text}", self.separator(), heads.item)
        }
    }

    fn section(&self, level: u8, heads: &Heads, text: &str) -> Vec<String> {
        let mut heading = format!("{} {}", "#".repeat(level.into()), self.next_id);
        if self.after.contains(char::is_alphanumeric) {
            heading += &self.separator().replace([']', '`', '*', '_'], "");
            heading += &heads.label;
        }
        vec![heading, String::new(), format!("{}{text}", heads.item)]
    }

    /// The text goes in the sample's longest column. The others stay empty, since nobody has said what they hold.
    fn row(&self, text: &str) -> String {
        let (after, text) = (self.after.replace(r"\|", ""), text.replace('|', r"\|"));
        let after = after.trim_end();
        let cells: Vec<&str> = after.strip_suffix('|').unwrap_or(after).split('|').skip(1).collect();
        let longest = cells.iter().enumerate().max_by_key(|(_, cell)| cell.trim().len());
        let Some((longest, _)) = longest else {
            return format!("| {} {text} |", self.next_id);
        };
        let mark = ["**", "`"].into_iter().find(|mark| self.before.ends_with(mark));
        let (mark, id) = (mark.unwrap_or_default(), &self.next_id);
        let (left, right) = (" |".repeat(longest), " |".repeat(cells.len() - longest));
        format!("| {mark}{id}{mark} |{left} {text}{right}")
    }
}

/// What stands before the next id: the list's next number, an empty check box, and no strike.
fn next_lead(before: &str) -> String {
    let count_on = |found: &regex::Captures<'_>| {
        let number = found.get_match().as_str().parse::<usize>();
        number.map_or(1, |number| number.saturating_add(1)).to_string()
    };
    let lead = re!("[0-9]+").replace(before, count_on);
    re!(r"\[[xX]\]").replace(&lead, "[ ]").replace("~~", "")
}

/// The last line of the block at `index` with all that belongs to it: its section, or the lists under it.
pub fn entry_end(document: &Document, index: usize) -> usize {
    let Some((own, following)) = document.blocks.get(index..).and_then(<[_]>::split_first) else {
        return document.len();
    };
    if own.level().is_some() {
        return document.section_end(index);
    }
    let inside = following.iter().take_while(|block| match own.kind {
        Kind::Item => block.depth > 1 || block.depth == 1 && block.kind != Kind::Item,
        Kind::Paragraph => block.depth > own.depth,
        _ => false,
    });
    inside.last().unwrap_or(own).last
}

/// Whether the start of a line is an id or a clause's number, with nothing but marks around it.
pub fn is_only_an_id(start: &str) -> bool {
    let rest = re!(r"^\s*(([-*+]|[0-9]+[.)]) )?(\[.\] )?").replace(start, "");
    let rest = rest.trim_matches(|c: char| !c.is_alphanumeric());
    re!(r"^[0-9]+\.[0-9]+$").is_match(rest) || id::leading(rest).is_some_and(|id| id.text == rest)
}

/// The first line of the entry whose text is on `line`: with the heading and the gap that were added for it.
pub fn entry_start(document: &Document, line: usize) -> usize {
    let Some(block) = document.block_at(line).filter(|block| block.kind == Kind::Paragraph) else {
        return line;
    };
    let alone_under = block.parent.filter(|&heading| document.section(heading).len() == 1);
    let heading = alone_under.and_then(|heading| document.blocks.get(heading));
    let heading = heading.filter(|heading| id::leading(&heading.text).is_some());
    let first = heading.map_or(line, |heading| heading.first);
    let has_gap = first > 1 && block.last == line && document.line(first - 1).is_empty();
    first - usize::from(has_gap)
}
