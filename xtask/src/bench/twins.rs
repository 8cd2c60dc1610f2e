//! Times library calls against their plain twins, on one thread.

use std::hint::black_box;
use std::io::{BufWriter, Write, sink};

use anyhow::{Result, ensure};
use itertools::Itertools;
use queentile_board::read::{Boards, Conventions};
use queentile_board::{Board, Puzzle, Rectangle};
use queentile_matching::{assign, least_costs};
use queentile_queens::{Counter, count_plain};
use queentile_rearrange::{Method, Solver, classic};
use queentile_tromino::{Cover, Layout, classic_plain};

use super::race::{Job, race, row};
use crate::boards;

fn job<'a, T>(mut work: impl FnMut() -> T + 'a) -> Option<Job<'a>> {
    Some(Box::new(move || {
        black_box(work());
        Ok(())
    }))
}

fn each(seconds: Option<f64>, count: usize) -> Option<f64> {
    seconds.map(|seconds| seconds / count as f64)
}

pub fn run() -> Result<()> {
    let boards = boards::random(8, 8).take(20_000).collect_vec();
    reading(&boards)?;
    moves(&boards)?;
    assignments()?;
    counting()?;
    covering()
}

fn reading(boards: &[Board]) -> Result<()> {
    let text = boards::judge_file(boards);
    // Naming the usual symbol changes no meaning, but it turns the fast path off.
    let (usual, named) = (Conventions::new(), Conventions::new().symbols("queen=q".parse()?));
    let read = |conventions: &Conventions| {
        let mut reader = Boards::new(text.as_bytes()).conventions(conventions);
        let mut read = Vec::with_capacity(boards.len());
        while read.len() < boards.len() && reader.read_batch(&mut read, usize::MAX).is_ok() {}
        read
    };
    ensure!(read(&usual) == boards && read(&named) == boards, "the readers disagree");
    let [fast, plain] =
        race(5, [job(|| read(&usual)), job(|| read(&named))])?.map(|time| each(time, boards.len()));
    row("Read a board in the judge's form", fast, "The general reader", plain);
    Ok(())
}

fn moves(boards: &[Board]) -> Result<()> {
    let solve = |method: Method| job(move || Solver::new().method(method).solve_all(boards));
    let plain = job(|| boards[..100].iter().map(classic::nearest_target).collect_vec());
    let count = job(|| Solver::new().count_all(boards));
    let [auto, dp, count, plain] =
        race(15, [solve(Method::Auto), solve(Method::Dp), count, plain])?;
    let [auto, dp, count] = [auto, dp, count].map(|time| each(time, boards.len()));
    for (name, time) in [("`solve_all`, an 8×8 board", auto), ("The same by `Method::Dp`", dp)] {
        row(name, time, "`classic::nearest_target`", each(plain, 100));
    }
    row("`count_all`, an 8×8 board", count, "`solve_all`", auto);
    for side in [9, 11, 13] {
        let boards = boards::random(side, side).take(2000).collect_vec();
        let jobs =
            [job(|| Solver::new().count_all(&boards)), job(|| Solver::new().solve_all(&boards))];
        let [count, solve] = race(5, jobs)?.map(|time| each(time, boards.len()));
        row(&format!("The same, side {side}"), count, "`solve_all`", solve);
    }
    Ok(())
}

fn assignments() -> Result<()> {
    const COUNT: usize = 20_000;
    let mut rng = fastrand::Rng::with_seed(1);
    let costs = (0..64 * COUNT).map(|_| rng.u8(..=2)).collect_vec();
    let wide = costs.iter().map(|&cost| u32::from(cost)).collect_vec();
    let floats = costs
        .chunks(64)
        .map(|m| lapjv::Matrix::from_shape_fn((8, 8), |(r, c)| f64::from(m[8 * r + c])))
        .collect_vec();
    let by_lapjv = || {
        floats
            .iter()
            .map(|m| lapjv::lapjv(m).map_or(u32::MAX, |(rows, _)| lapjv::cost(m, &rows) as u32))
            .collect_vec()
    };
    ensure!(least_costs(8, &costs)? == by_lapjv(), "lapjv disagrees");
    let plain = job(|| wide.chunks(64).map(|matrix| assign(8, matrix)).collect_vec());
    let [lanes, plain, lapjv] = race(7, [job(|| least_costs(8, &costs)), plain, job(by_lapjv)])?
        .map(|time| each(time, COUNT));
    row("An 8×8 assignment, costs 0 to 2, in a batch", lanes, "The plain DP", plain);
    row("The same", lanes, "The lapjv crate", lapjv);
    Ok(())
}

fn counting() -> Result<()> {
    let puzzle = Puzzle::empty(14)?;
    let [fast, plain] =
        race(3, [job(|| Counter::new().count(&puzzle)), job(|| count_plain(&puzzle))])?;
    row("Count side 14", fast, "`count_plain`", plain);
    Ok(())
}

fn covering() -> Result<()> {
    let board = Rectangle::new(2048, 2048)?.with_hole((700, 1900))?;
    let cover = Cover::of_rectangle(board)?;
    let plain = job(|| {
        let mut out = BufWriter::new(sink());
        classic_plain(board).into_iter().flatten().try_for_each(|number| write!(out, "{number:3} "))
    });
    let [fast, plain] = race(3, [job(|| cover.whole().write(Layout::Classic, sink())), plain])?;
    row("Write side 2048", fast, "`classic_plain` and `write!`", plain);
    Ok(())
}
