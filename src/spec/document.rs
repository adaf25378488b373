//! One Markdown file as a flat list of blocks. Lines count from 1.

use super::file_kind::is_code;
use comrak::nodes::{Node, NodeValue};
use std::ops::Range;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Heading(u8),
    Paragraph,
    /// The first paragraph of a list item.
    Item,
    Row,
    Quote,
    Code,
    Html,
    Rule,
    FrontMatter,
}

#[derive(Debug, Clone)]
pub struct Block {
    pub kind: Kind,
    pub first: usize,
    pub last: usize,
    /// The words without Markdown marks, except backticks. It has one `\n` for each line break.
    pub text: String,
    /// How many lists it is in.
    pub depth: usize,
    /// The index of the heading above it; for a heading, of its parent.
    pub parent: Option<usize>,
    /// A fence or comment that never ends, and so swallows whatever is added after it.
    pub unclosed: bool,
}

impl Block {
    /// A line of a file that is not Markdown.
    fn of_code(number: usize, line: &str) -> Self {
        Self {
            kind: Kind::Code,
            first: number,
            last: number,
            text: line.to_owned(),
            depth: 0,
            parent: None,
            unclosed: false,
        }
    }

    pub fn level(&self) -> Option<u8> {
        if let Kind::Heading(level) = self.kind {
            Some(level)
        } else {
            None
        }
    }

    pub fn is_prose(&self) -> bool {
        matches!(self.kind, Kind::Paragraph | Kind::Item | Kind::Row)
    }
}

#[derive(Debug, Clone)]
pub struct Document {
    pub path: String,
    pub text: String,
    pub blocks: Vec<Block>,
    lines: Vec<Range<usize>>,
}

impl Document {
    pub fn parse(path: &str, text: String) -> Self {
        let mut start = if text.starts_with('\u{feff}') { 3 } else { 0 };
        let mut lines = Vec::new();
        for line in text[start..].split_inclusive('\n') {
            let content = line
                .strip_suffix('\n')
                .map_or(line, |line| line.strip_suffix('\r').unwrap_or(line));
            lines.push(start..start + content.len());
            start += line.len();
        }
        // comrak would count a lone CR as a line end; git and GitHub do not.
        let source: String = lines
            .iter()
            .map(|line| text[line.clone()].replace('\r', " ") + "\n")
            .collect();
        let mut document = Self {
            path: path.to_owned(),
            text,
            blocks: Vec::new(),
            lines,
        };
        if is_code(path) {
            let lines = document.numbered().filter(|(_, line)| !line.trim().is_empty());
            let blocks = lines.map(|(number, line)| Block::of_code(number, line)).collect();
            document.blocks = blocks;
            return document;
        }
        let mut options = comrak::Options::default();
        options.extension.table = true;
        options.extension.front_matter_delimiter = Some("---".into());
        let arena = comrak::Arena::new();
        document.collect(comrak::parse_document(&arena, &source, &options));
        document
    }

    fn collect(&mut self, root: Node<'_>) {
        let mut headings: Vec<usize> = Vec::new();
        let mut pending = vec![(root, 0)];
        while let Some((node, depth)) = pending.pop() {
            let data = node.data();
            let opens_item = || {
                node.previous_sibling().is_none()
                    && node
                        .parent()
                        .is_some_and(|parent| matches!(parent.data().value, NodeValue::Item(_)))
            };
            let (kind, unclosed) = match &data.value {
                NodeValue::Heading(heading) if depth == 0 => (Kind::Heading(heading.level), false),
                NodeValue::Paragraph | NodeValue::Heading(_) if opens_item() => (Kind::Item, false),
                NodeValue::Paragraph | NodeValue::Heading(_) => (Kind::Paragraph, false),
                NodeValue::TableRow(_) => (Kind::Row, false),
                NodeValue::BlockQuote => (Kind::Quote, false),
                NodeValue::CodeBlock(code) => (Kind::Code, depth == 0 && code.fenced && !code.closed),
                NodeValue::HtmlBlock(html) => (
                    Kind::Html,
                    html.literal.trim_start().starts_with("<!--") && !html.literal.contains("-->"),
                ),
                NodeValue::ThematicBreak(_) => (Kind::Rule, false),
                NodeValue::FrontMatter(_) => (Kind::FrontMatter, false),
                other => {
                    let depth = depth + usize::from(matches!(other, NodeValue::List(_)));
                    pending.extend(node.reverse_children().map(|child| (child, depth)));
                    continue;
                }
            };
            let first = data.sourcepos.start.line.clamp(1, self.len().max(1));
            let mut last = data.sourcepos.end.line.clamp(first, self.len().max(first));
            while last > first && self.line(last).trim().is_empty() {
                last -= 1;
            }
            if let Kind::Heading(level) = kind {
                headings.retain(|&open| self.blocks[open].level() < Some(level));
            }
            let parent = headings.last().copied();
            if matches!(kind, Kind::Heading(_)) {
                headings.push(self.blocks.len());
            }
            self.blocks.push(Block {
                kind,
                first,
                last,
                text: plain_text(node, first),
                depth,
                parent,
                unclosed,
            });
        }
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    /// A line without its ending; empty when there is no such line.
    pub fn line(&self, number: usize) -> &str {
        self.span(number).map_or("", |span| &self.text[span])
    }

    pub fn span(&self, number: usize) -> Option<Range<usize>> {
        self.lines.get(number.checked_sub(1)?).cloned()
    }

    pub fn numbered(&self) -> impl DoubleEndedIterator<Item = (usize, &str)> {
        (1..self.len() + 1).map(|number| (number, self.line(number)))
    }

    pub fn name(&self) -> &str {
        super::layout::file_name(&self.path)
    }

    pub fn block_at(&self, line: usize) -> Option<&Block> {
        let after = self.blocks.partition_point(|block| block.first <= line);
        self.blocks[..after].last().filter(|block| block.last >= line)
    }

    pub fn headings(&self) -> impl Iterator<Item = (usize, &Block)> {
        self.blocks
            .iter()
            .enumerate()
            .filter(|(_, block)| block.level().is_some())
    }

    /// The headings above a block, nearest first.
    pub fn ancestors<'a>(&'a self, block: &Block) -> impl Iterator<Item = &'a Block> + use<'a> {
        let up = |block: &Block| block.parent.map(|index| &self.blocks[index]);
        std::iter::successors(up(block), move |block| up(block))
    }

    /// The blocks under the heading at `index`, subsections included.
    pub fn section(&self, index: usize) -> &[Block] {
        let (level, rest) = (self.blocks[index].level(), &self.blocks[index + 1..]);
        let end = rest
            .iter()
            .position(|block| block.level().is_some() && block.level() <= level);
        &rest[..end.unwrap_or(rest.len())]
    }

    /// The last line with content of the section at `index`, before any closing rule.
    pub fn section_end(&self, index: usize) -> usize {
        let content = self
            .section(index)
            .iter()
            .rfind(|block| block.kind != Kind::Rule && !block.unclosed);
        content.unwrap_or(&self.blocks[index]).last
    }
}

fn plain_text(node: Node<'_>, first: usize) -> String {
    let (mut text, mut line) = (String::new(), first);
    if let NodeValue::CodeBlock(code) = &node.data().value {
        return code.literal.clone();
    }
    for inner in node.descendants() {
        let data = inner.data();
        let piece = match &data.value {
            NodeValue::Text(words) => words.replace('\n', " "),
            NodeValue::Code(code) => format!("`{}`", code.literal),
            NodeValue::TableCell if !text.is_empty() => " | ".into(),
            _ => continue,
        };
        while line < data.sourcepos.start.line {
            text.push('\n');
            line += 1;
        }
        text.push_str(&piece);
    }
    text
}
