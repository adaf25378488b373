//! `skill install`, and the steps that the skill gives an agent.

use crate::local::{json, run};
use crate::sandbox::people::file;
use crate::support::*;
use serde_json::Value;

const FOR_CLAUDE: &str = ".claude/skills/spec-refiner/SKILL.md";
const FOR_OTHERS: &str = ".agents/skills/spec-refiner/SKILL.md";
const INSTALL: [&str; 2] = ["skill", "install"];

fn installed() -> tempfile::TempDir {
    let project = on_disk(&[export(), vec![file(".git/HEAD", "")]].concat());
    assert!(run(&project.path().join("docs"), &INSTALL).status.success());
    project
}

fn read(project: &tempfile::TempDir, path: &str) -> String {
    std::fs::read_to_string(project.path().join(path)).unwrap()
}

#[test]
fn a_copy_changed_by_hand_is_kept_until_forced() {
    let project = installed();
    let skill = read(&project, FOR_OTHERS);
    assert!(skill.starts_with("---\nname: spec-refiner\ndescription: "));
    let changed = skill.replace("allow ten", "allow twenty");
    std::fs::write(project.path().join(FOR_CLAUDE), &changed).unwrap();

    let again = run(project.path(), &INSTALL);
    assert_eq!(again.status.code(), Some(1));
    has(&stdout(&again), "changed by hand");
    has(&stdout(&again), &format!("{FOR_OTHERS} is up to date"));
    assert_eq!(read(&project, FOR_CLAUDE), changed);

    has(
        &stdout(&run(project.path(), &["skill", "install", "--force"])),
        "Replaced",
    );
    assert_eq!(read(&project, FOR_CLAUDE), skill);
}

#[test]
fn an_untouched_copy_from_another_release_is_brought_up_to_date() {
    let project = installed();
    let older = "An older skill.\n<!-- spec-refiner-skill:1 4f34121a40b6 -->\n";
    std::fs::write(project.path().join(FOR_CLAUDE), older).unwrap();
    assert!(run(project.path(), &INSTALL).status.success());
    assert_eq!(read(&project, FOR_CLAUDE), read(&project, FOR_OTHERS));
}

#[test]
fn the_skills_commands_and_its_sample_question_work_as_written() {
    let project = installed();
    let skill = read(&project, FOR_CLAUDE);
    let line = |start: &str| skill.lines().find(|line| line.starts_with(start)).unwrap();
    let follow = |start: &str| {
        let command = line(start)
            .replace("SPEC", "docs/spec.md")
            .replace("FILE", "sheet.json");
        json(&run(project.path(), &command.split(' ').skip(1).collect::<Vec<_>>()))
    };

    let mut sheet = follow("spec-refiner review");
    assert_eq!(sheet["reading"]["by"], "rules");
    let mut own: Value = serde_json::from_str(line("{\"id\"")).unwrap();
    own["reply"] = "Only the user who started the export.".into();
    sheet["questions"][0]["reply"] = "30 days".into();
    sheet["questions"].as_array_mut().unwrap().push(own);
    std::fs::write(project.path().join("sheet.json"), sheet.to_string()).unwrap();

    assert_eq!(follow("spec-refiner interview")["changed"][0], REFINED);
    has(&read(&project, REFINED), "kept for 30 days");
    has(&read(&project, REFINED), "Only the user who started the export.");
}
