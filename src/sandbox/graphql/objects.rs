//! The fields of commits, trees, blobs and check suites.

use super::data::{Data, connection, scalar, unknown};
use super::reader::Reader;
use crate::sandbox::records::CheckRun;
use crate::sandbox::refusal::Answer;
use git2::{ObjectType, Oid};
use serde_json::Value;
use std::path::Path;

/// GitHub cuts a blob's text at about this size.
const TEXT_BYTES: usize = 512 * 1024;

fn entry(entry: &git2::TreeEntry<'_>) -> Data {
    Data::Entry {
        name: String::from_utf8_lossy(entry.name_bytes()).into_owned(),
        mode: entry.filemode(),
        id: entry.id(),
    }
}

impl Reader<'_> {
    pub(super) fn git_type(&self, id: Oid) -> &'static str {
        match self
            .world
            .git
            .repository
            .find_object(id, None)
            .ok()
            .and_then(|object| object.kind())
        {
            Some(ObjectType::Tree) => "Tree",
            Some(ObjectType::Blob) => "Blob",
            _ => "Commit",
        }
    }

    pub(super) fn git_field(&self, data: &Data, name: &str, arguments: &Value) -> Answer<Data> {
        let repository = &self.world.git.repository;
        Ok(match (data, name) {
            (Data::Git(id) | Data::Entry { id, .. }, "oid") => scalar(id.to_string()),
            (Data::Git(id), "message") => {
                scalar(String::from_utf8_lossy(repository.find_commit(*id)?.message_bytes()).trim_end())
            }
            (Data::Git(id), "file") => entry(
                &repository
                    .find_commit(*id)?
                    .tree()?
                    .get_path(Path::new(arguments["path"].as_str().unwrap_or_default()))?,
            ),
            (Data::Git(id), "entries") => {
                Data::List(repository.find_tree(*id)?.iter().map(|one| entry(&one)).collect())
            }
            (Data::Git(id), "byteSize") => scalar(repository.find_blob(*id)?.size()),
            (Data::Git(id), "text") => {
                let blob = repository.find_blob(*id)?;
                scalar(
                    (!blob.is_binary())
                        .then(|| String::from_utf8_lossy(&blob.content()[..blob.size().min(TEXT_BYTES)])),
                )
            }
            (Data::Git(id), "checkSuites") => connection(vec![Data::CheckSuite(*id)], arguments)?,
            (Data::CheckSuite(id), "checkRuns") => {
                self.token.needs("checks", "read")?;
                let runs = self
                    .world
                    .checks
                    .iter()
                    .filter(|run| run.head == id.to_string() && arguments["filterBy"]["checkName"] == *run.name);
                let view = |run: &CheckRun| {
                    Data::Plain(
                        "CheckRun",
                        vec![("databaseId", scalar(run.id)), ("externalId", scalar(&run.external_id))],
                    )
                };
                connection(runs.map(view).collect(), arguments)?
            }
            (Data::Entry { name, .. }, "name") => scalar(name),
            (Data::Entry { mode, .. }, "mode") => scalar(mode),
            (Data::Entry { mode: 0o160_000, .. }, "type") => scalar("commit"),
            (Data::Entry { mode: 0o160_000, .. }, "object") => scalar(()),
            (Data::Entry { id, .. }, "type") => scalar(self.git_type(*id).to_lowercase()),
            (Data::Entry { id, .. }, "size") => scalar(repository.find_blob(*id).map_or(0, |blob| blob.size())),
            (Data::Entry { id, .. }, "object") => Data::Git(*id),
            _ => unknown(name)?,
        })
    }
}
