//! Covers the classic board, and then shows why another floor has no cover.
//!
//! Run it with `cargo run -p queentile-tromino --example cover`.

use std::time::Duration;

use queentile_tromino::{Cover, Rectangle, Region};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let board = Rectangle::new(8, 8)?.with_hole((2, 5))?;
    println!("Each number is one tile, and 0 is the hole:\n{}", Cover::of_rectangle(board)?);

    // Two rooms of 4×4 squares. Column 4 is a wall, with a door in row 1.
    let floor = Region::from_fn(4, 9, |at| at.col() != 4 || at.row() == 1)?;
    println!("{floor}");
    match Cover::of_region(&floor, Duration::from_secs(1)) {
        Ok(cover) => println!("{cover}"),
        Err(reason) => println!("{reason}"),
    }
    Ok(())
}
