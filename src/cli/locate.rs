//! Which specs a command means when it is given no path, or only a change's id.

use super::project::{Project, top_of};
use super::prompt::{Asking, Prompt};
use super::style::{clean, tell};
use crate::messages::message;
use crate::spec::language::Language;
use crate::spec::layout::Target;
use anyhow::Result;
use std::path::{Path, PathBuf};

const CHANGES: &str = "openspec/changes";

pub async fn open(path: Option<&Path>, asking: Asking) -> Result<Project> {
    let Some(path) = path else {
        return the_obvious_one(asking).await;
    };
    let change = change_named(path)?.filter(|folder| folder.is_dir());
    Project::open(change.as_deref().unwrap_or(path)).await
}

/// The top of the repository that holds the working folder.
pub fn top() -> Result<PathBuf> {
    let here = here()?;
    Ok(top_of(&here, &here).to_owned())
}

/// The folder that `path` stands for if it is a change's id. A file or folder of that name comes first.
pub fn change_named(path: &Path) -> Result<Option<PathBuf>> {
    let id = path.to_str().unwrap_or_default();
    if path.exists() || id.contains('/') || ["", "archive"].contains(&id) {
        return Ok(None);
    }
    let (here, top) = (here()?, top()?);
    let mut above = here.ancestors().take_while(|folder| folder.starts_with(&top));
    let root = above.find(|folder| folder.join(CHANGES).is_dir()).unwrap_or(&top);
    Ok(Some(root.strip_prefix(&here).unwrap_or(root).join(CHANGES).join(id)))
}

pub fn choose_spec<'a>(project: &'a Project, prompt: &mut Prompt) -> Result<&'a Target> {
    if project.targets.len() == 1 {
        return project.only_target();
    }
    let numbered = || project.targets.iter().zip(1..);
    for (target, number) in numbered() {
        tell(format!("{number:>2}. {}", clean(target.path())));
    }
    let typed = prompt.ask(&message!(Language::EN, "which-spec"))?.unwrap_or_default();
    match numbered().find(|(target, number)| typed == number.to_string() || target.answers_to(&typed)) {
        Some((target, _)) => Ok(target),
        None => project.only_target(),
    }
}

/// `spec.md`, else the change that the user is in, else the repository's one open change, else the user's pick.
async fn the_obvious_one(asking: Asking) -> Result<Project> {
    let (own, here) = (Path::new("spec.md"), here()?);
    if own.is_file() {
        return Project::open(own).await;
    }
    if Target::containing(&format!("{}/", here.display())).is_some() {
        return Project::open(&here).await;
    }
    let mut project = Project::open(&top()?).await?;
    let changes: Vec<&Target> = project.targets.iter().filter(|it| it.as_change().is_some()).collect();
    let target = match (changes.as_slice(), asking) {
        ([only], _) => *only,
        (_, Asking::Allowed) => choose_spec(&project, &mut Prompt::new()?)?,
        (_, Asking::Never) => project.only_target()?,
    };
    project.targets = vec![target.clone()];
    Ok(project)
}

fn here() -> std::io::Result<PathBuf> {
    std::env::current_dir()?.canonicalize()
}
