//! Reads what a pull request changed, the files of a spec, and who may write. Nothing is cloned.

use super::diff::ChangedFile;
use super::pull::{Pull, text};
use super::{Error, Repo, Result};
use crate::net::url_part;
use crate::spec::encoding::MAX_FILE_BYTES;
use crate::spec::sources::{Entry, EntryKind, Files};
use base64::prelude::*;
use http::Method;
use quick_cache::{Weighter, sync::Cache};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value, json};
use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

const CACHE_BYTES: u64 = 16 * 1024 * 1024;
const BLOBS_PER_QUERY: usize = 100;

#[derive(Clone)]
struct ByLength;

impl Weighter<String, Arc<[u8]>> for ByLength {
    fn weight(&self, key: &String, value: &Arc<[u8]>) -> u64 {
        (key.len() + value.len() + 100) as u64
    }
}

static CACHE: LazyLock<Cache<String, Arc<[u8]>, ByLength>> = LazyLock::new(|| {
    let options = quick_cache::OptionsBuilder::new()
        .estimated_items_capacity(4000)
        .weight_capacity(CACHE_BYTES)
        .shards(1)
        .build();
    Cache::with_options(
        options.expect("the options are constants"),
        ByLength,
        Default::default(),
        Default::default(),
    )
});

/// The entries of some folders at one commit, with the id of each file.
#[derive(Default)]
pub struct Listing {
    commit: String,
    pub entries: Vec<Entry>,
    ids: HashMap<String, String>,
}

impl Listing {
    fn add(&mut self, folder: &str, tree: &Value) {
        for entry in tree["entries"].as_array().into_iter().flatten() {
            let path = if folder.is_empty() {
                text(&entry["name"])
            } else {
                format!("{folder}/{}", text(&entry["name"]))
            };
            let kind = match entry["type"].as_str() {
                Some("tree") => EntryKind::Folder,
                Some("blob") if entry["mode"] != 0o120_000 => EntryKind::File,
                _ => EntryKind::Link,
            };
            self.add(&path, &entry["object"]);
            if self.ids.insert(path.clone(), text(&entry["oid"])).is_none() {
                self.entries.push(Entry {
                    path,
                    kind,
                    size: entry["size"].as_u64().unwrap_or(0),
                });
            }
        }
    }
}

impl Repo {
    fn cache_key(&self, name: &str) -> String {
        format!("{} {} {name}", self.client.host.web, self.name)
    }

    async fn cached<T: Serialize + DeserializeOwned>(
        &self,
        name: &str,
        fetch: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        if let Some(bytes) = CACHE.get(&self.cache_key(name)) {
            return Ok(serde_json::from_slice(&bytes)?);
        }
        let value = fetch.await?;
        CACHE.insert(self.cache_key(name), serde_json::to_vec(&value)?.into());
        Ok(value)
    }

    /// At most 3,000, which is all that GitHub lists. Only text files keep their patch.
    pub async fn changed_files(&self, pull: &Pull) -> Result<Vec<ChangedFile>> {
        let fetch = async {
            let mut files: Vec<ChangedFile> = Vec::new();
            for page in 1..=30 {
                let response = self
                    .client
                    .call(
                        Method::GET,
                        &self.route(&format!("/pulls/{}/files?per_page=100&page={page}", pull.number)),
                        None,
                        None,
                    )
                    .await?;
                let has_more = response.has_next_page();
                let is_text = |file: &ChangedFile| {
                    [".md", ".txt"]
                        .iter()
                        .any(|ending| file.filename.to_lowercase().ends_with(ending))
                };
                let page: Vec<ChangedFile> = serde_json::from_value(response.body)?;
                files.extend(page.into_iter().map(|file| {
                    if is_text(&file) {
                        file
                    } else {
                        ChangedFile { patch: None, ..file }
                    }
                }));
                if !has_more {
                    break;
                }
            }
            Ok(files)
        };
        self.cached(
            &format!("files {} {} {}", pull.number, pull.base, pull.listed_head),
            fetch,
        )
        .await
    }

    /// At most 300, which is all that GitHub lists for a comparison.
    pub async fn compare(&self, base: &str, head: &str) -> Result<Vec<ChangedFile>> {
        let comparison = self
            .client
            .get(&self.route(&format!("/compare/{}...{}?per_page=1", url_part(base), url_part(head))))
            .await?;
        Ok(serde_json::from_value::<Option<_>>(comparison["files"].clone())?.unwrap_or_default())
    }

    /// Lists each folder to its depth, in one query.
    pub async fn list(&self, commit: &str, folders: &[(String, usize)]) -> Result<Listing> {
        let tree = |depth: usize| {
            let level = |inner: &str| format!("... on Tree {{ entries {{ name type mode oid size {inner} }} }}");
            (1..depth).fold(level(""), |inner, _| level(&format!("object {{ {inner} }}")))
        };
        let wanted: Vec<(String, String)> = folders
            .iter()
            .map(|(folder, depth)| (format!("{commit}:{folder}"), tree(*depth)))
            .collect();
        let trees = self
            .cached(&format!("trees {commit} {folders:?}"), self.objects(&wanted))
            .await?;
        let mut listing = Listing {
            commit: commit.to_owned(),
            ..Listing::default()
        };
        folders
            .iter()
            .zip(&trees)
            .for_each(|((folder, _), tree)| listing.add(folder, tree));
        Ok(listing)
    }

    /// The bytes of those `paths` that exist.
    pub async fn read(&self, listing: &Listing, paths: &[String]) -> Result<Files> {
        let name = |path: &String| {
            listing
                .ids
                .get(path)
                .cloned()
                .unwrap_or_else(|| format!("{}:{path}", listing.commit))
        };
        let (mut files, mut missing) = (Files::new(), Vec::new());
        for path in paths {
            // The first byte says whether the file exists.
            match CACHE.get(&self.cache_key(&name(path))).as_deref() {
                Some([1, bytes @ ..]) => drop(files.insert(path.clone(), bytes.to_vec())),
                Some(_) => {}
                None => missing.push(path),
            }
        }
        for batch in missing.chunks(BLOBS_PER_QUERY) {
            let wanted: Vec<(String, String)> = batch
                .iter()
                .map(|path| (name(path), "... on Blob { oid byteSize text }".into()))
                .collect();
            for (path, blob) in batch.iter().zip(self.objects(&wanted).await?) {
                let bytes = self.bytes_of(&blob).await?;
                CACHE.insert(
                    self.cache_key(&name(path)),
                    bytes
                        .as_ref()
                        .map_or(vec![0], |bytes| [&[1], bytes.as_slice()].concat())
                        .into(),
                );
                files.extend(bytes.map(|bytes| ((*path).clone(), bytes)));
            }
        }
        Ok(files)
    }

    /// GraphQL gives text, which may be cut or recoded. It counts only if it hashes to the blob's id.
    async fn bytes_of(&self, blob: &Value) -> Result<Option<Vec<u8>>> {
        let Some(id) = blob["oid"]
            .as_str()
            .filter(|_| blob["byteSize"].as_u64() <= Some(MAX_FILE_BYTES as u64))
        else {
            return Ok(None);
        };
        let bytes = text(&blob["text"]).into_bytes();
        if git2::Oid::hash_object(git2::ObjectType::Blob, &bytes).is_ok_and(|hash| hash.to_string() == id) {
            return Ok(Some(bytes));
        }
        let encoded =
            text(&self.client.get(&self.route(&format!("/git/blobs/{id}"))).await?["content"]).replace('\n', "");
        BASE64_STANDARD
            .decode(encoded)
            .map(Some)
            .map_err(|_| Error::Passing("GitHub sent a blob that is not base64".into()))
    }

    /// One object for each `(expression, selection)`. Expressions travel as variables, so no path can change the query.
    async fn objects(&self, wanted: &[(String, String)]) -> Result<Vec<Value>> {
        let declared: Vec<String> = (0..wanted.len()).map(|at| format!("$e{at}: String!")).collect();
        let fields: String = wanted
            .iter()
            .enumerate()
            .map(|(at, (_, inner))| format!("o{at}: object(expression: $e{at}) {{ {inner} }} "))
            .collect();
        let variables: Map<String, Value> = wanted
            .iter()
            .enumerate()
            .map(|(at, (expression, _))| (format!("e{at}"), json!(expression)))
            .collect();
        let data = self.query(&declared.join(", "), &fields, variables.into()).await?;
        Ok((0..wanted.len()).map(|at| data[format!("o{at}")].clone()).collect())
    }

    /// Whether `login` has write access. It is asked afresh for each new `occasion`, and every ten minutes.
    pub async fn can_write(&self, login: &str, occasion: u64) -> Result<bool> {
        let fetch = async {
            match self
                .client
                .get(&self.route(&format!("/collaborators/{}/permission", url_part(login))))
                .await
            {
                Err(error) if error.is_status(404) => Ok(false),
                other => Ok(matches!(other?["permission"].as_str(), Some("admin" | "write"))),
            }
        };
        self.cached(
            &format!("access {login} {occasion} {}", crate::clock::now_ms() / 600_000),
            fetch,
        )
        .await
    }

    /// The open pull requests whose head is `commit`.
    pub async fn pulls_at(&self, commit: &str) -> Result<Vec<u64>> {
        let pulls = self
            .client
            .get(&self.route("/pulls?state=open&sort=updated&direction=desc&per_page=100"))
            .await?;
        let found = pulls
            .as_array()
            .into_iter()
            .flatten()
            .filter(|pull| pull["head"]["sha"] == commit);
        Ok(found.filter_map(|pull| pull["number"].as_u64()).collect())
    }
}
