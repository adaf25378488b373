//! The real steps of action.yml, against a release on loopback that deploy/package.sh made.

use super::job::{WORKFLOW, jobs, yaml};
use super::{copilot_asking, install, script, team};
use crate::sandbox::people::{Opening, file};
use crate::support::*;
use axum::Router;
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Redirect};
use serde_json::{Value, json};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

const TAG: &str = concat!("v", env!("CARGO_PKG_VERSION"));
/// Stands in for the binary where none should be run, or where its size would only cost time.
const SMALL_BINARY: &str = concat!("exec '", env!("CARGO_BIN_EXE_spec-refiner"), "' \"$@\"");

/// The action's source as a runner unpacks it, the server with its releases, and stand-ins for the runner's tools.
struct Maker {
    source: tempfile::TempDir,
    served: tempfile::TempDir,
    tools: tempfile::TempDir,
    url: String,
}

impl Maker {
    fn new() -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let paths = "Cargo.toml Cargo.lock LICENSE app-manifest.yml src/main.rs \
            deploy/install.sh deploy/package.sh deploy/release.sh";
        let copy = |path: &str| file(path, std::fs::read(root.join(path)).unwrap());
        let files: Vec<Edit> = paths.split_whitespace().map(copy).collect();
        let (served, tools) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        script(tools.path(), "spec-refiner", SMALL_BINARY);
        script(tools.path(), "rustup", "echo rustup was run");
        // The last argument is the value of `--root`.
        let cargo = "for root; do :; done\ncp \"$(dirname \"$0\")/spec-refiner\" \"$root/bin\"";
        script(tools.path(), "cargo", cargo);
        Self {
            source: on_disk(&files),
            url: serve(served.path().to_owned()),
            served,
            tools,
        }
    }

    fn release_folder(&self) -> PathBuf {
        let releases = self.served.path().join("maker/spec-refiner/releases/download");
        releases.join(TAG)
    }

    fn package(&self, tag: &str, built: &Path) -> Output {
        Command::new("bash")
            .arg(self.source.path().join("deploy/package.sh"))
            .arg(tag)
            .arg(built)
            .arg(self.release_folder())
            .env("GZIP_LEVEL", "1")
            .output()
            .unwrap()
    }

    fn release(&self, built: &Path) {
        let output = self.package(TAG, built);
        assert!(output.status.success(), "{output:?}");
    }

    fn commit(&self, path: &str) {
        std::fs::write(self.source.path().join(path), "// Changed.\n").unwrap();
    }

    /// Runs the job of the one waiting event.
    fn run(&self, team: &Team, inputs: &Value) -> (bool, String) {
        let path = format!("{}:{}", self.tools.path().display(), std::env::var("PATH").unwrap());
        let job = jobs(team, WORKFLOW, inputs).remove(0);
        let variables = [("GITHUB_SERVER_URL", self.url.as_str()), ("PATH", path.as_str())];
        job.run_steps(self.source.path(), &variables)
    }

    /// What a job prints when it stops before any call to GitHub.
    fn refusal(&self, inputs: &Value) -> String {
        let team = team();
        team.open(&export());
        let (passed, printed) = self.run(&team, inputs);
        assert!(!passed && team.world().calls.is_empty(), "{printed}");
        lacks(&printed, "rustup was run");
        printed
    }

    /// What a job prints when it posts the questions.
    fn interview(&self, inputs: &Value) -> String {
        let team = team();
        let pull = team.open(&export());
        let (passed, printed) = self.run(&team, inputs);
        assert!(passed && pull.reviews() == 1, "{printed}");
        printed
    }
}

/// Like GitHub, it redirects each download.
fn serve(folder: PathBuf) -> String {
    let listener = RUNTIME.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let answer = move |uri: Uri| {
        let response = match uri.path().strip_prefix("/assets/") {
            Some(path) => std::fs::read(folder.join(path))
                .map_err(|_| StatusCode::NOT_FOUND)
                .into_response(),
            None => Redirect::temporary(&format!("/assets{}", uri.path())).into_response(),
        };
        std::future::ready(response)
    };
    RUNTIME.spawn(async { axum::serve(listener, Router::new().fallback(answer)).await });
    url
}

#[test]
fn the_workflow_to_copy_fetches_its_tags_binary_and_the_agent_and_posts_a_review() {
    let (maker, team, agent) = (Maker::new(), team(), tempfile::tempdir().unwrap());
    maker.release(Path::new(env!("CARGO_BIN_EXE_spec-refiner")).parent().unwrap());
    install(agent.path(), "copilot", &copilot_asking());
    let npm = format!(
        "mkdir node_modules\nln -s '{}' node_modules/.bin",
        agent.path().display()
    );
    script(maker.tools.path(), "npm", &npm);
    let step = yaml(WORKFLOW)["jobs"]["refine"]["steps"][0].clone();
    assert!(step["uses"].as_str().unwrap().ends_with(&format!("@{TAG}")));

    let pull = team.open(&invitations());
    let (passed, printed) = maker.run(&team, &step["with"]);
    assert!(passed, "{printed}");
    has(&pull.questions(), "already has a pending invitation");
}

#[test]
fn a_pinned_commit_gets_the_release_of_its_source_and_compiles_only_if_asked() {
    let (maker, build) = (Maker::new(), json!({"build": "true"}));
    has(&maker.refusal(&json!({})), "There is no public release");
    maker.release(maker.tools.path());
    maker.commit("README.md");
    lacks(&maker.interview(&build), "rustup was run");

    maker.commit("src/main.rs");
    let printed = maker.refusal(&json!({}));
    has(&printed, "was built from other source");
    has(&printed, "build: true");
    has(&maker.interview(&build), "rustup was run");
}

#[test]
fn a_wrong_checksum_stops_the_job_even_if_it_may_compile() {
    let maker = Maker::new();
    maker.release(maker.tools.path());
    let files = std::fs::read_dir(maker.release_folder()).unwrap();
    let mut paths = files.map(|entry| entry.unwrap().path());
    let archive = paths.find(|path| path.extension().is_some_and(|it| it == "gz"));
    std::fs::write(archive.unwrap(), "other bytes").unwrap();
    has(&maker.refusal(&json!({"build": "true"})), "does not match its checksum");
}

#[test]
fn a_tag_that_is_not_the_version_is_not_released() {
    let maker = Maker::new();
    let output = maker.package("v99.0.0", maker.tools.path());
    assert!(!output.status.success());
    has(&stderr(&output), TAG);
}

#[test]
fn dependabots_job_needs_no_secret_and_says_what_to_do_about_a_read_only_token() {
    let (maker, team) = (Maker::new(), team());
    maker.release(maker.tools.path());
    let pull = team.open_as("dependabot[bot]", &[file("Cargo.lock", "")], Opening::default());
    let (passed, printed) = maker.run(&team, &json!({"model": "anthropic:any"}));
    assert!(passed, "{printed}");
    has(&printed, "::notice");
    has(&printed, "Comment `/refine`");

    pull.say_as("mona", "/refine");
    super::run_workflow(&team);
    assert_eq!(super::required::verdicts(&team, pull.head()), ["success"]);
}
