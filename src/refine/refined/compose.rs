//! Sorts everything that the author wrote into the sections of a refined spec, line for line.

use crate::gaps::reading::{Zone, zone_of};
use crate::refine::section::{Section, nothing_yet};
use crate::spec::document::{Block, Document, Kind};
use crate::spec::language::t;
use crate::spec::package::Package;
use crate::spec::text::{re, squash};

/// The sections with their heading levels.
pub const ORDER: [(Section, usize); 13] = [
    (Section::Overview, 2),
    (Section::Requirements, 2),
    (Section::Must, 3),
    (Section::Should, 3),
    (Section::Unranked, 3),
    (Section::WontHave, 3),
    (Section::Decisions, 2),
    (Section::EdgeCases, 2),
    (Section::Data, 2),
    (Section::Security, 2),
    (Section::Open, 2),
    (Section::Notes, 2),
    (Section::Testing, 2),
];

/// Lines that move together, with the author's heading above them.
struct Piece<'a> {
    section: Section,
    heading: Option<&'a Block>,
    first: usize,
    last: usize,
}

pub fn compose(package: &Package) -> String {
    let (Some(document), language) = (package.documents.first(), package.language) else {
        return String::new();
    };
    let mut out: Vec<String> = Vec::new();
    let front = document.blocks.first().filter(|block| block.kind == Kind::FrontMatter);
    if let Some(front) = front {
        out.extend(
            (front.first..=front.last)
                .map(|line| document.line(line).to_owned())
                .chain([String::new()]),
        );
    }
    out.push(t!(
        language,
        "# {} - Refined Specification",
        "# {} - 细化规格",
        package.title()
    ));
    let pieces = pieces(document, front.map_or(1, |front| front.last + 1));
    for (section, level) in ORDER {
        let own: Vec<&Piece<'_>> = pieces.iter().filter(|piece| piece.section == section).collect();
        if own.is_empty() && matches!(section, Section::Data | Section::Unranked) {
            continue;
        }
        out.extend([
            String::new(),
            format!("{} {}", "#".repeat(level), section.title(language)),
        ]);
        if own.is_empty() && section != Section::Requirements {
            out.extend([String::new(), nothing_yet(language)]);
        }
        let mut above: Option<&Piece<'_>> = None;
        for piece in own {
            let is_new_heading =
                above.map(|above| above.heading.map(|h| h.first)) != Some(piece.heading.map(|h| h.first));
            let title = piece.heading.map(|heading| trail(document, heading)).filter(|title| {
                let says_nothing = title.eq_ignore_ascii_case(section.title(language))
                    || re!("(?i)^(requirements|notes|summary|需求|备注)$").is_match(title);
                is_new_heading && (above.is_some() || !says_nothing)
            });
            out.extend(
                title
                    .into_iter()
                    .flat_map(|title| [String::new(), format!("{} {title}", "#".repeat(level + 1))]),
            );
            let is_item = |piece: &Piece<'_>| {
                document
                    .block_at(piece.first)
                    .is_some_and(|block| block.kind == Kind::Item)
            };
            if piece.first <= piece.last && (is_new_heading || !is_item(piece) || !above.is_some_and(is_item)) {
                out.push(String::new());
            }
            out.extend((piece.first..=piece.last).map(|line| document.line(line).to_owned()));
            out.extend(closing(document, piece));
            above = Some(piece);
        }
    }
    out.join("\n") + "\n"
}

/// Ends a fence or comment that the author left open, so that it does not swallow the sections after it.
fn closing(document: &Document, piece: &Piece<'_>) -> Option<String> {
    let open = document
        .blocks
        .last()
        .filter(|block| block.unclosed && (piece.first..=piece.last).contains(&block.first))?;
    Some(
        re!("`{3,}|~{3,}")
            .find(document.line(open.first))
            .filter(|_| open.kind == Kind::Code)
            .map_or("-->", |f| f.as_str())
            .into(),
    )
}

/// A heading with those above it, below the title.
fn trail(document: &Document, heading: &Block) -> String {
    let mut names: Vec<String> = document
        .ancestors(heading)
        .filter(|h| !is_title(document, h))
        .map(|h| squash(&h.text))
        .collect();
    names.reverse();
    names.push(squash(&heading.text));
    names.join(": ")
}

fn is_title(document: &Document, heading: &Block) -> bool {
    heading.level() == Some(1)
        && document
            .headings()
            .find(|(_, h)| h.level() == Some(1))
            .is_some_and(|(_, h)| h.first == heading.first)
}

fn pieces(document: &Document, start: usize) -> Vec<Piece<'_>> {
    let mut pieces: Vec<Piece<'_>> = Vec::new();
    let (mut next, mut heading, mut fixed) = (start, None, Some(Section::Overview));
    let blocks: Vec<&Block> = document
        .blocks
        .iter()
        .filter(|block| block.kind != Kind::FrontMatter)
        .collect();
    // Whether the block before introduces what follows, as "The fields are:" does.
    let mut is_introduced = false;
    for (index, block) in blocks.iter().enumerate() {
        // Up to the next block, so that table rules and link definitions come along.
        let mut last = blocks
            .get(index + 1)
            .map_or(document.len(), |following| following.first - 1)
            .max(block.last);
        while last > block.last && document.line(last).trim().is_empty() {
            last -= 1;
        }
        let first = if block.level().is_some() { block.last + 1 } else { next };
        let first = (first..=last)
            .find(|&line| !document.line(line).trim().is_empty())
            .unwrap_or(last + 1);
        next = last + 1;
        if block.level().is_some() {
            heading = Some(*block).filter(|block| !is_title(document, block));
            fixed = if heading.is_some() {
                section_of(document, block)
            } else {
                Some(Section::Overview)
            };
            is_introduced = false;
            let is_bare = heading.is_some()
                && blocks
                    .get(index + 1)
                    .is_none_or(|following| following.level().is_some_and(|l| Some(l) <= block.level()));
            if first <= last || is_bare {
                pieces.push(Piece {
                    section: fixed.unwrap_or(Section::Unranked),
                    heading,
                    first,
                    last,
                });
            }
            continue;
        }
        let is_bullet = block.kind == Kind::Item && block.depth == 1;
        let is_paragraph = block.kind == Kind::Paragraph && block.depth == 0;
        let starts_anew = is_paragraph || is_bullet && !is_introduced;
        let ranked = match (fixed, priority(&block.text)) {
            (Some(Section::Overview), ranked) if heading.is_none() && index > 1 && ranked != Section::Unranked => {
                ranked
            }
            (fixed, ranked) => fixed.unwrap_or(if block.is_prose() { ranked } else { Section::Unranked }),
        };
        match pieces
            .last_mut()
            .filter(|piece| !starts_anew && piece.heading.map(|h| h.first) == heading.map(|h| h.first))
        {
            Some(piece) => {
                piece.last = last;
                if piece.section == Section::Unranked || piece.section == Section::Should && ranked == Section::Must {
                    piece.section = ranked;
                }
            }
            None => pieces.push(Piece {
                section: ranked,
                heading,
                first,
                last,
            }),
        }
        if is_paragraph {
            is_introduced = block.text.ends_with([':', '：']);
        }
    }
    pieces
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

/// The section that a heading names. Requirements have none: they are sorted by priority.
fn section_of(document: &Document, heading: &Block) -> Option<Section> {
    let mut trail = [heading]
        .into_iter()
        .chain(document.ancestors(heading))
        .filter(|h| !is_title(document, h));
    trail.find_map(|heading| {
        let title = heading.text.to_lowercase();
        let has = |names: &[&str]| names.iter().any(|name| title.contains(name));
        Some(match zone_of(&title) {
            _ if has(&[
                "decision",
                "architecture",
                "design",
                "alternative",
                "架构",
                "设计",
                "决策",
                "方案",
            ]) =>
            {
                Section::Decisions
            }
            Some(Zone::Excluded) => Section::WontHave,
            Some(Zone::OpenQuestions) => Section::Open,
            _ if has(&["edge case", "error", "failure", "边界", "错误", "异常"]) => Section::EdgeCases,
            _ if has(&["data model", "domain model", "entities", "数据模型", "实体"]) => Section::Data,
            _ if has(&["security", "privacy", "安全", "隐私"]) => Section::Security,
            _ if has(&["test", "acceptance", "verification", "测试", "验收"]) => Section::Testing,
            _ if has(&[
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
            ]) =>
            {
                Section::Notes
            }
            Some(Zone::Background) => Section::Overview,
            _ if has(&[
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
            ]) =>
            {
                Section::Overview
            }
            _ => return None,
        })
    })
}
