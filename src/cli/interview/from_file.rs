//! An interview whose replies come in a file.

use crate::cli::project::Project;
use crate::cli::save::save;
use crate::cli::style::{tell_notes, waiting};
use crate::cli::tools::{Tools, warn_of_failure};
use crate::clock::today;
use crate::engine::Written;
use crate::formats::sheet::Sheet;
use crate::interview::Interview;
use crate::interview::question::Question;
use crate::interview::reply::own_words;
use crate::interview::thread::{Incoming, Round, Thread};
use crate::messages::message;
use crate::spec::package::Package;
use anyhow::{Context, Result};
use std::path::Path;

pub async fn run(project: &Project, tools: &Tools, file: &Path) -> Result<(Sheet, Written)> {
    let name = file.display().to_string();
    let mut sheet = Sheet::parse(
        &name,
        &std::fs::read_to_string(file).with_context(|| format!("cannot read {name}"))?,
    )?;
    let (package, session) = (project.package(project.only_target()?).await?, tools.session());
    let (interviewer, language) = (tools.interviewer(project, &package, session.as_ref()), package.language);

    let mut interview = Interview::new(&package, project.config.limits());
    for entry in sheet.replied()? {
        let question = with_own_paths(entry.question, &package);
        let mut thread = Thread::new(question, Round::Numbered(1), interview.digest().to_owned());
        thread.receive(Incoming::typed(own_words(&entry.reply)));
        interview.add(thread);
        waiting(
            &message!(language, "working-on-the-reply"),
            interviewer.listen(&mut interview),
        )
        .await;
        if let Some(judged) = interview.threads.last() {
            sheet.record(language, entry.position, judged);
        }
    }
    let writing = message!(language, "working-on-the-edits");
    let written = waiting(&writing, interviewer.write_back(&interview.threads, &today())).await;
    save(&package.files, &written.changes)?;
    warn_of_failure(session.as_ref());
    tell_notes(&written.notes);
    Ok((sheet, written))
}

/// The file may have been made from another working folder.
fn with_own_paths(mut question: Question, package: &Package) -> Question {
    let given = question.path.clone();
    let is_same = |path: &&String| Path::new(path).ends_with(&given) || Path::new(&given).ends_with(path);
    let own = package.documents.iter().map(|document| &document.path).find(is_same);
    if let Some(own) = own.filter(|_| !given.is_empty()) {
        for blank in question.blanks.iter_mut().filter(|blank| blank.path == given) {
            blank.path = own.clone();
        }
        question.path = own.clone();
    }
    question
}
