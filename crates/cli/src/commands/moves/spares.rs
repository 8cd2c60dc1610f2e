//! Keeps empty buffers, to use them again.
//!
//! The allocator gives a large buffer back to the system when it is dropped. To get new memory for
//! each batch would add up to about 20% to the time for 8×8 boards.

use std::sync::Mutex;

/// Empty buffers, for any thread. There are never more than were once in use at the same time.
pub struct Spares<T>(Mutex<Vec<Vec<T>>>);

impl<T> Spares<T> {
    pub const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    /// An empty buffer.
    pub fn take(&self) -> Vec<T> {
        self.0.lock().expect("no user of the lock panics").pop().unwrap_or_default()
    }

    /// Keeps the memory of `buffer` for a later [`take`](Self::take), and leaves `buffer` empty.
    pub fn keep(&self, buffer: &mut Vec<T>) {
        buffer.clear();
        self.0.lock().expect("no user of the lock panics").push(std::mem::take(buffer));
    }
}
