//! Lets git2 speak smart HTTP through our own client, so that the build needs no OpenSSL.

use git2::transport::{Service, SmartSubtransport, SmartSubtransportStream, Transport};
use octocrab::secrecy::{ExposeSecret, SecretString};
use std::collections::HashMap;
use std::io::{self, Cursor, Read, Write};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;
use tokio::runtime::Handle;

const SCHEME: &str = "refiner";

struct Remote {
    url: String,
    token: SecretString,
    http: reqwest::Client,
    runtime: Handle,
    /// The status with which the server turned us away, if it did.
    refusal: OnceLock<u16>,
}

impl Remote {
    async fn send(&self, service: Service, body: Vec<u8>) -> reqwest::Result<reqwest::Response> {
        let response = self
            .request(service, body)
            .basic_auth("x-access-token", Some(self.token.expose_secret()))
            .timeout(Duration::from_secs(300))
            .send()
            .await?;
        let status = response.status().as_u16();
        if matches!(status, 401 | 403 | 404) {
            // A refusal ends the push, so there is no earlier one.
            let _ = self.refusal.set(status);
        }
        response.error_for_status()
    }

    fn request(&self, service: Service, body: Vec<u8>) -> reqwest::RequestBuilder {
        let url = &self.url;
        let name = match service {
            Service::UploadPackLs | Service::UploadPack => "git-upload-pack",
            Service::ReceivePackLs | Service::ReceivePack => "git-receive-pack",
        };
        match service {
            Service::UploadPackLs | Service::ReceivePackLs => self.http.get(format!("{url}/info/refs?service={name}")),
            Service::UploadPack | Service::ReceivePack => self
                .http
                .post(format!("{url}/{name}"))
                .header("content-type", format!("application/x-{name}-request"))
                .body(body),
        }
    }
}

/// git2's transports are global, so each push registers its remote under a URL of its own.
fn remotes() -> MutexGuard<'static, HashMap<String, Arc<Remote>>> {
    static REMOTES: LazyLock<Mutex<HashMap<String, Arc<Remote>>>> = LazyLock::new(|| {
        // SAFETY: it runs once, and before any transport is made, since every use starts with a `Tunnel`.
        let _ = unsafe { git2::transport::register(SCHEME, |remote| Transport::smart(remote, true, Smart)) };
        Mutex::default()
    });
    REMOTES.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Tunnel {
    name: String,
    remote: Arc<Remote>,
}

impl Tunnel {
    pub fn open(url: String, token: SecretString, http: reqwest::Client) -> Self {
        let name = format!("{SCHEME}://{:x}/", fastrand::u128(..));
        let remote = Arc::new(Remote {
            url,
            token,
            http,
            runtime: Handle::current(),
            refusal: OnceLock::new(),
        });
        remotes().insert(name.clone(), remote.clone());
        Self { name, remote }
    }

    /// The URL to give git2.
    pub fn url(&self) -> &str {
        &self.name
    }

    pub fn refusal(&self) -> Option<u16> {
        self.remote.refusal.get().copied()
    }
}

impl Drop for Tunnel {
    fn drop(&mut self) {
        remotes().remove(&self.name);
    }
}

struct Smart;

impl SmartSubtransport for Smart {
    fn action(&self, url: &str, service: Service) -> Result<Box<dyn SmartSubtransportStream>, git2::Error> {
        let remote = remotes()
            .get(url)
            .cloned()
            .ok_or_else(|| git2::Error::from_str("unknown remote"))?;
        Ok(Box::new(Exchange {
            remote,
            service,
            sent: Vec::new(),
            response: None,
            chunk: Cursor::default(),
        }))
    }

    fn close(&self) -> Result<(), git2::Error> {
        Ok(())
    }
}

/// One request. It is sent when git2 starts to read.
struct Exchange {
    remote: Arc<Remote>,
    service: Service,
    sent: Vec<u8>,
    response: Option<reqwest::Response>,
    chunk: Cursor<Vec<u8>>,
}

impl Exchange {
    async fn next_chunk(&mut self) -> reqwest::Result<Vec<u8>> {
        let response = match &mut self.response {
            Some(response) => response,
            unsent => {
                let body = std::mem::take(&mut self.sent);
                let response = self.remote.send(self.service, body).await?;
                unsent.insert(response)
            }
        };
        Ok(response.chunk().await?.map(Vec::from).unwrap_or_default())
    }
}

impl Read for Exchange {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.chunk.position() >= self.chunk.get_ref().len() as u64 {
            let runtime = self.remote.runtime.clone();
            let fetched = runtime.block_on(self.next_chunk());
            let bytes = fetched.map_err(|error| io::Error::other(crate::net::cause(&error)))?;
            self.chunk = Cursor::new(bytes);
        }
        self.chunk.read(buffer)
    }
}

impl Write for Exchange {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.sent.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
