//! Opens the database, on SQLite or PostgreSQL, and migrates it.

use crate::settings::Settings;
use anyhow::{Context, Result, bail};
use octocrab::secrecy::ExposeSecret;
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyPool, Executor, SqlStr};
use std::fs::File;
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Released entries never change. Both databases run the same statements.
const MIGRATIONS: [&str; 1] = [include_str!("001_start.sql")];

#[derive(Debug, Clone)]
pub struct Store {
    pub(super) pool: AnyPool,
}

impl Store {
    pub async fn open(settings: &Settings) -> Result<Self> {
        if let Some(url) = settings.secret("DATABASE_URL")? {
            return Self::connect(url.expose_secret())
                .await
                .context("cannot open the database in SPEC_REFINER_DATABASE_URL");
        }
        let file = settings.data_dir().join("spec-refiner.db");
        create_private_folder(&settings.data_dir())?;
        let _turn = take_turn(settings.data_dir()).await;
        let path = crate::net::url_part(&file.to_string_lossy());
        Self::connect(&format!("sqlite://{path}?mode=rwc"))
            .await
            .with_context(|| format!("cannot open {}", file.display()))
    }

    /// A database that ends with the process.
    pub async fn in_memory() -> Result<Self> {
        Self::connect("sqlite::memory:").await
    }

    async fn connect(url: &str) -> Result<Self> {
        sqlx::any::install_default_drivers();
        let options = AnyPoolOptions::new().acquire_timeout(Duration::from_secs(8));
        let options = match url.split(':').next() {
            Some("postgres" | "postgresql") => options.max_connections(8),
            // SQLite has one writer, so one connection never waits for a lock.
            Some("sqlite") => options
                .max_connections(1)
                .idle_timeout(None)
                .max_lifetime(None)
                .test_before_acquire(false)
                .after_connect(|connection, _| {
                    Box::pin(async move {
                        connection
                            .execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")
                            .await
                            .map(drop)
                    })
                }),
            _ => bail!("the address must start with sqlite: or postgres:"),
        };
        let pool = options.connect(url).await?;
        let step = |(version, sql): (i64, &'static str)| {
            Migration::new(
                version,
                format!("version {version}").into(),
                MigrationType::Simple,
                SqlStr::from_static(sql),
                false,
            )
        };
        Migrator::with_migrations((1..).zip(MIGRATIONS).map(step).collect())
            .run(&pool)
            .await?;
        Ok(Self { pool })
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }
}

/// SQLite's migrator takes no lock, so processes open a folder's database one at a time.
/// On a file system without locks they go ahead.
async fn take_turn(folder: PathBuf) -> Option<File> {
    let lock = move || File::open(folder).ok().filter(|folder| folder.lock().is_ok());
    tokio::task::spawn_blocking(lock).await.ok().flatten()
}

pub fn create_private_folder(folder: &Path) -> Result<()> {
    let created = std::fs::DirBuilder::new().recursive(true).mode(0o700).create(folder);
    created.with_context(|| {
        format!(
            "cannot create {}; set SPEC_REFINER_DATA_DIR to a writable folder",
            folder.display()
        )
    })
}
