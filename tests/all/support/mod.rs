mod model;
mod openspec;
#[macro_use]
mod pin;
mod pull;
mod service;
mod slow_model;
mod team;

pub use model::*;
pub use openspec::*;
pub use pin::*;
pub use pull::*;
pub use service::*;
pub use slow_model::*;
pub use team::*;

use crate::sandbox::people::file;
use std::path::Path;
use std::process::{Command, Output};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

pub const CHANGE: &str = "openspec/changes/add-invitations";
pub const DELTA: &str = "openspec/changes/add-invitations/specs/invitations/spec.md";
pub const DESIGN: &str = "openspec/changes/add-invitations/design.md";
pub const TASKS: &str = "openspec/changes/add-invitations/tasks.md";

/// Words on the sample specs' lines, by which a test finds the thread on that line.
pub const MAIL: &str = "SHALL send the invitation through the mail provider";
pub const SUBMITS: &str = "an admin submits an email address";
pub const LINK_LIFE: &str = "A link is valid for";
pub const KEPT: &str = "are kept for";
pub const FAST: &str = "must be fast";

pub type Edit = (String, Option<(Vec<u8>, git2::FileMode)>);

pub static RUNTIME: LazyLock<tokio::runtime::Runtime> = LazyLock::new(|| tokio::runtime::Runtime::new().unwrap());
pub static HTTP: LazyLock<reqwest::Client> = LazyLock::new(|| crate::sandbox::client().unwrap());

/// The program, with none of the caller's settings.
pub fn program(data: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_spec-refiner"));
    command.env_clear().env("PATH", std::env::var_os("PATH").unwrap());
    command
        .env("SPEC_REFINER_DATA_DIR", data)
        .env("SPEC_REFINER_OPENSPEC", &*OPENSPEC);
    command
}

pub fn stdout(output: &Output) -> String {
    String::from_utf8_lossy(&output.stdout).into_owned()
}

pub fn stderr(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}

pub fn fixture_text(path: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures").join(path)).unwrap()
}

/// The files under `fixtures/<name>/<folder>`, with paths from `<name>`.
pub fn fixture(name: &str, folder: &str) -> Vec<Edit> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures").join(name);
    let (mut pending, mut files) = (vec![root.join(folder)], Vec::new());
    while let Some(path) = pending.pop() {
        match std::fs::read_dir(&path) {
            Ok(children) => pending.extend(children.map(|child| child.unwrap().path())),
            Err(_) => files.push(file(
                path.strip_prefix(&root).unwrap().to_str().unwrap(),
                std::fs::read(&path).unwrap(),
            )),
        }
    }
    files
}

pub fn invitations() -> Vec<Edit> {
    fixture("invitations", CHANGE)
}

/// The sample change, with one replacement in its delta spec.
pub fn invitations_with(old: &str, new: &str) -> Vec<Edit> {
    let text = fixture_text(&format!("invitations/{DELTA}"));
    assert!(text.contains(old));
    invitations()
        .into_iter()
        .filter(|(path, _)| path != DELTA)
        .chain([file(DELTA, text.replacen(old, new, 1))])
        .collect()
}

pub fn export() -> Vec<Edit> {
    vec![file("docs/spec.md", fixture_text("export/spec.md"))]
}

pub const REFINED: &str = "docs/spec-refined.md";

pub fn settings(text: &str) -> Edit {
    file(".github/spec-refiner.yml", text)
}

pub fn on_disk(files: &[Edit]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (path, content) in files {
        let path = folder.path().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, &content.as_ref().unwrap().0).unwrap();
    }
    folder
}

/// Whether `holds` came true. The limit only ends a hang.
pub fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    let started = Instant::now();
    while !holds() {
        if started.elapsed() > Duration::from_secs(240) {
            return false;
        }
        std::thread::sleep(Duration::from_millis(25));
    }
    true
}

/// The status and body of a GET on loopback.
pub fn get(url: &str) -> (u16, String) {
    RUNTIME.block_on(async {
        match HTTP.get(url).send().await {
            Ok(response) => (response.status().as_u16(), response.text().await.unwrap_or_default()),
            Err(_) => (0, String::new()),
        }
    })
}

#[track_caller]
pub fn has(text: &str, part: &str) {
    assert!(text.contains(part), "expected {part:?} in:\n{text}");
}

#[track_caller]
pub fn lacks(text: &str, part: &str) {
    assert!(!text.trim().is_empty(), "an empty text lacks anything");
    assert!(!text.contains(part), "did not expect {part:?} in:\n{text}");
}
