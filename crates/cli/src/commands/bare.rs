//! `queentile` alone: answers either classic input, or shows an example of each.

use std::io::{self, Cursor, IsTerminal, Read, Write};

use queentile_board::read::{Content, could_be_columns, identify};
use queentile_board::{Board, Rectangle};
use queentile_rearrange::{Method, Solver};
use queentile_render::{Case, Picture};
use queentile_tromino::Cover;

use super::{moves, tile};
use crate::common::Common;
use crate::failure::{Failure, Outcome, Status};
use crate::format::{Format, Formats};
use crate::input::Input;
use crate::output::Output;
use crate::report;

const QUEENS: &str = "a8 e7 h7 h6 f5 c4 g3 b2";
const FLOOR: &str = "8 2 5";
const COMMANDS: &str = "
  queentile moves FILE           the fewest moves for each board in a file
  queentile tile 8 --hole 2,5    cover a rectangle or any shape
  queentile queens count 12      count, list or complete n-queens
  queentile judge list           check and stress-test contest solutions
  queentile --help               everything else
";

pub fn run(common: &Common) -> Outcome {
    if io::stdin().is_terminal() {
        return examples(common);
    }
    let Input { name, bytes } = Input::open(None)?;
    let (content, bytes) = identify(bytes);
    let input = Input { name, bytes: Box::new(bytes) as Box<dyn Read> };
    match content {
        Content::Nothing => examples(common),
        Content::Rectangle => cover(input, common),
        _ => moves::Args::bare().answer(input, common),
    }
}

/// Answers a size and a hole. Four small numbers, such as `2 4 1 3`, may be columns too.
fn cover(Input { name, mut bytes }: Input, common: &Common) -> Outcome {
    let mut text = Vec::new();
    bytes.read_to_end(&mut text).map_err(|error| Failure::reading(&name, &error.into()))?;
    if could_be_columns(&text) {
        report::note("this is read as a size and a hole; for the columns of queens, use `moves`");
    }
    tile::Args::default().answer(Some(Input { name, bytes: Box::new(Cursor::new(text)) }), common)
}

fn examples(common: &Common) -> Outcome {
    if Formats::QUEENS.choose(None, common)? != Format::Text {
        return Err(Failure::bad(
            "there is no input, and the examples can only be written as text",
        )
        .help("use `moves` or `tile`"));
    }
    let board: Board = QUEENS.parse().map_err(Failure::bad)?;
    let answer = Solver::new().method(Method::Dp).solve(&board).map_err(Failure::bad)?;
    let mut out = Output::open(common)?;
    writeln!(out, "Queens: the fewest moves after which no two attack each other.\n")?;
    Format::Picture.draw(Picture::plans(&[Case::new(1, &board, &answer)]), None, &mut out)?;
    if let Some(jump) = answer.jump_moves() {
        writeln!(
            out,
            "The classic method says {jump}, but that is too low: it lets queens jump over each other.\n"
        )?;
    }
    let floor: Rectangle = FLOOR.parse().map_err(Failure::bad)?;
    let cover = Cover::of_rectangle(floor).map_err(Failure::bad)?;
    writeln!(
        out,
        "Trominoes: {} L-shaped tiles cover an {floor} board that lacks one square.\n",
        cover.tile_count()
    )?;
    Format::Picture.draw(Picture::cover(cover.whole()), None, &mut out)?;
    out.write_all(COMMANDS.as_bytes())?;
    out.finish(Status::ANSWERED)
}
