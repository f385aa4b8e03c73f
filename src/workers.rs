//! Threads for work that would hold up the requests.
//!
//! The runtime's own pool starts a thread whenever none is idle yet, so on a busy machine it grows
//! even when its callers take turns. Each thread holds memory, and 64 MiB of address space.

use std::num::NonZero;
use std::sync::LazyLock;
use std::thread::available_parallelism;

use tokio::runtime::{Builder, Runtime};
use tokio::task::JoinHandle;

/// A day's replies gain little from more.
const FEW: usize = 2;

/// For the work on one reply.
pub fn on_few_threads<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> JoinHandle<T> {
    static POOL: LazyLock<Runtime> = LazyLock::new(|| pool(FEW));
    POOL.spawn_blocking(work)
}

pub fn on_every_core<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> JoinHandle<T> {
    static POOL: LazyLock<Runtime> =
        LazyLock::new(|| pool(available_parallelism().map_or(1, NonZero::get)));
    POOL.spawn_blocking(work)
}

fn pool(threads: usize) -> Runtime {
    Builder::new_current_thread()
        .max_blocking_threads(threads)
        .build()
        .expect("a runtime without drivers asks nothing of the system")
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::thread;
    use std::time::Duration;

    use futures_util::future::try_join_all;

    use super::*;

    #[tokio::test]
    async fn a_burst_of_work_starts_no_more_threads() {
        let work = || {
            thread::sleep(Duration::from_millis(1));
            thread::current().id()
        };
        let burst = (0..64).map(|_| on_few_threads(work));

        let threads: HashSet<_> = try_join_all(burst).await.unwrap().into_iter().collect();
        assert!(threads.len() <= FEW, "{threads:?}");
    }
}
