//! What is settled before the first question: the spec and the validator.

use crate::cli::locate;
use crate::cli::project::Project;
use crate::cli::prompt::Prompt;
use crate::cli::save::save;
use crate::cli::style::{self, tell, waiting};
use crate::clock::today;
use crate::messages::message;
use crate::openspec::Validator;
use crate::refine::scaffold;
use crate::settings::{Settings, is_executable};
use crate::spec::language::Language;
use crate::spec::layout::{Target, is_change_id};
use crate::spec::sources::Files;
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};

const OWN_VALIDATORS: [&str; 4] = ["./openspec", "./bin/openspec", "./tools/openspec", "./scripts/openspec"];

/// For a change that does not exist, named by its folder or its id.
pub fn offer_scaffold(path: &Path, prompt: &mut Prompt) -> Result<()> {
    let named = locate::change_named(path)?.filter(|_| path.to_str().is_some_and(is_change_id));
    let path = named.as_deref().unwrap_or(path);
    let target = Target::file(path.to_str().unwrap_or_default().trim_end_matches('/'));
    let Some((_, id)) = target.as_change().filter(|_| !path.exists()) else {
        return Ok(());
    };
    ensure!(
        is_change_id(id),
        "{} does not exist, and a new change needs a name in kebab case, such as add-export",
        path.display()
    );
    if prompt.confirm(&message!(Language::EN, "offer-scaffold", id))? {
        save(&Files::new(), &scaffold::files(&target, &today()))?;
    }
    Ok(())
}

/// A project's own `openspec` runs only after a yes. With no validator at all, asks for the command.
pub async fn settle_validator(
    validator: &mut Validator,
    project: &Project,
    settings: &Settings,
    prompt: &mut Prompt,
) -> Result<()> {
    let language = project.config.language().unwrap_or_default();
    if validator.named.is_none()
        && settings.program("openspec").is_none()
        && let Some(path) = OWN_VALIDATORS.into_iter().find(|path| is_executable(Path::new(path)))
        && prompt.confirm(&message!(language, "offer-own-validator", path))?
    {
        validator.named = Some(path.into());
    }
    let finding = message!(language, "working-on-the-validator");
    let root = project.targets.iter().find_map(Target::openspec_root);
    let search = validator.find(&project.config.openspec, root.unwrap_or_default());
    if let Err(reason) = waiting(&finding, search).await {
        tell(style::wrap("", &message!(language, "no-validator", reason = reason.0)));
        let typed = prompt.ask(&message!(language, "ask-for-a-validator"))?;
        validator.named = typed.filter(|typed| !typed.is_empty()).map(PathBuf::from);
    }
    Ok(())
}
