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

    pub fn git_email(&self) -> String {
        format!("{}+{}@users.noreply.github.com", self.id, self.git_name())
    }
}
