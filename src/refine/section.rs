//! Finds or starts the section that a kind of answer belongs in, and adds an item in its style.

use super::draft::Draft;
use crate::messages::{languages, message};
use crate::spec::document::{Block, Document, Kind};
use crate::spec::language::Language;
use crate::spec::text::re;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Overview,
    Goals,
    Scope,
    Excluded,
    Requirements,
    Must,
    Should,
    Unranked,
    WontHave,
    Decisions,
    EdgeCases,
    Failures,
    Data,
    Interfaces,
    Security,
    Operations,
    Rollout,
    Risks,
    Testing,
    Notes,
    Assumptions,
    Open,
    Clarifications,
}

impl Section {
    pub fn title(self, language: Language) -> String {
        match self {
            Self::Overview => message!(language, "writing-section-overview"),
            Self::Goals => message!(language, "writing-section-goals"),
            Self::Scope => message!(language, "writing-section-scope"),
            Self::Excluded => message!(language, "writing-section-excluded"),
            Self::Requirements => message!(language, "writing-section-requirements"),
            Self::Must => message!(language, "writing-section-must"),
            Self::Should => message!(language, "writing-section-should"),
            Self::Unranked => message!(language, "writing-section-unranked"),
            Self::WontHave => message!(language, "writing-section-wont-have"),
            Self::Decisions => message!(language, "writing-section-decisions"),
            Self::EdgeCases => message!(language, "writing-section-edge-cases"),
            Self::Failures => message!(language, "writing-section-failures"),
            Self::Data => message!(language, "writing-section-data"),
            Self::Interfaces => message!(language, "writing-section-interfaces"),
            Self::Security => message!(language, "writing-section-security"),
            Self::Operations => message!(language, "writing-section-operations"),
            Self::Rollout => message!(language, "writing-section-rollout"),
            Self::Risks => message!(language, "writing-section-risks"),
            Self::Testing => message!(language, "writing-section-testing"),
            Self::Notes => message!(language, "writing-section-notes"),
            Self::Assumptions => message!(language, "writing-section-assumptions"),
            Self::Open => message!(language, "writing-section-open"),
            // Spec Kit's keyword.
            Self::Clarifications => "Clarifications".to_owned(),
        }
    }

    /// Its title when it is added to a file that lacks it.
    fn added_title(self, language: Language) -> String {
        match self {
            Self::Decisions => message!(language, "writing-section-decisions-added"),
            _ => self.title(language),
        }
    }

    /// What else authors call it.
    fn other_names(self) -> &'static [&'static str] {
        match self {
            Self::Goals => &["measurable outcomes", "success criteria", "goals", "目标"],
            Self::Scope => &["in scope", "what changes", "变更内容"],
            Self::Excluded => &["non-goals", "non goals", "not in scope", "不在范围"],
            Self::Requirements => &["functional requirements"],
            Self::Decisions => &["decisions", "design decisions", "key decisions", "决策", "设计决策"],
            Self::EdgeCases => &["edge cases", "边界情况"],
            Self::Failures => &["error handling", "edge cases", "错误处理"],
            Self::Security => &["security", "安全"],
            Self::Operations => &["observability", "可观测性"],
            Self::Rollout => &["rollout", "migration plan", "迁移计划"],
            Self::Risks => &["risks / trade-offs", "risks and mitigations"],
            Self::Testing => &["testing", "verification", "测试"],
            Self::Open => &["待确认", "开放问题"],
            _ => &[],
        }
    }

    /// All that it is called in any language, in lower case. Our own titles come first.
    fn names(self) -> Vec<String> {
        let titles = languages().map(|language| self.title(language));
        let added = languages().map(|language| self.added_title(language));
        let others = self.other_names().iter().map(|name| (*name).to_owned());
        titles
            .chain(added)
            .chain(others)
            .map(|name| name.to_lowercase())
            .collect()
    }

    /// The indices of the headings that name it, in the order of its names.
    fn headings(self, document: &Document) -> Vec<usize> {
        let names = self.names();
        let mut ranked = Vec::new();
        for (index, heading) in document.headings().filter(|(_, heading)| heading.level() > Some(1)) {
            let title = plain_title(&heading.text);
            if let Some(rank) = names.iter().position(|name| *name == title) {
                ranked.push((rank, index));
            }
        }
        ranked.sort_unstable();
        ranked.into_iter().map(|(_, index)| index).collect()
    }

    /// The index of its heading. "Functional Requirements" wins over the "Requirements" that it stands under.
    pub fn find(self, document: &Document) -> Option<usize> {
        let found = self.headings(document);
        let outer = found
            .iter()
            .copied()
            .min_by_key(|&index| document.blocks[index].level())?;
        if !matches!(self, Self::Requirements | Self::Goals) {
            return Some(outer);
        }
        let inner = found
            .into_iter()
            .find(|&index| document.blocks[index].parent == Some(outer));
        Some(inner.unwrap_or(outer))
    }
}

/// A title in lower case, without its number or a template's remark.
fn plain_title(title: &str) -> String {
    re!(r"(?i)^[0-9.\s]+|\s*\((mandatory|optional|if any|include.*)\)|[:：]$")
        .replace_all(title, "")
        .to_lowercase()
}

/// What we write in a section that is empty.
pub fn nothing_yet(language: Language) -> String {
    message!(language, "writing-nothing-yet")
}

pub fn is_nothing_yet(text: &str) -> bool {
    languages().any(|language| text == nothing_yet(language))
}

/// Whether a block only says that its section is empty, in our words or an author's.
fn says_empty(block: &Block) -> bool {
    let empty =
        re!(r"(?i)^[\s(（]*(none( recorded| yet| at this time| currently)?|n/a|no open questions|无|暂无)[\s.。)）]*$");
    block.first == block.last && (empty.is_match(&block.text) || is_nothing_yet(&block.text))
}

/// The line of a placeholder of ours in a section that has other text by now.
pub fn outgrown_placeholder(document: &Document) -> Option<usize> {
    document.headings().find_map(|(index, _)| {
        let placeholder = own_blocks(document, index)
            .iter()
            .find(|block| is_nothing_yet(&block.text))?;
        (document.section(index).len() > 1).then_some(placeholder.first)
    })
}

/// The blocks between a heading and the next one.
pub fn own_blocks(document: &Document, heading: usize) -> &[Block] {
    let blocks = document.section(heading);
    let end = blocks
        .iter()
        .position(|block| block.level().is_some() || block.unclosed)
        .unwrap_or(blocks.len());
    let end = blocks[..end]
        .iter()
        .rposition(|block| block.kind != Kind::Rule)
        .map_or(0, |last| last + 1);
    &blocks[..end]
}

/// The index of the section's heading, after adding it if need be: above the open questions, or else at the end.
pub fn ensure(draft: &mut Draft<'_>, path: &str, section: Section) -> Option<usize> {
    if let Some(heading) = draft.get(path).and_then(|document| section.find(document)) {
        return Some(heading);
    }
    let after = draft.get(path).and_then(line_above_open_questions);
    let heading = format!("## {}", section.added_title(draft.language));
    add_block(draft, path, after, vec![heading]);
    section.find(draft.get(path)?)
}

fn line_above_open_questions(document: &Document) -> Option<usize> {
    let heading = &document.blocks[Section::Open.find(document)?];
    (heading.level() == Some(2)).then(|| heading.first - 1)
}

/// Adds lines as a block of their own, after a line or else at the end.
pub fn add_block(draft: &mut Draft<'_>, path: &str, after: Option<usize>, mut lines: Vec<String>) {
    let Some(document) = draft.get(path) else {
        draft.insert(path, 0, &lines);
        return;
    };
    let after = after.unwrap_or_else(|| end_of(document));
    if !document.line(after).trim().is_empty() {
        lines.insert(0, String::new());
    }
    if !document.line(after + 1).trim().is_empty() {
        lines.push(String::new());
    }
    draft.insert(path, after, &lines);
}

/// The last line that no open fence or comment has swallowed.
fn end_of(document: &Document) -> usize {
    match document.blocks.last() {
        Some(last) if last.unclosed => last.first - 1,
        _ => document.len(),
    }
}

pub fn add(draft: &mut Draft<'_>, path: &str, section: Section, item: &[String]) {
    if let Some(heading) = ensure(draft, path, section) {
        add_under(draft, path, heading, item);
    }
}

/// Adds a list item at the end of a heading's own text. Lines after the first are nested under it.
pub fn add_under(draft: &mut Draft<'_>, path: &str, heading: usize, item: &[String]) {
    let Some(document) = draft.get(path) else { return };
    let blocks = own_blocks(document, heading);
    let end = blocks.last().unwrap_or(&document.blocks[heading]).last;
    let previous = closing_item(blocks);
    let marker = previous.map_or("- ".into(), |block| next_marker(document.line(block.first)));
    let lines = item_lines(&marker, item);
    if let [only] = blocks
        && says_empty(only)
    {
        let bullet = lines.join("\n").replacen(&marker, "- ", 1);
        draft.replace(path, only.first, &bullet);
    } else if previous.is_some() {
        draft.insert(path, end, &lines);
    } else {
        add_block(draft, path, Some(end), lines);
    }
}

/// The last outer item of the list that `blocks` end in, if they end in one.
fn closing_item(blocks: &[Block]) -> Option<&Block> {
    if blocks.last()?.depth == 0 {
        return None;
    }
    blocks
        .iter()
        .rfind(|block| block.kind == Kind::Item && block.depth == 1)
}

fn item_lines(marker: &str, item: &[String]) -> Vec<String> {
    let Some((first, details)) = item.split_first() else {
        return Vec::new();
    };
    let indent = " ".repeat(marker.len());
    let mut lines = vec![format!("{marker}{first}")];
    lines.extend(details.iter().map(|detail| format!("{indent}- {detail}")));
    lines
}

/// The marker of the item that follows `line` in its list.
fn next_marker(line: &str) -> String {
    let Some(found) = re!(r"^(\s*)(?:([-*+])|([0-9]{1,6})([.)]))").captures(line) else {
        return "- ".into();
    };
    match found.get(3).and_then(|number| number.as_str().parse::<usize>().ok()) {
        Some(number) => format!("{}{}{} ", &found[1], number + 1, &found[4]),
        None => format!("{}{} ", &found[1], &found[2]),
    }
}
