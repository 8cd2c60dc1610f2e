//! Reads the boards a batch at a time, so that a longer input needs no more memory.

use std::io::Read;

use queentile_board::Board;
use queentile_board::read::{Boards, ReadError};

use super::spares::Spares;
use super::{Args, no_such_case};
use crate::failure::Failure;
use crate::input::Input;
use crate::reading::Wanted;

/// A batch has fewer boards if no more have arrived.
const MOST_BOARDS: usize = 4096;

static SPARES: Spares<Board> = Spares::new();

/// Boards that follow each other in the input.
pub struct Batch {
    /// The case number of the first board.
    pub first: u64,
    pub boards: Vec<Board>,
}

impl Drop for Batch {
    fn drop(&mut self) {
        SPARES.keep(&mut self.boards);
    }
}

/// The boards to answer, up to the first fault in the input. No batch is empty.
pub struct Batches {
    name: String,
    reader: Boards<Box<dyn Read>>,
    only_case: Option<u64>,
    seen: u64,
    fault: Option<ReadError>,
}

impl Batches {
    pub fn new(input: Input, args: &Args) -> Self {
        let reader = Boards::new(input.bytes).conventions(&args.reading.conventions());
        Self { name: input.name, reader, only_case: args.case, seen: 0, fault: None }
    }

    /// What was wrong with the input, if anything. Call this after the last batch is answered.
    pub fn finish(self) -> Result<(), Failure> {
        match (self.fault, self.only_case) {
            (Some(fault), _) => Err(Wanted::Boards.failure(&self.name, &fault)),
            (None, Some(case)) if case > self.seen => Err(no_such_case(case, self.seen)),
            _ => Ok(()),
        }
    }
}

impl Iterator for Batches {
    type Item = Batch;

    fn next(&mut self) -> Option<Batch> {
        while self.fault.is_none() {
            let mut batch = Batch { first: self.seen + 1, boards: SPARES.take() };
            self.fault = self.reader.read_batch(&mut batch.boards, MOST_BOARDS).err();
            self.seen += batch.boards.len() as u64;
            match self.only_case {
                _ if batch.boards.is_empty() => break,
                None => return Some(batch),
                Some(case) if (batch.first..=self.seen).contains(&case) => {
                    let board = batch.boards.swap_remove((case - batch.first) as usize);
                    return Some(Batch { first: case, boards: vec![board] });
                }
                Some(_) => {}
            }
        }
        None
    }
}
