//! The interview through a real pseudo-terminal.

use crate::sandbox::people::file;
use crate::support::*;
use rexpect::session::{PtySession, spawn_command};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

pub struct Terminal(PtySession);

impl Terminal {
    pub fn open(project: &Path, arguments: &[&str], variables: &[(&str, &str)]) -> Self {
        let mut command = program(&project.join(".data"));
        command
            .args(arguments)
            .current_dir(project)
            .envs([("NO_COLOR", "1"), ("TERM", "xterm"), ("SPEC_REFINER_MODEL", "none")])
            .envs(variables.iter().copied());
        Self(spawn_command(command, Some(60_000)).unwrap())
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.0.exp_string(text).unwrap();
        self
    }

    #[track_caller]
    pub fn types(&mut self, prompt: &str, text: &str) -> &mut Self {
        self.sees(prompt).0.send_line(text).unwrap();
        self
    }

    pub fn interrupts(&mut self) -> &mut Self {
        self.0.send_control('c').unwrap();
        self
    }

    /// All that is printed from here to the end.
    pub fn rest(&mut self) -> String {
        self.0.exp_eof().unwrap()
    }

    pub fn ends(&mut self) {
        self.0.exp_eof().unwrap();
    }
}

fn read(project: &tempfile::TempDir, path: &str) -> String {
    std::fs::read_to_string(project.path().join(path)).unwrap_or_default()
}

#[test]
fn a_reply_that_decides_nothing_firmly_is_told_back_as_it_was_taken() {
    let project = on_disk(&invitations());
    Terminal::open(project.path(), &["interview", CHANGE], &[])
        .sees("mail provider")
        .types("> ", "no idea")
        .sees("Noted as an open question.")
        .types("> ", "probably 7 days")
        .sees("Noted as an assumption: ")
        .interrupts()
        .ends();
}

#[test]
fn pick_skip_type_see_the_diff_and_confirm() {
    let project = on_disk(&invitations_with(
        "a member of the workspace",
        "a member with the role TBD",
    ));
    std::fs::set_permissions(project.path().join(DELTA), PermissionsExt::from_mode(0o640)).unwrap();
    let mut terminal = Terminal::open(project.path(), &["interview", CHANGE], &[]);
    terminal.sees("mail provider").types("> ", "b");
    terminal
        .sees("valid for")
        .types("> ", "a while")
        .sees("more than one way")
        .types("> ", "7 days");
    terminal.sees("the role").types("> ", "skip");
    terminal
        .sees("+#### Scenario: The mail provider")
        .types("[y/N] ", "y")
        .sees("valid (OpenSpec 1.13.2)")
        .ends();
    has(&read(&project, DELTA), "valid for 7 days");
    assert_eq!(
        std::fs::metadata(project.path().join(DELTA))
            .unwrap()
            .permissions()
            .mode()
            & 0o777,
        0o640
    );
}

#[test]
fn the_same_replies_give_the_same_files_through_the_bot_and_the_terminal() {
    let files = invitations_with(
        "a member of the workspace",
        "a member with the role TBD\n- **AND** they are greeted quickly",
    );
    let replies: [(&str, &[&str]); 4] = [
        ("greeted", &["within 2 seconds"]),
        (MAIL, &["what do you mean?", "B, but give up after 5 attempts"]),
        (LINK_LIFE, &["a while", "7 days"]),
        ("with the role", &["something sensible", "skip"]),
    ];
    let team = Team::configured("max_rounds: 1\nround_size: 4");
    let pull = team.open(&files);
    let project = on_disk(&[files, vec![settings("max_rounds: 1\nround_size: 4")]].concat());
    let mut terminal = Terminal::open(project.path(), &["interview", CHANGE], &[]);

    for thread in pull.threads() {
        let (_, texts) = replies
            .iter()
            .find(|(words, _)| thread.spec_line().contains(words))
            .unwrap();
        for text in *texts {
            thread.reply(text);
            terminal.types("> ", text);
        }
    }
    pull.say("/refine done");
    terminal.types("Write these changes? [y/N] ", "y").sees("Wrote").ends();

    assert_eq!(pull.last_changed(), [DELTA, TASKS]);
    for path in [DELTA, TASKS, DESIGN] {
        assert_eq!(read(&project, path), pull.file(path));
    }
}

#[test]
fn ctrl_c_and_a_no_lose_no_answer() {
    let project = on_disk(&invitations());
    let mut first = Terminal::open(project.path(), &["interview", CHANGE], &[]);
    first
        .types("> ", "b")
        .sees(" 2. ")
        .sees("> ")
        .0
        .send_control('c')
        .unwrap();
    first.sees("Your answers are saved").ends();
    Terminal::open(project.path(), &["interview", CHANGE], &[])
        .sees("1 saved answer")
        .types("> ", "done")
        .types("[y/N] ", "")
        .sees("No file changed")
        .ends();
    lacks(&read(&project, DELTA), "retried");
    Terminal::open(project.path(), &["interview", CHANGE], &[])
        .types("> ", "that's all")
        .types("[y/N] ", "y")
        .sees("Wrote")
        .ends();
    has(&read(&project, DELTA), "retried in the background");
}

#[test]
fn decide_states_consequences_reports_and_edits_nothing() {
    let project = on_disk(&[file(
        "spec.md",
        "# Notes\n\nEach tenant keeps notes. A tenant must be able to sync notes made offline.\n",
    )]);
    let mut terminal = Terminal::open(project.path(), &["interview", "spec.md", "--decide"], &[]);
    terminal
        .types("> ", "A")
        .sees("Consequence:")
        .types("> ", "/refine done")
        .sees("Accepted")
        .sees("Open risks")
        .sees("No file changed")
        .ends();
    assert_eq!(read(&project, "spec-refined.md"), "");
}

#[test]
fn a_missing_change_is_created_only_after_a_yes() {
    let (project, arguments) = (on_disk(&[]), ["interview", "openspec/changes/add-export"]);
    Terminal::open(project.path(), &arguments, &[])
        .types("Create it? [y/N] ", "n")
        .sees("cannot open")
        .ends();
    Terminal::open(project.path(), &arguments, &[])
        .types("Create it? [y/N] ", "y")
        .types("> ", "done")
        .ends();
    has(&read(&project, "openspec/changes/add-export/proposal.md"), "## Why");
}

#[test]
fn a_projects_own_openspec_runs_only_after_a_yes() {
    let project = on_disk(
        &[
            invitations(),
            vec![file("bin/openspec", "#!/bin/sh\n: > \"$0.ran\"\necho 1.13.2\n")],
        ]
        .concat(),
    );
    std::fs::set_permissions(project.path().join("bin/openspec"), PermissionsExt::from_mode(0o755)).unwrap();
    let (bare, ran) = (
        [("SPEC_REFINER_OPENSPEC", ""), ("PATH", "/nonexistent")],
        project.path().join("bin/openspec.ran"),
    );
    let mut refusing = Terminal::open(project.path(), &["interview", CHANGE], &bare);
    refusing
        .types("./bin/openspec? [y/N] ", "n")
        .sees("Validation cannot run")
        .types("(Enter for none): ", "")
        .types("> ", "done")
        .ends();
    assert!(!ran.exists());
    Terminal::open(project.path(), &["interview", CHANGE], &bare)
        .types("./bin/openspec? [y/N] ", "y")
        .types("> ", "done")
        .ends();
    assert!(ran.exists());
}

#[test]
fn the_demo_takes_replies_on_the_users_own_spec_and_leaves_it_alone() {
    let project = on_disk(&[
        file("notes.md", "# Notes\n\nA note is kept for TBD.\n"),
        settings("max_questions: 1"),
    ]);
    Terminal::open(project.path(), &["demo", "notes.md"], &[])
        .types("finishes): ", "30 days")
        .sees("+A note is kept for 30 days.")
        .sees("success")
        .ends();
    assert_eq!(read(&project, "notes-refined.md"), "");
}

#[test]
fn the_model_tells_a_closing_phrase_from_an_answer() {
    let provider = Provider::start();
    let second = proposed("opens a valid link", "Where are used links recorded?");
    provider.asks(&[twice_invited(), second]);
    provider.judges("answer", "").judges("finish", "");
    let project = on_disk(&invitations());
    let model = [
        ("SPEC_REFINER_MODEL", "openai:test"),
        ("SPEC_REFINER_MODEL_URL", provider.url.as_str()),
    ];
    Terminal::open(project.path(), &["interview", CHANGE], &model)
        .types("> ", "that's all")
        .sees("Where are used links recorded?")
        .types("> ", "gotta run")
        .sees("that's all")
        .types("[y/N]", "n")
        .ends();
}

#[test]
fn a_question_that_was_never_shown_is_told_from_the_one_that_was_left() {
    let project = on_disk(&invitations());
    Terminal::open(project.path(), &["interview", CHANGE], &[])
        .types("> ", "done")
        .sees("Still open, so not in the spec: ")
        .sees("mail provider")
        .sees("This would have been asked next: ")
        .ends();
}
