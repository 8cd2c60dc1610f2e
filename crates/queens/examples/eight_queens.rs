//! Lists the 92 solutions of the 8×8 board, and then solves a puzzle.
//!
//! Run it with `cargo run -p queentile-queens --example eight_queens`.

use std::time::Duration;

use queentile_queens::{Puzzle, complete, list_plain};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let all = list_plain(&Puzzle::empty(8)?);
    println!("There are {} solutions. The first is:\n{}\n", all.len(), all[0].to_board()?);

    // The `q` must stay, and no queen may stand on a `*`.
    let puzzle: Puzzle = "q..../...*./...../...../.....".parse()?;
    let solution = complete(&puzzle, Duration::from_secs(1))?;
    println!("This puzzle:\n{puzzle}\n\nhas this solution:\n{}", solution.to_board()?);
    Ok(())
}
