//! The terminal says what was not checked, and gives comfort only after a model read everything.

use crate::choosing::Machine;
use crate::local::{json, run};
use crate::sandbox::people::file;
use crate::support::*;
use crate::terminal::Terminal;

const PLAIN: &str = "# Colours\n\nThe logo is blue.\n";
const REVIEW: [&str; 4] = ["review", "spec.md", "--model", "claude"];

fn with_a_plain_spec() -> Machine {
    let machine = Machine::asking(&[]);
    std::fs::write(machine.project.path().join("spec.md"), PLAIN).unwrap();
    machine
}

fn calls_a_topic_clear(text: &str) -> bool {
    text.lines().any(|line| line.starts_with("clear "))
}

#[test]
fn the_rules_alone_give_no_comfort() {
    let project = on_disk(&[invitations(), vec![file("spec.md", PLAIN), file("empty.md", "")]].concat());
    let plain = stdout(&run(project.path(), &["review", "spec.md"]));
    has(&plain, "Only the built-in rules read");
    lacks(&plain, "No gaps");
    assert!(!calls_a_topic_clear(&stdout(&run(project.path(), &["review", CHANGE]))));
    has(&stdout(&run(project.path(), &["review", "empty.md"])), "is empty");
    let reading = &json(&run(project.path(), &["review", "--format", "json"]))["reading"];
    assert_eq!((&reading["complete"], &reading["by"]), (&false.into(), &"rules".into()));

    let interview = Terminal::open(project.path(), &["interview"], &[]).rest();
    has(&interview, "Only the built-in rules read");
    lacks(&interview, "Nothing is left");
}

#[test]
fn a_model_that_finds_nothing_may_say_so_and_one_that_fails_may_not() {
    has(&stdout(&with_a_plain_spec().run(&REVIEW)), "No gaps found.");

    let machine = with_a_plain_spec();
    machine.agent_runs("exit 1");
    let printed = stdout(&machine.run(&REVIEW));
    has(&printed, "The model failed");
    lacks(&printed, "No gaps");
    let review = json(&machine.run(&[&REVIEW[..], &["--format", "json"]].concat()));
    has(review["reading"]["model_failure"].as_str().unwrap(), "Claude Code");
}

#[test]
fn a_file_that_was_not_read_is_named() {
    let (machine, notes) = (Machine::asking(&[twice_invited()]), format!("{CHANGE}/notes.md"));
    let arguments = ["review", CHANGE, "--model", "claude"];
    assert!(calls_a_topic_clear(&stdout(&machine.run(&arguments))));

    std::fs::write(machine.project.path().join(&notes), "Links last for TBD.\n").unwrap();
    let printed = stdout(&machine.run(&arguments));
    has(&printed, &format!("Background only: {notes}"));
    lacks(&printed, "Not read");
    assert!(!calls_a_topic_clear(&printed));
    let by_rules = stdout(&run(machine.project.path(), &["review", CHANGE]));
    has(&by_rules, &format!("Not read for gaps: {notes}"));

    std::fs::write(machine.project.path().join(&notes), "A long story.\n".repeat(5000)).unwrap();
    has(&stdout(&machine.run(&arguments)), &format!("Not read: {notes}"));
}

#[test]
fn a_models_lesser_question_is_counted_and_shown_only_with_all() {
    let mut lesser = twice_invited();
    lesser["weight"] = "low".into();
    let machine = Machine::asking(&[lesser]);
    let printed = stdout(&machine.run(&["review", "--model", "claude"]));
    lacks(&printed, "pending invitation");
    has(&printed, "more not shown");
    has(
        &stdout(&machine.run(&["review", "--model", "claude", "--all"])),
        "pending invitation",
    );
}
