//! Spec Kit's log of questions and answers, with a session for each day.

use super::draft::Draft;
use super::entry;
use super::section::{Section, add_block, add_under};
use super::shape::{self, Heads};
use crate::interview::answer::Answer;
use crate::spec::document::Document;
use crate::spec::text::re;

/// Adds the answer to today's session, unless the log has its question.
pub fn log(draft: &mut Draft<'_>, answer: &Answer) {
    if entry::is_logged(draft, &answer.question) {
        return;
    }
    let path = draft.home();
    let session = format!("Session {}", draft.date);
    ensure_session(draft, &path, &session);
    let Some(heading) = draft.get(&path).and_then(|document| find_session(document, &session)) else {
        return;
    };
    let line = Heads::of(draft.language, &answer.question).log + &shape::logged(draft.language, answer);
    add_under(draft, &path, heading, &[line]);
}

fn find_session(document: &Document, session: &str) -> Option<usize> {
    let (index, _) = document.headings().find(|(_, heading)| heading.text == session)?;
    Some(index)
}

fn ensure_session(draft: &mut Draft<'_>, path: &str, session: &str) {
    let Some(document) = draft.get(path) else { return };
    if find_session(document, session).is_some() {
        return;
    }
    let heading = format!("### {session}");
    if let Some(log) = Section::Clarifications.find(document) {
        let after = document.section_end(log);
        add_block(draft, path, Some(after), vec![heading]);
    } else {
        let after = line_above_body(document);
        add_block(
            draft,
            path,
            after,
            vec!["## Clarifications".to_owned(), String::new(), heading],
        );
    }
}

fn line_above_body(document: &Document) -> Option<usize> {
    let body = re!(r"(?i)^(user scenarios|requirements)");
    let (_, heading) = document
        .headings()
        .find(|(_, heading)| heading.level() == Some(2) && body.is_match(&heading.text))?;
    Some(heading.first - 1)
}
