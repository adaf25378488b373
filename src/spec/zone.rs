//! How much a part of a spec binds, judged by its heading or its first words.

use super::text::re;

// A heading holds one of the `WORDS` anywhere, or begins with one of the `STARTS`.
const EXCLUDING_WORDS: &[&str] = &[
    "out of scope",
    "out-of-scope",
    "non-goal",
    "non goal",
    "not in scope",
    "won't have",
    "非目标",
    "不在范围",
    "范围外",
    "不做",
];
const EXCLUDING_STARTS: &[&str] = &[
    "future",
    "removed requirements",
    "alternative",
    "rejected",
    "deferred",
    "excluded",
    "not included",
    "备选",
    "替代方案",
    "后续",
];
const OPEN_WORDS: &[&str] = &[
    "open question",
    "unresolved",
    "open issues",
    "待确认",
    "待定",
    "开放问题",
    "未决",
    "待解决",
];
const BOILERPLATE_WORDS: &[&str] = &[
    "checklist",
    "commit message",
    "execution flow",
    "execution status",
    "guidelines",
    "original draft",
];
const REFERENCE_STARTS: &[&str] = &[
    "example",
    "reference",
    "clarifications",
    "glossary",
    "changelog",
    "示例",
    "参考",
    "术语",
];
const BACKGROUND_STARTS: &[&str] = &[
    "why",
    "problem",
    "background",
    "context",
    "motivation",
    "impact",
    "risks",
    "rationale",
    "current ",
    "背景",
    "动机",
    "影响",
    "风险",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Zone {
    /// What is to be built.
    Binding,
    /// Motives, history and user stories.
    Background,
    OpenQuestions,
    Tasks,
    /// Left out on purpose. It answers questions and raises none.
    Excluded,
    /// Code, examples, quotes and other files. They also only answer.
    Reference,
    /// Checklists and conventions from a template.
    Boilerplate,
}

/// A bold line that acts as a heading, such as `**Non-Goals:**`.
pub fn is_label(line: &str) -> bool {
    re!(r"^(\*\*[^*]{2,40}\*\*[:：]?|[^.。:：]{2,30}[:：])\s*$").is_match(line)
}

pub fn zone_of(heading: &str) -> Option<Zone> {
    let heading = heading.to_lowercase();
    let heading = heading.trim_start_matches(|c: char| !c.is_alphabetic());
    let has = |names: &[&str]| names.iter().any(|name| heading.contains(name));
    let starts = |names: &[&str]| names.iter().any(|name| heading.starts_with(name));
    if re!(r"^(requirement|scenario|user story)( ?[0-9.]+| ?[:：])").is_match(heading)
        || starts(&["goals /", "goals and non", "目标 /"])
    {
        Some(Zone::Binding)
    } else if has(EXCLUDING_WORDS) || starts(EXCLUDING_STARTS) {
        Some(Zone::Excluded)
    } else if has(OPEN_WORDS) {
        Some(Zone::OpenQuestions)
    } else if has(BOILERPLATE_WORDS) {
        Some(Zone::Boilerplate)
    } else if starts(REFERENCE_STARTS) {
        Some(Zone::Reference)
    } else if starts(BACKGROUND_STARTS) {
        Some(Zone::Background)
    } else {
        None
    }
}

/// The zone that a paragraph's first words put it in.
pub fn lead_zone(text: &str) -> Option<Zone> {
    let background = re!(
        r"(?i)^(why this priority|independent test|rationale|objective|user story|input|as an? |status|version|created|feature branch|priority|理由)"
    );
    let excluded = re!(
        r"(?i)^(alternatives?( considered)?|rejected|out of scope|non-goals?|替代方案|对比方案|备选方案|备选)[^:：]{0,20}[:：]"
    );
    if background.is_match(text) {
        Some(Zone::Background)
    } else if re!(r"(?i)^(examples?|for example|e\.g\.|例如|示例)[:：,，]").is_match(text) {
        Some(Zone::Reference)
    } else {
        excluded.is_match(text).then_some(Zone::Excluded)
    }
}
