//! Lets a running job learn that it was woken again.

use super::database::Store;

impl Store {
    /// A number that changes with each wake of a job. None if there is no such job.
    pub async fn wakes(&self, repository: &str, subject: &str) -> sqlx::Result<Option<i64>> {
        let select = sqlx::query_scalar("SELECT wakes FROM jobs WHERE repository = $1 AND subject = $2");
        select.bind(repository).bind(subject).fetch_optional(&self.pool).await
    }
}
