//! The one repository, App and installation.

pub const REPOSITORY: &str = "acme/shop";
pub const APP_ID: u64 = 4242;
pub const INSTALLATION: u64 = 77;
pub const BOT: &str = "spec-refiner[bot]";
