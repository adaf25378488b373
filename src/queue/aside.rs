//! Keeps a job's computing off the threads that serve HTTP and renew leases.

use futures_util::future::BoxFuture;
use std::future::poll_fn;
use tokio::task::block_in_place;

/// Runs `work` so that it may compute for long between two waits: for that time, its thread is its own.
/// It holds no thread while it waits, shares the runtime's connections, and stops when it is dropped.
pub(super) async fn run<T>(mut work: BoxFuture<'_, T>) -> T {
    poll_fn(|context| block_in_place(|| work.as_mut().poll(context))).await
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    #[tokio::test(flavor = "multi_thread", worker_threads = 1)]
    async fn other_tasks_and_timers_run_while_work_keeps_its_thread() {
        let work = async {
            tokio::time::sleep(Duration::from_millis(1)).await;
            let (sender, receiver) = std::sync::mpsc::channel();
            tokio::spawn(async move {
                tokio::time::sleep(Duration::from_millis(1)).await;
                sender.send(())
            });
            receiver.recv_timeout(Duration::from_secs(30))
        };
        assert_eq!(tokio::spawn(super::run(Box::pin(work))).await.unwrap(), Ok(()));
    }
}
