//! Finds a change's schema where OpenSpec looks for it in a repository.

use super::pattern::Pattern;
use crate::spec::layout::Target;
use crate::spec::sources::Files;
use serde::Deserialize;
use serde::de::DeserializeOwned;

const BUILT_IN: &str = "spec-driven";
/// OpenSpec's own limit.
const MAX_ARTIFACTS: usize = 1000;

/// Why a change's schema is not known. Each holds the path of the file at fault.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fault {
    BadMetadata(String),
    Missing(String),
    Malformed(String),
    /// The schema names something that is no path or glob inside the change.
    BadPath(String),
}

#[derive(Debug, Clone)]
pub struct Artifact {
    pub id: String,
    pub files: Pattern,
}

pub struct Declared {
    pub artifacts: Vec<Artifact>,
    pub tracks: Option<Pattern>,
}

/// `.openspec.yaml` or `config.yaml`.
#[derive(Deserialize)]
struct Settings {
    schema: Option<String>,
}

#[derive(Deserialize)]
struct SchemaFile {
    artifacts: Vec<Listed>,
    apply: Option<Apply>,
}

#[derive(Deserialize)]
struct Listed {
    id: String,
    generates: String,
}

#[derive(Deserialize)]
struct Apply {
    tracks: Option<String>,
}

/// What the change's schema declares. None for the built-in one.
pub fn declared(target: &Target, files: &Files) -> Result<Option<Declared>, Fault> {
    let Some((root, _)) = target.as_change() else {
        return Ok(None);
    };
    let name = named_by_change(target, files)?.or_else(|| named_by_project(root, files));
    let name = name.as_deref().unwrap_or(BUILT_IN);
    let path = format!("{root}openspec/schemas/{name}/schema.yaml");
    match files.get(&path) {
        Some(bytes) => read(&path, bytes).map(Some),
        None if name == BUILT_IN => Ok(None),
        None => Err(Fault::Missing(path)),
    }
}

fn named_by_change(target: &Target, files: &Files) -> Result<Option<String>, Fault> {
    let path = format!("{}/.openspec.yaml", target.path());
    let Some(bytes) = files.get(&path).filter(|bytes| !bytes.trim_ascii().is_empty()) else {
        return Ok(None);
    };
    let settings: Option<Settings> = parse(bytes).ok_or(Fault::BadMetadata(path))?;
    Ok(settings.and_then(|it| it.schema).filter(|name| !name.is_empty()))
}

/// OpenSpec, too, passes over a config that it cannot read.
fn named_by_project(root: &str, files: &Files) -> Option<String> {
    let bytes = ["config.yaml", "config.yml"]
        .iter()
        .find_map(|name| files.get(&format!("{root}openspec/{name}")))?;
    parse::<Settings>(bytes)?.schema.filter(|name| !name.is_empty())
}

fn read(path: &str, bytes: &[u8]) -> Result<Declared, Fault> {
    let file = parse::<SchemaFile>(bytes)
        .filter(|file| (1..=MAX_ARTIFACTS).contains(&file.artifacts.len()))
        .ok_or_else(|| Fault::Malformed(path.to_owned()))?;
    let pattern = |given: &str| Pattern::parse(given).ok_or_else(|| Fault::BadPath(path.to_owned()));
    let mut artifacts = Vec::new();
    for Listed { id, generates } in file.artifacts {
        let files = pattern(&generates)?;
        artifacts.push(Artifact { id, files });
    }
    let tracks = file.apply.and_then(|apply| apply.tracks);
    let tracks = tracks.as_deref().map(pattern).transpose()?;
    Ok(Declared { artifacts, tracks })
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let text = String::from_utf8_lossy(bytes);
    serde_saphyr::from_str(text.trim_start_matches('\u{feff}')).ok()
}
