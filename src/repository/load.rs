//! Reads a spec, and the facts around it, from any repository.

use super::files::{Repository, Result};
use crate::spec::document::Document;
use crate::spec::encoding::Unreadable;
use crate::spec::layout::Target;
use crate::spec::package::Package;
use crate::spec::{context, sources};

pub enum Loaded {
    Spec(Box<Package>),
    Absent,
    Unreadable(Unreadable),
}

pub async fn package(repository: &dyn Repository, target: &Target) -> Result<Loaded> {
    let listing = repository.list(&sources::folders(target)).await?;
    let wanted = match sources::wanted(target, &listing) {
        Ok(wanted) if wanted.iter().any(|path| target.holds(path)) => wanted,
        Ok(_) => return Ok(Loaded::Absent),
        Err(problem) => return Ok(Loaded::Unreadable(problem)),
    };
    Ok(match Package::new(target.clone(), repository.read(&wanted).await?) {
        Ok(package) => Loaded::Spec(Box::new(package)),
        Err(problem) => Loaded::Unreadable(problem),
    })
}

/// The files that hold facts about the project, most useful first.
pub async fn facts(repository: &dyn Repository, package: &Package) -> Result<Vec<Document>> {
    let mut folders = context::folders(repository.root(), package);
    folders.retain(|folder| repository.is_inside(&folder.path));
    let wanted = context::wanted(repository.root(), package, &repository.list(&folders).await?);
    Ok(context::documents(&wanted, &repository.read(&wanted).await?))
}
