//! Work in parallel, results in order.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, mpsc};
use std::thread;

use crate::messages::Locale;

/// Applies `work` to the items on up to `threads` threads and hands the results to `take` in
/// the items' order, until `take` breaks. Work starts at most `ahead` items past the last taken.
pub fn in_order<T: Send, R: Send, B>(
    threads: usize,
    ahead: usize,
    mut items: impl Iterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
    mut take: impl FnMut(R) -> ControlFlow<B>,
) -> Option<B> {
    let threads = threads.min(items.size_hint().1.unwrap_or(usize::MAX));
    if threads <= 1 {
        return items.try_for_each(|item| take(work(item))).break_value();
    }
    let locale = Locale::current();
    let work = |item| locale.during(|| work(item));
    let (feed, queue) = mpsc::channel::<(usize, T)>();
    let (queue, stopped) = (Mutex::new(queue), AtomicBool::new(false));
    thread::scope(|scope| {
        let (deliver, delivered) = mpsc::channel();
        for _ in 0..threads {
            let (deliver, queue, stopped, work) = (deliver.clone(), &queue, &stopped, &work);
            scope.spawn(move || {
                let next = || queue.lock().ok()?.recv().ok();
                while let Some((index, item)) = next().filter(|_| !stopped.load(Ordering::Relaxed))
                {
                    // A panic travels as a result, or the taker would wait for it forever.
                    let _ =
                        deliver.send((index, panic::catch_unwind(AssertUnwindSafe(|| work(item)))));
                }
            });
        }
        // Moved in here so that the workers end when this closure does.
        let feed = feed;
        let (mut fed, mut waiting) = (0, BTreeMap::new());
        for taken in 0.. {
            for item in items.by_ref().take(ahead.max(threads) - (fed - taken)) {
                feed.send((fed, item)).ok()?;
                fed += 1;
            }
            while taken < fed && !waiting.contains_key(&taken) {
                waiting.extend(delivered.recv().ok());
            }
            let result = waiting
                .remove(&taken)?
                .unwrap_or_else(|cause| panic::resume_unwind(cause));
            if let ControlFlow::Break(value) = take(result) {
                stopped.store(true, Ordering::Relaxed);
                return Some(value);
            }
        }
        None
    })
}

/// Applies `work` to every item and gives the results in order.
pub fn map<T: Send, R: Send>(
    threads: usize,
    items: impl Iterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let mut results = Vec::new();
    in_order::<_, _, ()>(threads, threads * 64, items, work, |result| {
        results.push(result);
        ControlFlow::Continue(())
    });
    results
}
