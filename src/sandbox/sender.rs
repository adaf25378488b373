//! Sends what waits in the outbox. A failed delivery is never retried.

use super::hooks::{Delivery, SECRET, post};
use super::shared::Shared;
use std::time::Duration;

pub async fn deliver(shared: Shared, client: reqwest::Client) {
    loop {
        let batch = shared.world().outbox.start_batch();
        if batch.is_empty() {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        for (url, delivery) in batch {
            let status = post(&client, &url, &delivery, SECRET).await;
            shared.world().outbox.sent.push(Delivery { status, ..delivery });
        }
    }
}
