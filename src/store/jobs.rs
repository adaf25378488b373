//! The job table. A job says only that something needs a look, so any number of wakes merge into one row.

use super::database::Store;
use crate::clock::now_ms;
use sqlx::any::AnyRow;
use sqlx::{Row, query};

pub const LEASE_MS: i64 = 10_000;
pub const ROWS_AT_ONCE: usize = 64;
/// In `error`, for a job that waits only to post.
const PACED: &str = "writes are being paced";

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Wake {
    pub installation: u64,
    /// `owner/name`.
    pub repository: String,
    pub subject: String,
    pub delivery: String,
    /// Someone pressed "Re-run" on the check.
    pub rerun: bool,
}

/// A job that this process holds the lease on.
#[derive(Debug, Clone)]
pub struct Job {
    pub wake: Wake,
    pub woken_at: i64,
    pub attempts: i64,
    pub held_until: i64,
    wakes: i64,
    /// The presses of "Re-run" that this run answers.
    reruns: i64,
    holder: String,
}

pub enum Ending {
    Done,
    /// Its check is out, and the rest waits until this time or the next wake.
    Paced(i64),
    /// Try again at this time, with this many failures behind it.
    Later {
        at: i64,
        attempts: i64,
        error: String,
    },
    Dead(String),
}

pub struct Backlog {
    pub depth: i64,
    pub oldest_ms: i64,
    pub dead: i64,
}

impl Store {
    /// Stores `wakes`. A wake revives a dead job and ends a wait for pacing, but does not cut a backoff short.
    pub async fn wake(&self, wakes: &[Wake]) -> sqlx::Result<()> {
        let mut wakes: Vec<&Wake> = wakes.iter().collect();
        // One order for all replicas, so that two batches cannot deadlock.
        wakes.sort_by_key(|wake| (&wake.repository, &wake.subject, !wake.rerun));
        wakes.dedup_by_key(|wake| (&wake.repository, &wake.subject));
        let now = now_ms();
        for batch in wakes.chunks(ROWS_AT_ONCE) {
            let row = |at: usize| {
                format!(
                    "($1, $1, {})",
                    (2..7)
                        .map(|n| format!("${}", 5 * at + n))
                        .collect::<Vec<_>>()
                        .join(", ")
                )
            };
            let statement = format!(
                "INSERT INTO jobs (woken_at, due_at, installation, repository, subject, delivery, rerun) VALUES {}
                 ON CONFLICT (repository, subject) DO UPDATE SET
                    wakes = jobs.wakes + 1, installation = excluded.installation, delivery = excluded.delivery,
                    rerun = jobs.rerun + excluded.rerun, attempts = jobs.attempts * (1 - jobs.dead), dead = 0,
                    due_at = CASE WHEN jobs.error = '{PACED}' AND jobs.due_at > $1 THEN $1 ELSE jobs.due_at END,
                    woken_at = CASE WHEN jobs.dead = 1 THEN excluded.woken_at ELSE jobs.woken_at END",
                (0..batch.len()).map(row).collect::<Vec<_>>().join(", ")
            );
            // Only placeholders and a constant were formatted into the statement.
            let insert = batch
                .iter()
                .fold(query(sqlx::AssertSqlSafe(statement)).bind(now), |insert, wake| {
                    let insert = insert
                        .bind(wake.installation as i64)
                        .bind(&wake.repository)
                        .bind(&wake.subject);
                    insert.bind(&wake.delivery).bind(i64::from(wake.rerun))
                });
            insert.execute(&self.pool).await?;
        }
        Ok(())
    }

    /// Stores and removes a row, to learn whether a wake could be stored.
    /// With `dead = 2` it is neither waiting nor given up, so no other query sees it.
    pub async fn try_storing(&self) -> sqlx::Result<()> {
        let insert = query(
            "INSERT INTO jobs (installation, repository, subject, delivery, woken_at, due_at, dead)
             VALUES (0, '', '', '', $1, $1, 2) ON CONFLICT (repository, subject) DO UPDATE SET due_at = $1",
        );
        insert.bind(now_ms()).execute(&self.pool).await?;
        let delete = query("DELETE FROM jobs WHERE repository = '' AND subject = ''");
        delete.execute(&self.pool).await.map(drop)
    }

    /// The installations with work that is due, the longest waiting first.
    pub async fn waiting(&self) -> sqlx::Result<Vec<u64>> {
        let select = sqlx::query_scalar(
            "SELECT installation FROM jobs WHERE dead = 0 AND due_at <= $1 AND held_until < $1
             GROUP BY installation ORDER BY MIN(due_at)",
        );
        Ok(select
            .bind(now_ms())
            .fetch_all(&self.pool)
            .await?
            .into_iter()
            .map(|id: i64| id as u64)
            .collect())
    }

    /// Takes the lease on an installation's oldest due job. Of two replicas, one gets nothing.
    pub async fn claim(&self, installation: u64) -> sqlx::Result<Option<Job>> {
        let update = query(
            "UPDATE jobs SET holder = $1, held_until = $2 WHERE held_until < $3 AND (repository, subject) = (
                SELECT repository, subject FROM jobs
                WHERE installation = $4 AND dead = 0 AND due_at <= $3 AND held_until < $3 ORDER BY due_at LIMIT 1)
             RETURNING installation, repository, subject, delivery, rerun, woken_at, attempts, held_until, wakes, holder",
        );
        let update = update
            .bind(format!("{:x}", fastrand::u128(..)))
            .bind(now_ms() + LEASE_MS)
            .bind(now_ms());
        update
            .bind(installation as i64)
            .fetch_optional(&self.pool)
            .await?
            .as_ref()
            .map(read_job)
            .transpose()
    }

    /// Extends the lease and returns its end, unless it was lost.
    pub async fn renew(&self, job: &Job) -> sqlx::Result<Option<i64>> {
        let until = now_ms() + LEASE_MS;
        let update = query("UPDATE jobs SET held_until = $1 WHERE repository = $2 AND subject = $3 AND holder = $4");
        let update = update
            .bind(until)
            .bind(&job.wake.repository)
            .bind(&job.wake.subject)
            .bind(&job.holder);
        Ok((update.execute(&self.pool).await?.rows_affected() == 1).then_some(until))
    }

    /// Gives the lease back. A job that was woken while it ran stays, and runs again.
    pub async fn finish(&self, job: &Job, ending: Ending) -> sqlx::Result<()> {
        let is_checked = matches!(ending, Ending::Done | Ending::Paced(_));
        let (at, attempts, dead, error) = match ending {
            Ending::Done => (now_ms(), 0, 0, String::new()),
            Ending::Paced(at) => (at, job.attempts, 0, PACED.to_owned()),
            Ending::Later { at, attempts, error } => (at, attempts, 0, error),
            Ending::Dead(error) => (now_ms(), job.attempts + 1, 1, error),
        };
        let at_if_woken = if error == PACED { now_ms() } else { at };
        let own = |statement| {
            query(statement)
                .bind(&job.wake.repository)
                .bind(&job.wake.subject)
                .bind(&job.holder)
                .bind(job.wakes)
        };
        if error.is_empty() {
            let delete = own("DELETE FROM jobs WHERE repository = $1 AND subject = $2 AND holder = $3 AND wakes = $4");
            if delete.execute(&self.pool).await?.rows_affected() == 1 {
                return Ok(());
            }
        }
        let update = own("UPDATE jobs SET holder = '', held_until = 0, attempts = $6, error = $8,
                due_at = CASE WHEN wakes = $4 THEN $5 ELSE $9 END, rerun = rerun - $10,
                dead = CASE WHEN wakes = $4 THEN $7 ELSE 0 END, woken_at = CASE WHEN $8 = '' THEN $5 ELSE woken_at END
             WHERE repository = $1 AND subject = $2 AND holder = $3");
        update
            .bind(at)
            .bind(attempts)
            .bind(dead as i64)
            .bind(error.replace('\0', ""))
            .bind(at_if_woken)
            .bind(if is_checked { job.reruns } else { 0 })
            .execute(&self.pool)
            .await
            .map(drop)
    }

    /// Ends every lease within a second, which lets a dead process's last write land first.
    pub async fn expire_leases(&self) -> sqlx::Result<()> {
        query("UPDATE jobs SET held_until = $1 WHERE held_until > $1")
            .bind(now_ms() + 1000)
            .execute(&self.pool)
            .await
            .map(drop)
    }

    /// Holds back all of an installation's jobs, on every replica.
    pub async fn postpone(&self, installation: u64, until: i64) -> sqlx::Result<()> {
        let update = query("UPDATE jobs SET due_at = $1 WHERE installation = $2 AND dead = 0 AND due_at < $1");
        update
            .bind(until)
            .bind(installation as i64)
            .execute(&self.pool)
            .await
            .map(drop)
    }

    /// The latest jobs that were given up, each with its error.
    pub async fn dead_jobs(&self) -> sqlx::Result<Vec<String>> {
        let select = "SELECT repository || ' ' || subject || ' (' || error || ')' FROM jobs WHERE dead = 1 ORDER BY due_at DESC LIMIT 10";
        sqlx::query_scalar(select).fetch_all(&self.pool).await
    }

    pub async fn backlog(&self) -> sqlx::Result<Backlog> {
        let select = query(
            "SELECT COUNT(*), COALESCE(MIN(woken_at), $1), (SELECT COUNT(*) FROM jobs WHERE dead = 1) FROM jobs WHERE dead = 0",
        );
        let now = now_ms();
        let row = select.bind(now).fetch_one(&self.pool).await?;
        Ok(Backlog {
            depth: row.try_get(0)?,
            oldest_ms: now - row.try_get::<i64, _>(1)?,
            dead: row.try_get(2)?,
        })
    }
}

fn read_job(row: &AnyRow) -> sqlx::Result<Job> {
    let wake = Wake {
        installation: row.try_get::<i64, _>("installation")? as u64,
        repository: row.try_get("repository")?,
        subject: row.try_get("subject")?,
        delivery: row.try_get("delivery")?,
        rerun: row.try_get::<i64, _>("rerun")? != 0,
    };
    Ok(Job {
        wake,
        woken_at: row.try_get("woken_at")?,
        attempts: row.try_get("attempts")?,
        held_until: row.try_get("held_until")?,
        wakes: row.try_get("wakes")?,
        reruns: row.try_get("rerun")?,
        holder: row.try_get("holder")?,
    })
}
