//! Reads, works and writes at the same time, and keeps the order.
//!
//! ```text
//! this thread:   read 1   read 2   read 3   read 4   work 3 ......... write 3
//! another one:            work 1 ... write 1   work 2 ... write 2   work 4 ... write 4
//! ```
//!
//! This thread reads until enough tasks are waiting, and then does some of them itself. No task
//! waits for its turn to write: if it ends too early, it leaves its result for the task before it.
//! So the results go on being written while this thread waits for more input.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};

use rayon::Yield;

use crate::failure::Failure;

/// The most items for each thread that are read but not yet written. With fewer, a thread would
/// sometimes find no task. A larger number does not save time.
const READ_AHEAD: usize = 3;

/// Takes the `items` on this thread, does the `work` on rayon's threads, and gives the results to
/// `write` in order. Nothing is written after a failure. If this thread is waiting for an item at
/// that moment, it returns the failure only when the wait is over.
///
/// If taking an item can wait for the user, there must be another thread to do the work.
pub fn run<Item: Send, Done: Send>(
    items: impl Iterator<Item = Item>,
    work: impl Fn(Item) -> Done + Sync,
    mut write: impl FnMut(Done) -> Result<(), Failure> + Send,
) -> Result<(), Failure> {
    let (written, failure) = (AtomicUsize::new(0), OnceLock::new());
    let write = |done: Done| write(done).inspect(|()| _ = written.fetch_add(1, Relaxed));
    let queue = Mutex::new(Queue { next: 0, waiting: HashMap::new(), write });
    let task = &|index: usize, item: Item| {
        let done = work(item);
        if let Err(error) = queue.lock().expect("no task panics").hand_in(index, done) {
            failure.get_or_init(|| error);
        }
    };
    let most = READ_AHEAD * rayon::current_num_threads();
    let mut items = items.take_while(|_| failure.get().is_none()).enumerate().peekable();
    while items.peek().is_some() {
        rayon::in_place_scope_fifo(|scope| {
            for (index, item) in items.by_ref() {
                scope.spawn_fifo(move |_| task(index, item));
                while index >= written.load(Relaxed) + most {
                    // If there is no task to help with, the end of the scope waits for the slow one.
                    if rayon::yield_now() != Some(Yield::Executed) {
                        return;
                    }
                }
            }
        });
    }
    failure.into_inner().map_or(Ok(()), Err)
}

/// The results that wait for an earlier one.
struct Queue<Done, Write> {
    /// The index of the result to write next. It does not pass one whose write failed.
    next: usize,
    waiting: HashMap<usize, Done>,
    write: Write,
}

impl<Done, Write: FnMut(Done) -> Result<(), Failure>> Queue<Done, Write> {
    /// Adds a result, and writes all those whose turn has come.
    fn hand_in(&mut self, index: usize, done: Done) -> Result<(), Failure> {
        self.waiting.insert(index, done);
        while let Some(done) = self.waiting.remove(&self.next) {
            (self.write)(done)?;
            self.next += 1;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use super::*;

    #[test]
    fn a_late_result_keeps_its_place_and_nothing_follows_a_failure() {
        let (sender, receiver) = channel();
        let receiver = Mutex::new(receiver);
        let work = |item: u32| {
            match item {
                0 => receiver.lock().unwrap().recv().unwrap(),
                5 => sender.send(()).unwrap(),
                _ => {}
            }
            item
        };
        let mut written = Vec::new();
        let write = |item: u32| {
            written.push(item);
            if item == 3 { Err(Failure::bad("full")) } else { Ok(()) }
        };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(2).build().unwrap();
        assert!(pool.install(|| run(0..100, work, write)).is_err());
        assert_eq!(written, [0, 1, 2, 3]);
    }
}
