//! The game of fewest moves: boards, legal moves, and how many are still needed.

use std::ops::RangeInclusive;

use queentile_board::read::{Boards, Conventions, ErrorKind, Origin, Skipped};
use queentile_board::{Board, IllegalMove, Move, Rules, Square};
use queentile_rearrange::{Answer, Explanation, PlanFault, Solver};
use queentile_render::{Case, Picture, front_end};
use serde::{Deserialize, Serialize};

use crate::wire::{Pair, Queens, Refusal, Reply, TIME_LIMIT, pair, reply};

/// The sides that a person can play on.
const SIDES: RangeInclusive<u32> = 4..=16;

pub fn playable(side: u32) -> Result<u32, Refusal> {
    if SIDES.contains(&side) {
        return Ok(side);
    }
    Err(format!("the playground takes sides {} to {}, not {side}", SIDES.start(), SIDES.end())
        .into())
}

/// A board in any form that the command reads.
pub fn read(text: String) -> Reply {
    let board: Board = text.parse()?;
    playable(board.side())?;
    reply(&Queens::of(&board))
}

#[derive(Deserialize)]
pub struct Pasted {
    text: String,
    /// What its numbers count from, once the person has said.
    first: Option<u32>,
}

#[derive(Serialize)]
struct Reading {
    board: Queens,
    /// Which lines were skipped, if any were.
    note: Option<String>,
}

/// As [`read`], or null if the person must say whether its numbers count from 0 or from 1.
pub fn paste(Pasted { text, first }: Pasted) -> Reply {
    let origin = first.map(|first| if first == 0 { Origin::Zero } else { Origin::One });
    let skipped = Skipped::new();
    let conventions =
        origin.into_iter().fold(Conventions::new().report_to(&skipped), Conventions::origin);
    let boards = Boards::new(text.as_bytes()).conventions(&conventions).take(2);
    match boards.collect::<Result<Vec<Board>, _>>().as_deref() {
        Ok([board]) => {
            playable(board.side())?;
            let note = skipped.note().map(|note| Refusal::from(note).into_sentence());
            reply(&Reading { board: Queens::of(board), note })
        }
        Ok(_) => Err("this is more than one board; paste them one at a time".into()),
        Err(error) if error.kind() == ErrorKind::Origin && first.is_none() => reply(&()),
        Err(error) => Err(error.into()),
    }
}

/// In reading order.
pub fn squares(side: u32) -> impl Iterator<Item = Square> {
    (0..side * side).map(move |index| Square::new(index / side, index % side))
}

#[derive(Serialize)]
struct Named {
    from: Pair,
    to: Pair,
    name: String,
}

impl Named {
    fn new(step: Move, side: u32) -> Self {
        Self { from: pair(step.from()), to: pair(step.to()), name: step.name(side) }
    }
}

#[derive(Deserialize)]
pub struct Game {
    start: Queens,
    moves: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Position {
    board: Queens,
    labels: Labels,
    moves: Vec<Named>,
    /// For each queen, the squares that it can move to.
    reach: Vec<Vec<Pair>>,
    attacks: Vec<[Pair; 2]>,
    is_solved: bool,
}

#[derive(Serialize)]
struct Labels {
    files: Vec<String>,
    ranks: Vec<String>,
}

/// The position after a game's moves.
pub fn position(Game { start, moves: names }: Game) -> Reply {
    let (side, mut board, mut moves) = (playable(start.side)?, start.board()?, Vec::new());
    for (index, name) in names.iter().enumerate() {
        let step =
            Move::from_name(name, side).map_err(|why| format!("move {}: {why}", index + 1))?;
        let refused = |cause| PlanFault::Illegal { index, step, cause, side };
        board.play(step, Rules::Chess).map_err(refused)?;
        moves.push(Named::new(step, side));
    }
    let reach = |from: Square| {
        let is_legal = |&to: &Square| board.check(Move::new(from, to), Rules::Chess).is_ok();
        squares(side).filter(is_legal).map(pair).collect()
    };
    // A square's name is its file's letter and then its rank.
    let diagonal = || (0..side).map(|line| Square::new(line, line).name(side));
    reply(&Position {
        board: Queens::of(&board),
        labels: Labels {
            files: diagonal().map(|name| name[..1].into()).collect(),
            ranks: diagonal().map(|name| name[1..].into()).collect(),
        },
        moves,
        reach: board.queens().map(reach).collect(),
        attacks: board.attacking_pairs().map(|queens| queens.map(pair)).collect(),
        is_solved: board.is_solved(),
    })
}

#[derive(Deserialize)]
pub struct Proposal {
    board: Queens,
    /// The moves played so far.
    index: usize,
    from: Pair,
    to: Pair,
}

#[derive(Serialize)]
struct Ruling {
    /// Why the move is illegal, if it is.
    reason: Option<String>,
    blocker: Option<Pair>,
}

pub fn check(Proposal { board, index, from, to }: Proposal) -> Reply {
    let (step, side) = (Move::new(from.into(), to.into()), board.side);
    let refusal = |cause| Refusal::from(PlanFault::Illegal { index, step, cause, side });
    let fault = board.board()?.check(step, Rules::Chess).err();
    reply(&Ruling {
        reason: fault.map(|cause| refusal(cause).into_sentence()),
        blocker: match fault {
            Some(IllegalMove::Blocked(at) | IllegalMove::Occupied(at)) => Some(pair(at)),
            _ => None,
        },
    })
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Solved {
    lower_bound: u32,
    jump_moves: Option<u32>,
    plan: Vec<Named>,
}

fn answer(board: &Board) -> Result<Answer, Refusal> {
    Ok(Solver::new().time_limit(TIME_LIMIT).solve(board)?)
}

pub fn solve(queens: Queens) -> Reply {
    let answer = answer(&queens.board()?)?;
    reply(&Solved {
        lower_bound: answer.lower_bound(),
        jump_moves: answer.jump_moves(),
        plan: answer.plan().map(|step| Named::new(step, queens.side)).collect(),
    })
}

/// The data of the page that the command would write for this board.
pub fn explain(queens: Queens) -> Reply {
    let board = queens.board()?;
    let answer = answer(&board)?;
    let case = Case::new(1, &board, &answer).explained(Explanation::new(&board, &answer)?);
    Ok(front_end::data(Picture::plans(&[case])))
}
