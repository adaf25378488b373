//! Which files a pull request or a range of commits changed.

use super::diff::ChangedFile;
use super::error::Result;
use super::pull::Pull;
use super::repo::Repo;
use crate::ids::CommitId;
use crate::net::url_part;
use http::Method;
use serde::Deserialize;

const MOST_PAGES: usize = 30;

#[derive(Deserialize)]
struct Comparison {
    files: Option<Vec<ChangedFile>>,
}

impl Repo {
    /// At most 3,000, which is all that GitHub lists. Only text files keep their patch.
    pub async fn changed_files(&self, pull: &Pull) -> Result<Vec<ChangedFile>> {
        let name = format!("files {} {} {}", pull.number, pull.base, pull.listed_head);
        self.cached(&name, self.fetch_changed_files(pull.number)).await
    }

    async fn fetch_changed_files(&self, number: u64) -> Result<Vec<ChangedFile>> {
        let mut files = Vec::new();
        for page in 1..=MOST_PAGES {
            let route = self.route(&format!("/pulls/{number}/files?per_page=100&page={page}"));
            let response = self.client.call(Method::GET, &route, None).await?;
            let listed: Vec<ChangedFile> = response.read()?;
            files.extend(listed.into_iter().map(without_needless_patch));
            if !response.has_next_page() {
                break;
            }
        }
        Ok(files)
    }

    /// At most 300, which is all that GitHub lists for a comparison.
    pub async fn compare(&self, base: &CommitId, head: &CommitId) -> Result<Vec<ChangedFile>> {
        let (base, head) = (url_part(base.as_str()), url_part(head.as_str()));
        let route = format!("/compare/{base}...{head}?per_page=1");
        let comparison: Comparison = self.get(&route).await?;
        Ok(comparison.files.unwrap_or_default())
    }
}

fn without_needless_patch(file: ChangedFile) -> ChangedFile {
    let name = file.filename.to_lowercase();
    if name.ends_with(".md") || name.ends_with(".txt") {
        file
    } else {
        ChangedFile { patch: None, ..file }
    }
}
