//! Times `moves` on the same boards in each written form.

use anyhow::Result;
use itertools::Itertools;
use queentile_board::Board;

use super::Bench;
use crate::boards;

const BOARDS: usize = 1_000_000;

fn rows(board: &Board) -> Vec<String> {
    board.to_string().lines().map(String::from).collect()
}

fn digits(board: &Board) -> Vec<Vec<u8>> {
    rows(board).iter().map(|row| row.chars().map(|c| u8::from(c == 'q')).collect()).collect()
}

fn fen(board: &Board) -> String {
    let runs = (1..=8).rev().map(|run| (".".repeat(run), run.to_string()));
    runs.fold(rows(board).join("/"), |text, (dots, run)| text.replace(&dots, &run)).to_uppercase()
}

/// Writes a board, given a number for it.
type Form = fn(usize, &Board) -> String;

pub fn run(bench: &Bench<'_>) -> Result<()> {
    let forms: [(&str, Form); 8] = [
        ("names", |_, board| board.queens().map(|queen| queen.name(8)).join(" ")),
        ("FEN", |_, board| fen(board) + " w - - 0 1"),
        ("JSON objects", |id, board| format!(r#"{{"id": {id}, "board": {:?}}}"#, rows(board))),
        ("titled grids", |id, board| format!("Board {}\n{board}\n", id % 999)),
        ("CSV", |_, board| digits(board).iter().map(|row| row.iter().join(",") + "\n").collect()),
        ("nested lists", |_, board| format!("{:?}", digits(board))),
        ("the judge's form with CRLF", |_, board| rows(board).join("\r\n") + "\r\n\r"),
        ("the judge's form with `Q`", |_, board| board.to_string().to_uppercase() + "\n"),
    ];
    let boards = boards::random(8, 8).take(BOARDS).collect_vec();
    for (name, form) in forms {
        let text = boards.iter().enumerate().map(|(id, board)| form(id, board)).join("\n");
        let input = bench.project.file("form.txt", text)?;
        let name = format!("`moves`, a board as {name}");
        bench.compare((&name, 2), ("moves", Some(&input), BOARDS), None)?;
    }
    Ok(())
}
