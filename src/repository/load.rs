//! Reads a spec, and the facts around it, from any repository.

use super::files::{Repository, Result};
use super::nested;
use crate::spec::document::Document;
use crate::spec::encoding::Unreadable;
use crate::spec::format::{Format, may_be_spec_kit};
use crate::spec::layout::Target;
use crate::spec::package::Package;
use crate::spec::sources::Folder;
use crate::spec::{capabilities, context, sources};

pub enum Loaded {
    Spec(Box<Package>),
    Absent,
    Unreadable(Unreadable),
}

pub async fn package(repository: &dyn Repository, target: &Target) -> Result<Loaded> {
    let listing = repository.list(&sources::folders(target)).await?;
    if let Some(problem) = nested::refusal(target, &listing) {
        return Ok(Loaded::Unreadable(problem));
    }
    let wanted = match sources::wanted(target, &listing) {
        Ok(wanted) if wanted.iter().any(|path| target.holds(path)) => wanted,
        Ok(_) => return Ok(Loaded::Absent),
        Err(problem) => return Ok(Loaded::Unreadable(problem)),
    };
    let package = match Package::new(target.clone(), repository.read(&wanted).await?) {
        Ok(package) => with_listed_main_specs(repository, package).await?,
        Err(problem) => return Ok(Loaded::Unreadable(problem)),
    };
    Ok(Loaded::Spec(Box::new(with_project_format(repository, package).await?)))
}

/// Only the proposal names these, so they take a second read.
async fn with_listed_main_specs(repository: &dyn Repository, package: Package) -> Result<Package> {
    let paths = capabilities::main_specs_without_delta(&package);
    if paths.is_empty() {
        return Ok(package);
    }
    let mut files = package.files.clone();
    files.extend(repository.read(&paths).await?);
    Ok(package.with_files(files).unwrap_or(package))
}

/// A spec that its own text and path leave in doubt is Spec Kit's if its project has a `.specify/` folder.
async fn with_project_format(repository: &dyn Repository, mut package: Package) -> Result<Package> {
    if package.format != Format::FreeForm || !package.documents.iter().any(may_be_spec_kit) {
        return Ok(package);
    }
    let beside_specs = package.target.path().rsplit_once("specs/").map(|(root, _)| root);
    let roots = beside_specs.into_iter().chain([repository.root()]);
    let mut folders: Vec<Folder> = roots.map(|root| Folder::new(&format!("{root}.specify"), 1)).collect();
    folders.dedup();
    if !repository.list(&folders).await?.is_empty() {
        package.format = Format::SpecKit;
    }
    Ok(package)
}

/// The files that hold facts about the project, most useful first.
pub async fn facts(repository: &dyn Repository, package: &Package) -> Result<Vec<Document>> {
    let mut folders = context::folders(repository.root(), package);
    folders.retain(|folder| repository.is_inside(&folder.path));
    let wanted = context::wanted(repository.root(), package, &repository.list(&folders).await?);
    Ok(context::documents(&wanted, &repository.read(&wanted).await?))
}
