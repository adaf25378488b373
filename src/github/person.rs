//! A user or a bot.

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Person {
    /// Without `[bot]`.
    pub login: String,
    /// 0 for the accounts that GitHub gives no number, such as an imported author.
    pub id: u64,
    pub is_bot: bool,
}

impl Person {
    /// Stands for any deleted account.
    pub fn ghost() -> Self {
        Self::default()
    }

    pub fn is_ghost(&self) -> bool {
        self.login.is_empty()
    }

    pub fn git_name(&self) -> String {
        format!("{}{}", self.login, if self.is_bot { "[bot]" } else { "" })
    }

    /// The no-reply address on the GitHub that `url` belongs to.
    pub fn git_email(&self, url: &str) -> String {
        let url = reqwest::Url::parse(url).ok();
        let host = match url.as_ref().and_then(reqwest::Url::domain) {
            Some(host) if host.ends_with(".ghe.com") => "ghe.com",
            Some(host) => host,
            // An IP address cannot end a mail domain.
            None => "github.com",
        };
        format!("{}+{}@users.noreply.{host}", self.id, self.git_name())
    }
}

#[cfg(test)]
mod tests {
    use super::Person;

    #[test]
    fn the_address_follows_the_host() {
        let mona = Person {
            login: "mona".into(),
            id: 7,
            is_bot: false,
        };
        for (url, host) in [
            ("https://github.com/acme/shop/pull/1", "github.com"),
            ("https://acme.ghe.com/acme/shop/pull/1", "ghe.com"),
            ("https://git.example.com:8443/acme/shop/pull/1", "git.example.com"),
        ] {
            assert_eq!(mona.git_email(url), format!("7+mona@users.noreply.{host}"));
        }
    }
}
