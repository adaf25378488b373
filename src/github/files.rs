//! Lists folders and reads files at a commit. Nothing is cloned.

use super::cache::Cached;
use super::error::{Error, Result};
use super::listing::{FlatTree, Listing, Tree};
use super::repo::Repo;
use crate::ids::CommitId;
use crate::spec::encoding::MAX_FILE_BYTES;
use crate::spec::sources::{Files, Folder};
use base64::prelude::*;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use std::collections::HashMap;
use std::sync::Arc;

const BLOBS_PER_QUERY: usize = 100;
const BLOB_SELECTION: &str = "... on Blob { oid byteSize text }";

/// A git object to fetch, and the fields wanted of it.
struct Lookup {
    expression: String,
    selection: String,
}

/// Every field is absent when the object is not a file.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Blob {
    oid: Option<String>,
    byte_size: Option<usize>,
    /// None for a binary file.
    text: Option<String>,
}

#[derive(Deserialize)]
struct EncodedBlob {
    content: String,
}

impl Repo {
    /// Lists each folder to its depth, in one query.
    pub async fn list(&self, commit: &CommitId, folders: &[Folder]) -> Result<Listing> {
        let lookups: Vec<Lookup> = folders
            .iter()
            .map(|folder| Lookup {
                expression: format!("{commit}:{}", folder.path),
                selection: Tree::selection(folder.depth),
            })
            .collect();
        let name = format!("trees {commit} {folders:?}");
        let trees = self.cached(&name, self.objects::<Tree>(&lookups)).await?;
        let mut listing = Listing::new(commit);
        for (folder, tree) in folders.iter().zip(&trees) {
            if let Some(tree) = tree {
                listing.add(&folder.path, tree);
            }
        }
        Ok(listing)
    }

    /// Lists the whole commit, as far as GitHub does: 100,000 entries.
    pub async fn list_all(&self, commit: &CommitId) -> Result<Listing> {
        let tree: FlatTree = self.get(&format!("/git/trees/{commit}?recursive=1")).await?;
        Ok(tree.into_listing(commit))
    }

    /// The bytes of those `paths` that exist.
    pub async fn read(&self, listing: &Listing, paths: &[String]) -> Result<Files> {
        let mut files = Files::new();
        let mut uncached = Vec::new();
        for path in paths {
            match self.recall(&listing.expression(path)) {
                Some(Cached::Bytes(bytes)) => {
                    files.insert(path.clone(), bytes.to_vec());
                }
                Some(Cached::NoSuchFile) => {}
                None => uncached.push(path.clone()),
            }
        }
        for batch in uncached.chunks(BLOBS_PER_QUERY) {
            let fetched = self.fetch_files(listing, batch).await?;
            files.extend(fetched);
        }
        Ok(files)
    }

    /// Fetches the files in one query, and caches what it learns of each.
    async fn fetch_files(&self, listing: &Listing, paths: &[String]) -> Result<Files> {
        let lookups: Vec<Lookup> = paths
            .iter()
            .map(|path| Lookup {
                expression: listing.expression(path),
                selection: BLOB_SELECTION.to_owned(),
            })
            .collect();
        let blobs = self.objects::<Blob>(&lookups).await?;
        let mut files = Files::new();
        for (path, blob) in paths.iter().zip(blobs) {
            let name = listing.expression(path);
            match self.bytes_of(blob).await? {
                Some(bytes) => {
                    self.remember(&name, Cached::Bytes(Arc::from(bytes.as_slice())));
                    files.insert(path.clone(), bytes);
                }
                None => self.remember(&name, Cached::NoSuchFile),
            }
        }
        Ok(files)
    }

    /// None for what is missing, too large or not a file.
    async fn bytes_of(&self, blob: Option<Blob>) -> Result<Option<Vec<u8>>> {
        let Some(blob) = blob else {
            return Ok(None);
        };
        let id = match (blob.oid, blob.byte_size) {
            (None, None) => return Ok(None),
            (Some(_), Some(size)) if size > MAX_FILE_BYTES => return Ok(None),
            (Some(id), Some(_)) => id,
            _ => return Err(Error::unreadable("a blob lacks its id or its size")),
        };
        // GraphQL's text may be cut or recoded, so it counts only if it hashes to the blob's id.
        let text = blob.text.unwrap_or_default().into_bytes();
        if hashes_to(&text, &id) {
            return Ok(Some(text));
        }
        self.download_blob(&id).await.map(Some)
    }

    async fn download_blob(&self, id: &str) -> Result<Vec<u8>> {
        let route = format!("/git/blobs/{id}");
        let blob: EncodedBlob = self.get(&route).await?;
        BASE64_STANDARD
            .decode(blob.content.replace('\n', ""))
            .map_err(|_| Error::Passing("GitHub sent a blob that is not base64".into()))
    }

    /// The object of each lookup, if it exists. Expressions travel as variables, so no path can change the query.
    async fn objects<T: DeserializeOwned>(&self, lookups: &[Lookup]) -> Result<Vec<Option<T>>> {
        let mut declared: Vec<String> = Vec::new();
        let mut fields: Vec<String> = Vec::new();
        let mut variables = Map::new();
        for (at, Lookup { expression, selection }) in lookups.iter().enumerate() {
            declared.push(format!("$e{at}: String!"));
            fields.push(format!("o{at}: object(expression: $e{at}) {{ {selection} }} "));
            variables.insert(format!("e{at}"), json!(expression));
        }
        let mut by_alias: HashMap<String, Option<T>> = self
            .query(&declared.join(", "), &fields.concat(), Value::Object(variables))
            .await?;
        let mut objects = Vec::new();
        for at in 0..lookups.len() {
            let Some(object) = by_alias.remove(&format!("o{at}")) else {
                return Err(Error::unreadable(format!("missing field `o{at}`")));
            };
            objects.push(object);
        }
        Ok(objects)
    }
}

fn hashes_to(bytes: &[u8], id: &str) -> bool {
    git2::Oid::hash_object(git2::ObjectType::Blob, bytes).is_ok_and(|hash| hash.to_string() == id)
}
