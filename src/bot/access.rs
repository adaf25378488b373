//! Who may answer and command.

use crate::config::Config;
use crate::github::{Comment, Person, Repo, Result};
use crate::ids::CommentId;
use std::collections::{BTreeMap, HashSet};

pub struct Access {
    author: Person,
    /// Of those who commanded or replied, the logins with write access.
    writers: HashSet<String>,
    allowed_bots: Vec<String>,
}

impl Access {
    /// Asks GitHub about the authors of `spoken`. The pull request's own author is asked about only when it matters.
    pub async fn find(repo: &Repo, config: &Config, author: &Person, spoken: &[&Comment]) -> Result<Self> {
        let mut latest: BTreeMap<&str, CommentId> = BTreeMap::new();
        for comment in spoken
            .iter()
            .filter(|comment| is_human(&comment.author) && comment.author != *author)
        {
            let known = latest.entry(&comment.author.login).or_insert(comment.id);
            *known = comment.id.max(*known);
        }
        let mut writers = HashSet::new();
        for (login, occasion) in latest {
            if repo.can_write(login, Some(occasion)).await? {
                writers.insert(login.to_owned());
            }
        }
        Ok(Self {
            author: author.clone(),
            writers,
            allowed_bots: config.allowed_bots.clone(),
        })
    }

    pub fn may_speak(&self, person: &Person) -> bool {
        self.is_trusted(person) || self.is_author(person)
    }

    /// A writer, or a bot that the settings list.
    pub fn is_trusted(&self, person: &Person) -> bool {
        if person.is_bot {
            self.allowed_bots
                .iter()
                .any(|bot| bot_login(bot) == bot_login(&person.login))
        } else {
            self.writers.contains(&person.login)
        }
    }

    pub async fn can_push(&self, repo: &Repo, person: &Person, occasion: Option<CommentId>) -> Result<bool> {
        Ok(self.is_trusted(person) || self.is_author(person) && repo.can_write(&person.login, occasion).await?)
    }

    fn is_author(&self, person: &Person) -> bool {
        is_human(person) && *person == self.author
    }
}

fn is_human(person: &Person) -> bool {
    !person.is_bot && !person.is_ghost()
}

/// One spelling for each bot. Copilot's coding agent has one login in REST and another in GraphQL.
fn bot_login(name: &str) -> String {
    match name.to_lowercase().trim_start_matches('@').trim_end_matches("[bot]") {
        "copilot" => "copilot-swe-agent".to_owned(),
        login => login.to_owned(),
    }
}
