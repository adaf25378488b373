//! `spec-refiner serve` as a real process, and its database.

use super::{RUNTIME, eventually, get, program};
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};

pub struct Service {
    pub child: Child,
    pub url: String,
    log: PathBuf,
}

impl Service {
    pub fn start(folder: &Path, variables: &[(&'static str, String)]) -> Self {
        let log = folder.join(format!("{:x}.log", fastrand::u64(..)));
        let mut command = program(&folder.join("data"));
        command.arg("serve").env("SPEC_REFINER_LISTEN", "127.0.0.1:0");
        command.envs(
            variables
                .iter()
                .map(|(name, value)| (format!("SPEC_REFINER_{name}"), value)),
        );
        let child = command
            .stdin(Stdio::null())
            .stderr(std::fs::File::create(&log).unwrap())
            .spawn()
            .unwrap();
        let mut service = Self {
            child,
            url: String::new(),
            log,
        };
        assert!(eventually(|| service.log().contains('\n')));
        let first: serde_json::Value =
            serde_json::from_str(service.log().lines().next().unwrap()).unwrap_or_else(|_| panic!("{}", service.log()));
        service.url = format!("http://{}", first["address"].as_str().unwrap());
        service
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap_or_default()
    }

    pub fn metric(&self, name: &str) -> Option<f64> {
        get(&format!("{}/metrics", self.url))
            .1
            .lines()
            .find_map(|line| line.strip_prefix(&format!("spec_refiner_{name} "))?.parse().ok())
    }
}

/// Dropping a service sends it SIGKILL.
impl Drop for Service {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A new PostgreSQL database, when `TEST_POSTGRES_URL` names a server. Otherwise the tests run on SQLite.
pub fn postgres() -> Option<String> {
    let server = std::env::var("TEST_POSTGRES_URL").ok()?;
    let name = format!("test_{:x}", fastrand::u64(..));
    RUNTIME.block_on(async {
        use sqlx::Connection;
        let mut connection = sqlx::PgConnection::connect(&format!("{server}/postgres"))
            .await
            .unwrap();
        sqlx::query(sqlx::AssertSqlSafe(format!("CREATE DATABASE {name}")))
            .execute(&mut connection)
            .await
            .unwrap();
    });
    Some(format!("{server}/{name}"))
}
