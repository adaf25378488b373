//! Finds or starts the section that a kind of answer belongs in, and adds an item in its style.

use super::draft::Draft;
use crate::spec::document::{Block, Document, Kind};
use crate::spec::language::{Language, t};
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
    /// Its English and Chinese titles, then what else authors call it.
    fn names(self) -> &'static [&'static str] {
        match self {
            Self::Overview => &["Overview", "概述"],
            Self::Goals => &[
                "Success Measures",
                "成功标准",
                "measurable outcomes",
                "success criteria",
                "goals",
                "目标",
            ],
            Self::Scope => &["Scope", "范围", "in scope", "what changes", "变更内容"],
            Self::Excluded => &[
                "Out of Scope",
                "非目标",
                "non-goals",
                "non goals",
                "not in scope",
                "不在范围",
            ],
            Self::Requirements => &["Requirements", "需求", "functional requirements"],
            Self::Must => &["Must Have (P0)", "必须实现（P0）"],
            Self::Should => &["Should Have (P1)", "应当实现（P1）"],
            Self::Unranked => &["Priority not stated", "未说明优先级"],
            Self::WontHave => &["Won't Have (Explicitly Excluded)", "不做（明确排除）"],
            Self::Decisions => &[
                "Technical Decisions",
                "技术决策",
                "decisions",
                "design decisions",
                "key decisions",
                "决策",
                "设计决策",
            ],
            Self::EdgeCases => &[
                "Edge Cases & Error Handling",
                "边界情况与错误处理",
                "edge cases",
                "边界情况",
            ],
            Self::Failures => &[
                "Failure Handling",
                "故障处理",
                "error handling",
                "edge cases",
                "错误处理",
            ],
            Self::Data => &["Data Model", "数据模型"],
            Self::Interfaces => &["Interfaces", "接口"],
            Self::Security => &["Security Considerations", "安全考虑", "security", "安全"],
            Self::Operations => &["Operations", "运维", "observability", "可观测性"],
            Self::Rollout => &[
                "Rollout and Rollback",
                "发布与回滚",
                "rollout",
                "migration plan",
                "迁移计划",
            ],
            Self::Risks => &["Risks", "风险", "risks / trade-offs", "risks and mitigations"],
            Self::Testing => &["Testing Strategy", "测试策略", "testing", "verification", "测试"],
            Self::Notes => &["Implementation Notes", "实现说明"],
            Self::Assumptions => &["Assumptions", "假设"],
            Self::Open => &["Open Questions", "未决问题", "待确认", "开放问题"],
            Self::Clarifications => &["Clarifications", "Clarifications"],
        }
    }

    pub fn title(self, language: Language) -> &'static str {
        self.names()[usize::from(language == Language::Zh)]
    }

    /// The index of its heading. The deepest wins, so "Functional Requirements" is found under "Requirements".
    pub fn find(self, document: &Document) -> Option<usize> {
        let plain = |title: &str| {
            re!(r"(?i)^[0-9.\s]+|\s*\((mandatory|optional|if any|include.*)\)|[:：]$")
                .replace_all(title, "")
                .to_lowercase()
        };
        let found = self.names().iter().flat_map(|name| {
            document
                .headings()
                .filter(move |(_, heading)| heading.level() > Some(1) && plain(&heading.text) == name.to_lowercase())
        });
        let found: Vec<(usize, &Block)> = found.collect();
        let (first, _) = *found.iter().min_by_key(|(_, heading)| heading.level())?;
        let nested = found
            .iter()
            .find(|(_, heading)| heading.parent == Some(first) && matches!(self, Self::Requirements | Self::Goals));
        Some(nested.map_or(first, |(index, _)| *index))
    }
}

pub fn nothing_yet(language: Language) -> String {
    t!(language, "None recorded.", "暂无。")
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

/// The index of the section's heading, after adding it at the end of the file if need be.
pub fn ensure(draft: &mut Draft<'_>, path: &str, section: Section) -> Option<usize> {
    if draft.get(path).and_then(|document| section.find(document)).is_none() {
        let title = if section == Section::Decisions && draft.language != Language::Zh {
            "Decisions"
        } else {
            section.title(draft.language)
        };
        let before_open = draft.get(path).and_then(|document| {
            let heading = &document.blocks[Section::Open.find(document)?];
            (heading.level() == Some(2)).then(|| heading.first - 1)
        });
        add_block(draft, path, before_open, vec![format!("## {title}")]);
    }
    section.find(draft.get(path)?)
}

/// Adds lines as a block of their own, after a line or else at the end.
pub fn add_block(draft: &mut Draft<'_>, path: &str, after: Option<usize>, mut lines: Vec<String>) {
    let Some(document) = draft.get(path) else {
        return draft.insert(path, 0, &lines);
    };
    let after = after.unwrap_or_else(|| {
        document
            .blocks
            .last()
            .filter(|last| last.unclosed)
            .map_or(document.len(), |last| last.first - 1)
    });
    if !document.line(after).trim().is_empty() {
        lines.insert(0, String::new());
    }
    if !document.line(after + 1).trim().is_empty() {
        lines.push(String::new());
    }
    draft.insert(path, after, &lines);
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
    let last = blocks.last().unwrap_or(&document.blocks[heading]);
    let top_item = blocks
        .iter()
        .rfind(|block| block.kind == Kind::Item && block.depth == 1)
        .filter(|_| last.depth > 0);
    let marker = top_item.map_or("- ".into(), |block| next_marker(document.line(block.first)));
    let nested = format!("{}- ", " ".repeat(marker.len()));
    let lines: Vec<String> = item
        .iter()
        .enumerate()
        .map(|(at, text)| format!("{}{text}", if at == 0 { &marker } else { &nested }))
        .collect();
    let empty =
        re!(r"(?i)^[\s(（]*(none( recorded| yet| at this time| currently)?|n/a|no open questions|无|暂无)[\s.。)）]*$");
    match blocks {
        [only] if only.first == only.last && empty.is_match(&only.text) => {
            let bullet = lines.join("\n").replacen(&marker, "- ", 1);
            draft.replace(path, only.first, &bullet);
        }
        _ if top_item.is_some() => draft.insert(path, last.last, &lines),
        _ => add_block(draft, path, Some(last.last), lines),
    }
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
