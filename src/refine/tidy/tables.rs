//! Aligns a changed table as Prettier does, if it was aligned so before.

use super::{Group, origin, texts};
use crate::refine::draft::Lines;
use crate::spec::document::{Document, Kind};
use crate::spec::text::cells;
use console::measure_text_width;

const NARROWEST: usize = 3;

/// A new table is aligned unless the author has one that is not.
pub fn realign(new: &Document, examples: &[&Document]) -> Lines {
    let old: Vec<Group<'_>> = examples.iter().copied().flat_map(tables).collect();
    let mut lines = Lines::new();
    for table in tables(new) {
        let is_wanted = origin(&table, &old).map_or_else(|| old.iter().all(is_aligned), is_aligned);
        if let Some(rows) = aligned(&texts(&table)).filter(|_| is_wanted) {
            lines.extend(table.iter().zip(rows).map(|((number, _), row)| (*number, vec![row])));
        }
    }
    lines
}

fn tables(document: &Document) -> Vec<Group<'_>> {
    let mut tables: Vec<Group<'_>> = Vec::new();
    for (number, line) in document.numbered().filter(|(_, line)| cells(line).is_some()) {
        let is_row = document.block_at(number).is_some_and(|block| block.kind == Kind::Row);
        match tables.last_mut() {
            Some(table) if table.last().is_some_and(|(above, _)| above + 1 == number) => table.push((number, line)),
            _ if is_row => tables.push(vec![(number, line)]),
            _ => {}
        }
    }
    tables
}

fn is_aligned(table: &Group<'_>) -> bool {
    let lines = texts(table);
    aligned(&lines).is_some_and(|rows| rows == lines)
}

/// None if the rows differ in their number of cells.
fn aligned(lines: &[&str]) -> Option<Vec<String>> {
    let mut rows: Vec<Vec<&str>> = lines.iter().copied().map(cells).collect::<Option<_>>()?;
    let rules = (rows.len() > 1).then(|| rows.remove(1))?;
    if rows.iter().any(|row| row.len() != rules.len()) {
        return None;
    }
    let columns: Vec<Column> = (0..).zip(rules).map(|(at, rule)| Column::of(&rows, at, rule)).collect();
    let (indent, _) = lines.first()?.split_once('|')?;
    let join = |parts: Vec<String>| format!("{indent}| {} |", parts.join(" | "));
    let mut table: Vec<String> = rows
        .iter()
        .map(|row| join(columns.iter().zip(row).map(|(column, cell)| column.pad(cell)).collect()))
        .collect();
    table.insert(1, join(columns.iter().map(Column::rule).collect()));
    Some(table)
}

struct Column {
    width: usize,
    /// Whether its rule starts and ends with a colon.
    colons: (bool, bool),
}

impl Column {
    fn of(rows: &[Vec<&str>], at: usize, rule: &str) -> Self {
        let own = rows.iter().filter_map(|row| row.get(at).copied());
        Self {
            width: own.map(measure_text_width).fold(NARROWEST, usize::max),
            colons: (rule.starts_with(':'), rule.ends_with(':')),
        }
    }

    fn pad(&self, cell: &str) -> String {
        let room = self.width.saturating_sub(measure_text_width(cell));
        let left = match self.colons {
            (true, true) => room / 2,
            (false, true) => room,
            (_, false) => 0,
        };
        format!("{}{cell}{}", " ".repeat(left), " ".repeat(room - left))
    }

    fn rule(&self) -> String {
        let end = |has_colon: bool| if has_colon { ':' } else { '-' };
        format!(
            "{}{}{}",
            end(self.colons.0),
            "-".repeat(self.width - 2),
            end(self.colons.1)
        )
    }
}
