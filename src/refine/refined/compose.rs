//! Lays out everything that the author wrote in the sections of a refined spec, line for line.

use super::layout::Layout;
use super::pieces::{self, Piece, headings_upwards};
use crate::messages::message;
use crate::refine::section::{Section, nothing_yet};
use crate::spec::document::{Block, Document, Kind};
use crate::spec::language::Language;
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

pub fn compose(package: &Package, layout: &Layout) -> String {
    let Some(document) = package.documents.first() else {
        return String::new();
    };
    let language = package.language;
    let mut out: Vec<String> = Vec::new();
    if let Some(front) = front_matter(document) {
        out.extend(lines(document, front.first, front.last));
        out.push(String::new());
    }
    let title = message!(language, "writing-refined-title", title = package.title());
    out.push(heading(1, &title));
    let mut pieces = pieces_of(document);
    for (piece, number) in pieces.iter_mut().zip(1..) {
        piece.section = layout.section_of(number).unwrap_or(piece.section);
    }
    for (section, level) in ORDER {
        let own: Vec<&Piece<'_>> = pieces.iter().filter(|piece| piece.section == section).collect();
        let is_optional = section == Section::Unranked || section == Section::Data && !layout.data_model;
        if !own.is_empty() || !is_optional {
            let lines = section_lines(document, language, section, level, &own, &out);
            out.extend(lines);
        }
    }
    out.join("\n") + "\n"
}

fn front_matter(document: &Document) -> Option<&Block> {
    document.blocks.first().filter(|block| block.kind == Kind::FrontMatter)
}

/// The author's passages, each in the section that the rules give it.
pub fn pieces_of(document: &Document) -> Vec<Piece<'_>> {
    pieces::sort(document, front_matter(document).map_or(1, |front| front.last + 1))
}

pub fn heading(level: usize, title: &str) -> String {
    format!("{} {title}", "#".repeat(level))
}

fn lines(document: &Document, first: usize, last: usize) -> Vec<String> {
    (first..=last).map(|line| document.line(line).to_owned()).collect()
}

fn section_lines(
    document: &Document,
    language: Language,
    section: Section,
    level: usize,
    pieces: &[&Piece<'_>],
    earlier: &[String],
) -> Vec<String> {
    let title = section.title(language);
    let mut out = vec![String::new(), heading(level, &title)];
    if pieces.is_empty() && section != Section::Requirements {
        out.extend([String::new(), nothing_yet(language)]);
    }
    let mut above: Option<&Piece<'_>> = None;
    let mut has_subtitle = false;
    for &piece in pieces {
        let is_needed = |subtitle: &String| has_subtitle || !says_no_more(subtitle, &title);
        if let Some(subtitle) = subtitle(document, above, piece).filter(is_needed) {
            has_subtitle = true;
            let repeats = |line: &String| line.starts_with('#') && line.trim_start_matches(['#', ' ']) == subtitle;
            let is_standard = ORDER.iter().any(|(other, _)| other.title(language) == subtitle);
            // markdownlint wants no two headings alike.
            let is_taken = is_standard || earlier.iter().any(repeats);
            let unique = if is_taken {
                format!("{subtitle} ({})", re!(r"\s*[(（].*").replace(&title, ""))
            } else {
                subtitle
            };
            out.extend([String::new(), heading(level + 1, &unique)]);
        }
        if piece.first <= piece.last && !continues_list(document, above, piece) {
            out.push(String::new());
        }
        out.extend(lines(document, piece.first, piece.last));
        out.extend(closing(document, piece));
        above = Some(piece);
    }
    out
}

/// The author's heading for a piece, unless the piece above has it.
fn subtitle(document: &Document, above: Option<&Piece<'_>>, piece: &Piece<'_>) -> Option<String> {
    let heading = piece
        .heading
        .filter(|_| !above.is_some_and(|above| above.is_under(piece.heading)))?;
    Some(trail(document, heading))
}

fn says_no_more(subtitle: &str, section_title: &str) -> bool {
    subtitle.eq_ignore_ascii_case(section_title)
        || re!("(?i)^(requirements|notes|summary|需求|备注)$").is_match(subtitle)
}

fn continues_list(document: &Document, above: Option<&Piece<'_>>, piece: &Piece<'_>) -> bool {
    let Some(above) = above else { return false };
    above.is_under(piece.heading) && is_item(document, above) && is_item(document, piece)
}

fn is_item(document: &Document, piece: &Piece<'_>) -> bool {
    document
        .block_at(piece.first)
        .is_some_and(|block| block.kind == Kind::Item)
}

/// Ends a fence or comment that the author left open, so that it does not swallow the sections after it.
fn closing(document: &Document, piece: &Piece<'_>) -> Option<String> {
    let open = document.blocks.last()?;
    if !open.unclosed || !(piece.first..=piece.last).contains(&open.first) {
        return None;
    }
    match re!("`{3,}|~{3,}").find(document.line(open.first)) {
        Some(fence) if open.kind == Kind::Code => Some(fence.as_str().to_owned()),
        _ => Some("-->".to_owned()),
    }
}

/// A heading with those above it, below the title.
fn trail(document: &Document, heading: &Block) -> String {
    let names: Vec<String> = headings_upwards(document, heading)
        .iter()
        .rev()
        .map(|it| squash(&it.text))
        .collect();
    names.join(": ")
}
