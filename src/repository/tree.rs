//! The files that a model may look into. Whatever must never be sent is refused here, for every kind of repository.

use crate::spec::layout::file_name;
use crate::spec::secrets;
use async_trait::async_trait;
use std::collections::BTreeMap;

const MAX_FILE_BYTES: u64 = 1024 * 1024;

/// Where the bytes of regular files come from. Paths start at the repository's top.
#[async_trait]
pub trait Blobs: Send + Sync {
    /// For each path its bytes, if they can be had.
    async fn read(&self, paths: &[&str]) -> Vec<Option<Vec<u8>>>;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// Every file is at hand.
    Whole,
    /// Each file costs a call to GitHub, so a search covers only a few.
    ByApi,
}

pub struct Tree {
    /// Regular files only, with their sizes.
    files: BTreeMap<String, u64>,
    blobs: Box<dyn Blobs>,
    pub access: Access,
}

/// Why a file is not shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Withheld {
    #[error("there is no such file")]
    Missing,
    #[error("it is over 1 MiB")]
    TooLarge,
    #[error("it is not text")]
    Binary,
    #[error("it holds a private key")]
    Secret,
}

impl Tree {
    pub fn new(mut files: BTreeMap<String, u64>, blobs: impl Blobs + 'static, access: Access) -> Self {
        files.retain(|path, _| !secrets::is_secret_path(path));
        Self {
            files,
            blobs: Box::new(blobs),
            access,
        }
    }

    /// Each file in a folder and below it, in order. The top is "".
    pub fn under<'a>(&'a self, folder: &str) -> impl Iterator<Item = (&'a str, u64)> + use<'a> {
        let prefix = if folder.is_empty() {
            String::new()
        } else {
            format!("{folder}/")
        };
        let from_there = self.files.range(prefix.clone()..);
        from_there
            .take_while(move |(path, _)| path.starts_with(&prefix))
            .map(|(path, size)| (path.as_str(), *size))
    }

    pub fn has(&self, path: &str) -> bool {
        self.files.contains_key(path)
    }

    /// The files that a whole or partial path can mean.
    pub fn resolve(&self, partial: &str) -> Vec<&str> {
        if let Some((path, _)) = self.files.get_key_value(partial) {
            return vec![path];
        }
        let ending = format!("/{partial}");
        let name = file_name(partial);
        let paths = self.files.keys().map(String::as_str);
        paths
            .filter(|path| file_name(path) == name && path.ends_with(&ending))
            .collect()
    }

    pub async fn text(&self, path: &str) -> Result<String, Withheld> {
        self.texts(&[path]).await.pop().unwrap_or(Err(Withheld::Missing))
    }

    /// One result for each path.
    pub async fn texts(&self, paths: &[&str]) -> Vec<Result<String, Withheld>> {
        let readable: Vec<&str> = paths.iter().copied().filter(|path| self.admit(path).is_ok()).collect();
        let mut blobs = self.blobs.read(&readable).await.into_iter();
        let mut texts = Vec::new();
        for path in paths {
            texts.push(self.admit(path).and_then(|()| as_text(blobs.next().flatten())));
        }
        texts
    }

    fn admit(&self, path: &str) -> Result<(), Withheld> {
        match self.files.get(path) {
            None => Err(Withheld::Missing),
            Some(size) if *size > MAX_FILE_BYTES => Err(Withheld::TooLarge),
            Some(_) => Ok(()),
        }
    }
}

fn as_text(bytes: Option<Vec<u8>>) -> Result<String, Withheld> {
    let text = String::from_utf8(bytes.ok_or(Withheld::Missing)?).map_err(|_| Withheld::Binary)?;
    if text.contains('\0') {
        return Err(Withheld::Binary);
    }
    secrets::without_secrets(text).ok_or(Withheld::Secret)
}
