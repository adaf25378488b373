//! Cuts a spec into pieces, and sorts each into a section of the refined copy.

use crate::refine::section::Section;
use crate::spec::document::{Block, Document, Kind};
use crate::spec::text::re;
use crate::spec::zone::{Zone, is_label, zone_of};

// Words by which an author's heading names a section.
const DECISIONS: &[&str] = &[
    "decision",
    "architecture",
    "design",
    "alternative",
    "架构",
    "设计",
    "决策",
    "方案",
];
const EXCLUSIONS: &[&str] = &["not doing", "won't do", "will not do"];
const EDGE_CASES: &[&str] = &["edge case", "error", "failure", "边界", "错误", "异常"];
const DATA: &[&str] = &["data model", "domain model", "entities", "数据模型", "实体"];
const SECURITY: &[&str] = &["security", "privacy", "安全", "隐私"];
const TESTING: &[&str] = &["test", "acceptance", "verification", "测试", "验收"];
const NOTES: &[&str] = &[
    "implementation",
    "notes",
    "assumption",
    "dependenc",
    "risk",
    "rollout",
    "appendix",
    "reference",
    "实现",
    "备注",
];
const OVERVIEW: &[&str] = &[
    "overview",
    "summary",
    "goal",
    "purpose",
    "introduction",
    "objective",
    "scope",
    "概述",
    "目标",
    "简介",
];

/// Lines that move together, with the author's heading above them.
pub struct Piece<'a> {
    pub section: Section,
    pub heading: Option<&'a Block>,
    /// Past `last` for a heading with nothing under it.
    pub first: usize,
    pub last: usize,
}

impl Piece<'_> {
    pub fn is_under(&self, heading: Option<&Block>) -> bool {
        self.heading.map(|own| own.first) == heading.map(|other| other.first)
    }
}

/// The pieces of a document, from line `start` on.
pub fn sort(document: &Document, start: usize) -> Vec<Piece<'_>> {
    let blocks: Vec<&Block> = document
        .blocks
        .iter()
        .filter(|block| block.kind != Kind::FrontMatter)
        .collect();
    let mut sorter = Sorter {
        document,
        pieces: Vec::new(),
        heading: None,
        named: Some(Section::Overview),
        is_introduced: false,
        is_excluding: false,
    };
    let mut next = start;
    for (index, &block) in blocks.iter().enumerate() {
        let following = blocks.get(index + 1).copied();
        let last = last_line(document, block, following);
        if block.level().is_some() {
            sorter.add_heading(block, following, last);
        } else {
            sorter.note_label(block);
            let section = sorter.section_of_text(block, index);
            sorter.add_text(block, section, first_line(document, next, last), last);
        }
        next = last + 1;
    }
    sorter.pieces
}

/// The first line with text in a range, or else the line after it.
fn first_line(document: &Document, from: usize, last: usize) -> usize {
    (from..=last)
        .find(|&line| !document.line(line).trim().is_empty())
        .unwrap_or(last + 1)
}

/// The last line with text before the following block, so that table rules and link definitions come along.
fn last_line(document: &Document, block: &Block, following: Option<&Block>) -> usize {
    let mut last = following
        .map_or(document.len(), |following| following.first - 1)
        .max(block.last);
    while last > block.last && document.line(last).trim().is_empty() {
        last -= 1;
    }
    last
}

struct Sorter<'a> {
    document: &'a Document,
    pieces: Vec<Piece<'a>>,
    /// The heading that the blocks now stand under. The title does not count.
    heading: Option<&'a Block>,
    /// The section that this heading names.
    named: Option<Section>,
    /// Whether the last paragraph introduces what follows, as "The fields are:" does.
    is_introduced: bool,
    /// Whether the last paragraph is a label such as "Not doing:", whose list is left out of the work.
    is_excluding: bool,
}

impl<'a> Sorter<'a> {
    fn add_heading(&mut self, heading: &'a Block, following: Option<&Block>, last: usize) {
        if is_title(self.document, heading) {
            self.heading = None;
            self.named = Some(Section::Overview);
        } else {
            self.heading = Some(heading);
            self.named = section_of_heading(self.document, heading);
        }
        self.is_introduced = false;
        self.is_excluding = false;
        let first = first_line(self.document, heading.last + 1, last);
        let has_no_blocks = following.is_none_or(|next| next.level().is_some() && next.level() <= heading.level());
        if first <= last || self.heading.is_some() && has_no_blocks {
            let section = self.named.unwrap_or(Section::Unranked);
            self.pieces.push(Piece {
                section,
                heading: self.heading,
                first,
                last,
            });
        }
    }

    fn note_label(&mut self, block: &Block) {
        if block.kind == Kind::Paragraph && block.depth == 0 {
            let is_one_label = block.first == block.last && is_label(self.document.line(block.first));
            let names_exclusions = section_named(&block.text) == Some(Section::WontHave);
            // Rejected alternatives stay with their decision.
            self.is_excluding = is_one_label && names_exclusions && self.named != Some(Section::Decisions);
        }
    }

    fn section_of_text(&self, block: &Block, index: usize) -> Section {
        if self.is_excluding {
            return Section::WontHave;
        }
        let ranked = priority(&block.text);
        // Under the title, a requirement leaves the overview unless it opens the file.
        if self.heading.is_none() && index > 1 && ranked != Section::Unranked {
            return ranked;
        }
        match self.named {
            Some(section) => section,
            None if block.is_prose() => ranked,
            None => Section::Unranked,
        }
    }

    fn add_text(&mut self, block: &Block, section: Section, first: usize, last: usize) {
        let is_bullet = block.kind == Kind::Item && block.depth == 1;
        let is_paragraph = block.kind == Kind::Paragraph && block.depth == 0;
        let starts_anew = is_paragraph || is_bullet && !self.is_introduced;
        let heading = self.heading;
        let document = self.document;
        let counts_on = is_bullet && is_numbered(document, block.first);
        match self.pieces.last_mut() {
            // A numbered list stays whole. With mixed priorities, it stands above their sections.
            Some(piece)
                if counts_on && starts_anew && piece.is_under(heading) && is_numbered(document, piece.first) =>
            {
                piece.last = last;
                if piece.section != section {
                    piece.section = Section::Requirements;
                }
            }
            Some(piece) if !starts_anew && piece.is_under(heading) => {
                piece.last = last;
                if piece.section == Section::Unranked || piece.section == Section::Should && section == Section::Must {
                    piece.section = section;
                }
            }
            _ => self.pieces.push(Piece {
                section,
                heading,
                first,
                last,
            }),
        }
        if is_paragraph {
            self.is_introduced = block.text.ends_with([':', '：']);
        }
    }
}

fn is_numbered(document: &Document, line: usize) -> bool {
    re!(r"^\s*[0-9]+[.)]\s").is_match(document.line(line))
}

pub fn priority(text: &str) -> Section {
    if re!(r"(?i-u)\b(must|shall)\b|(?u:必须|不得)").is_match(text) {
        Section::Must
    } else if re!(r"(?i-u)\bshould\b|(?u:应该|应当)").is_match(text) {
        Section::Should
    } else {
        Section::Unranked
    }
}

/// A heading and those above it, nearest first, without the title.
pub fn headings_upwards<'a>(document: &'a Document, heading: &'a Block) -> Vec<&'a Block> {
    let all = std::iter::once(heading).chain(document.ancestors(heading));
    all.filter(|heading| !is_title(document, heading)).collect()
}

fn is_title(document: &Document, heading: &Block) -> bool {
    if heading.level() != Some(1) {
        return false;
    }
    let title = document.blocks.iter().find(|block| block.level() == Some(1));
    title.is_some_and(|title| title.first == heading.first)
}

/// The section that a heading or one above it names. Requirements have none: they are sorted by priority.
fn section_of_heading(document: &Document, heading: &Block) -> Option<Section> {
    headings_upwards(document, heading)
        .into_iter()
        .find_map(|heading| section_named(&heading.text))
}

fn section_named(title: &str) -> Option<Section> {
    let title = title.to_lowercase();
    let has = |words: &[&str]| words.iter().any(|word| title.contains(word));
    match zone_of(&title) {
        _ if has(DECISIONS) => Some(Section::Decisions),
        Some(Zone::Excluded) => Some(Section::WontHave),
        _ if has(EXCLUSIONS) => Some(Section::WontHave),
        Some(Zone::OpenQuestions) => Some(Section::Open),
        _ if has(EDGE_CASES) => Some(Section::EdgeCases),
        _ if has(DATA) => Some(Section::Data),
        _ if has(SECURITY) => Some(Section::Security),
        _ if has(TESTING) => Some(Section::Testing),
        _ if has(NOTES) => Some(Section::Notes),
        Some(Zone::Background) => Some(Section::Overview),
        _ if has(OVERVIEW) => Some(Section::Overview),
        _ => None,
    }
}
