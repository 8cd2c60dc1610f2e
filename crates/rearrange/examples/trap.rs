//! Solves a board on which the classic answer is too low, because queens cannot jump.
//!
//! Run it with `cargo run -p queentile-rearrange --example trap`.

use queentile_rearrange::{Board, Rules, Solver, classic};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut board: Board = "a8 e7 h7 h6 f5 c4 g3 b2".parse()?;
    let (jump_answer, _target) = classic::nearest_target(&board)?;
    println!("{board}\nThe classic method says {jump_answer} moves.");

    let answer = Solver::new().solve(&board)?;
    println!("Without jumping, it takes {}:", answer.moves());
    for step in answer.plan() {
        board.play(step, Rules::Chess)?;
        println!("  {}", step.name(board.side()));
    }
    println!("{board}");
    Ok(())
}
