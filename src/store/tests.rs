use super::database::Store;
use super::jobs::{Ending, Job, Wake};
use crate::clock::now_ms;

async fn wake(store: &Store, rerun: bool) {
    let wake = Wake {
        installation: 1,
        repository: "acme/shop".into(),
        subject: "pr:1".into(),
        delivery: String::new(),
        rerun,
    };
    store.wake(&[wake]).await.unwrap();
}

async fn claim(store: &Store) -> Option<Job> {
    store.claim(1).await.unwrap()
}

#[tokio::test]
async fn a_wake_ends_a_wait_for_pacing_but_no_backoff() {
    let (store, at) = (Store::in_memory().await.unwrap(), now_ms() + 3_600_000);
    wake(&store, false).await;
    let job = claim(&store).await.unwrap();
    store.finish(&job, Ending::Paced(at)).await.unwrap();
    assert!(claim(&store).await.is_none());

    wake(&store, false).await;
    let job = claim(&store).await.expect("it was woken while it waited");
    wake(&store, false).await;
    store.finish(&job, Ending::Paced(at)).await.unwrap();
    let job = claim(&store).await.expect("it was woken while it ran");

    let (attempts, error) = (1, "GitHub is down".to_owned());
    store.finish(&job, Ending::Later { at, attempts, error }).await.unwrap();
    wake(&store, false).await;
    assert!(claim(&store).await.is_none());
}

#[tokio::test]
async fn a_re_run_is_carried_out_once_for_the_presses_before_it() {
    let store = Store::in_memory().await.unwrap();
    wake(&store, true).await;
    for (is_rerun, is_pressed_meanwhile) in [(true, true), (true, false), (false, false)] {
        let job = claim(&store).await.unwrap();
        assert_eq!(job.wake.rerun, is_rerun);
        wake(&store, is_pressed_meanwhile).await;
        store.finish(&job, Ending::Done).await.unwrap();
    }
}
