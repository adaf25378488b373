//! The jobs that a workflow starts for the sandbox's events, and a small runner for the steps of action.yml.

use crate::support::*;
use serde_json::{Value, json};
use std::path::Path;
use std::process::Command;

pub const WORKFLOW: &str = include_str!("../../../deploy/workflow.yml");

pub fn yaml(text: &str) -> Value {
    serde_saphyr::from_str(text).unwrap()
}

fn action() -> Value {
    yaml(include_str!("../../../action.yml"))
}

pub fn step(name: &str) -> Value {
    let steps = action()["runs"]["steps"].as_array().unwrap().clone();
    steps.into_iter().find(|step| step["name"] == name).unwrap()
}

pub struct Job {
    /// The workflow's `with`.
    inputs: Value,
    /// The runner's own variables.
    variables: Vec<(&'static str, String)>,
    token: String,
    temp: tempfile::TempDir,
}

/// One job for each waiting event that the workflow listens to.
pub fn jobs(team: &Team, workflow: &str, inputs: &Value) -> Vec<Job> {
    let workflow = yaml(workflow);
    let deliveries = std::mem::take(&mut team.world().outbox.waiting);
    let mut jobs = Vec::new();
    for delivery in deliveries {
        let event = match delivery.event {
            "pull_request" if workflow["on"]["pull_request"].is_null() => "pull_request_target",
            other => other,
        };
        let types = workflow["on"][event]["types"].as_array();
        if types.is_some_and(|types| types.contains(&delivery.payload["action"])) {
            let permissions = permissions(&workflow, event, &delivery.payload);
            jobs.push(Job::new(team, event, &delivery.payload, permissions, inputs));
        }
    }
    jobs
}

/// Dependabot's token is taken at its worst, where the workflow cannot raise it.
fn permissions(workflow: &Value, event: &str, payload: &Value) -> Value {
    let source = payload["pull_request"]["head"]["repo"]["full_name"].as_str();
    let is_fork = source.is_some_and(|name| name != "acme/shop") && event != "pull_request_target";
    let is_read_only = is_fork || payload["sender"]["login"] == "dependabot[bot]";
    let mut granted = json!({"metadata": "read"});
    for (name, level) in workflow["permissions"].as_object().unwrap() {
        granted[name.replace('-', "_")] = if is_read_only { json!("read") } else { level.clone() };
    }
    granted
}

impl Job {
    fn new(team: &Team, event: &str, payload: &Value, permissions: Value, inputs: &Value) -> Self {
        let (token, _) = team.world().mint("github-actions[bot]", permissions);
        let (temp, api) = (tempfile::tempdir().unwrap(), team.world().api());
        let event_path = temp.path().join("event.json");
        std::fs::write(&event_path, payload.to_string()).unwrap();
        let variables = vec![
            ("GITHUB_ACTIONS", "true".to_owned()),
            ("GITHUB_ACTOR", payload["sender"]["login"].as_str().unwrap().to_owned()),
            ("GITHUB_API_URL", api),
            ("GITHUB_EVENT_NAME", event.to_owned()),
            ("GITHUB_EVENT_PATH", event_path.display().to_string()),
            ("RUNNER_TEMP", temp.path().display().to_string()),
        ];
        Self {
            inputs: inputs.clone(),
            variables,
            token,
            temp,
        }
    }

    /// The built program, with the variables of the last step.
    pub fn program(&self) -> Command {
        let mut command = program(self.temp.path());
        command.arg("action").envs(self.variables_of(&step("Refine")));
        command
    }

    /// Runs the steps of the action in `folder`, with `more` variables. Returns whether they passed, and what they printed.
    pub fn run_steps(&self, folder: &Path, more: &[(&str, &str)]) -> (bool, String) {
        let mut printed = String::new();
        for step in action()["runs"]["steps"].as_array().unwrap() {
            if step["if"].as_str().is_some_and(|condition| !self.holds(condition)) {
                continue;
            }
            assert_eq!(step["shell"], "bash");
            let output = Command::new("bash")
                .args(["--noprofile", "--norc", "-eo", "pipefail", "-c"])
                .arg(step["run"].as_str().unwrap())
                .current_dir(self.temp.path())
                .env_clear()
                .env("GITHUB_ACTION_PATH", folder)
                .env("SPEC_REFINER_OPENSPEC", &*OPENSPEC)
                .envs(more.iter().copied())
                .envs(self.variables_of(step))
                .output()
                .unwrap();
            printed += &stdout(&output);
            printed += &stderr(&output);
            if !output.status.success() && step["continue-on-error"] != true {
                return (false, printed);
            }
        }
        (true, printed)
    }

    fn variables_of(&self, step: &Value) -> Vec<(String, String)> {
        let runner = self.variables.iter();
        let mut all: Vec<_> = runner
            .map(|(name, value)| ((*name).to_owned(), value.clone()))
            .collect();
        for (name, value) in step["env"].as_object().unwrap() {
            all.push((name.clone(), self.expand(value.as_str().unwrap())));
        }
        all
    }

    fn expand(&self, text: &str) -> String {
        let Some((before, rest)) = text.split_once("${{ ") else {
            return text.to_owned();
        };
        let (expression, after) = rest.split_once(" }}").unwrap();
        format!("{before}{}{}", self.value_of(expression), self.expand(after))
    }

    fn value_of(&self, expression: &str) -> String {
        match expression.split_once('.') {
            Some(("github", "token")) => self.token.clone(),
            Some(("github", "action_repository")) => "maker/spec-refiner".to_owned(),
            Some(("runner", "temp")) => self.temp.path().display().to_string(),
            Some(("inputs", name)) => {
                let declared = action()["inputs"][name].clone();
                assert!(declared.is_object(), "action.yml has no input {name}");
                let given = self.inputs[name].as_str().or(declared["default"].as_str());
                self.expand(given.unwrap_or_default())
            }
            _ => panic!("the runner does not know {expression}"),
        }
    }

    /// Knows `startsWith` and `||`.
    fn holds(&self, condition: &str) -> bool {
        condition.split(" || ").any(|call| {
            let arguments = call.strip_prefix("startsWith(").unwrap().strip_suffix("')").unwrap();
            let (expression, start) = arguments.split_once(", '").unwrap();
            self.value_of(expression).starts_with(start)
        })
    }
}
