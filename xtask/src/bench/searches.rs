//! The open-ended searches, once each on one thread, beside a general solver.

use std::path::Path;

use anyhow::{Result, ensure};
use itertools::Itertools;
use queentile_board::Board;

use super::race::{Process, row, timed};
use crate::boards;
use crate::project::{Project, records};

pub fn blocked(project: &Project, folder: &Path, peer: Option<&str>) -> Result<()> {
    let (mut ours, mut theirs) = (Vec::new(), 0.0);
    for fields in records(&std::fs::read_to_string(folder.join("expected.txt"))?) {
        let (grid, verdict) = (folder.join(fields[0]), fields[fields.len() - 1]);
        let (output, seconds) =
            timed(|| Process::ours(project, "queens solve --threads 1", Some(&grid)).output());
        ensure!(
            output?.status.code() == Some((verdict == "no").into()),
            "our verdict on {} is wrong",
            fields[0]
        );
        ours.push(seconds);
        if let Some(peer) = peer {
            let (said, seconds) = timed(|| Process::peer(peer, Some(&grid)).text());
            ensure!(
                [verdict, "unknown"].contains(&said?.trim()),
                "the peer's verdict on {} is wrong",
                fields[0]
            );
            theirs += seconds;
        }
    }
    let name = format!("`queens solve`, {} blocked grids in all", ours.len());
    row(&name, Some(ours.iter().sum()), "`--blocked-peer`", peer.map(|_| theirs));
    row("The slowest of them", ours.into_iter().reduce(f64::max), "", None);
    Ok(())
}

/// Our seconds under jump and chess rules and the peer's, and what each said of the jump answer.
struct Trial {
    seconds: [f64; 2],
    said: String,
    peer: Option<(f64, String)>,
}

fn trial(project: &Project, board: &Board, peer: Option<&str>) -> Result<Trial> {
    let input = project.file("board.txt", board.to_string())?;
    let [jump, chess] = ["jump", "chess"].map(|rules| {
        timed(|| {
            Process::ours(
                project,
                &format!("moves --threads 1 --time-limit 30 --rules {rules}"),
                Some(&input),
            )
            .text()
        })
    });
    let said = jump.0?.trim().trim_start_matches("Case 1: ").to_owned();
    ensure!(board.side() > 32 || !chess.0?.contains(".."), "{board:?} was not proven");
    let ask = |peer: &str| {
        let (output, seconds) = timed(|| Process::peer(peer, Some(&input)).output());
        let output = output?;
        let answer =
            String::from_utf8(if output.status.success() { output.stdout } else { output.stderr })?;
        ensure!(
            !output.status.success() || said.contains("..") || answer.trim() == said,
            "the peer differs on {board:?}"
        );
        Ok((seconds, answer.trim().to_owned()))
    };
    Ok(Trial { seconds: [jump.1, chess.1], peer: peer.map(ask).transpose()?, said })
}

pub fn large(project: &Project, peer: Option<&str>) -> Result<()> {
    let known = project.shell.read_file("tests/data/moves-large.txt")?;
    let mut boards: Vec<Board> = records(&known).map(|fields| fields[0].parse()).try_collect()?;
    boards.retain(|board| board.side() <= 32);
    for side in [12, 16, 20, 24, 28, 32] {
        boards.extend(
            boards::random(side, side).take(2).chain(boards::random(side, side / 2).take(1)),
        );
        boards.extend(boards::random(side, side.isqrt() + 2).take(1));
    }
    let trials: Vec<Trial> =
        boards.iter().map(|board| trial(project, board, peer)).try_collect()?;
    let mean = |times: Vec<f64>| {
        (!times.is_empty())
            .then(|| (times.iter().map(|t| t.ln()).sum::<f64>() / times.len() as f64).exp())
    };
    let ours = mean(trials.iter().map(|trial| trial.seconds[0]).collect());
    let theirs = mean(trials.iter().filter_map(|trial| Some(trial.peer.as_ref()?.0)).collect());
    row(
        &format!("`moves`, {} boards of sides 8 to 32, geometric mean", boards.len()),
        ours,
        "`--large-peer`",
        theirs,
    );
    row(
        "The slowest of them, under either rule",
        trials.iter().flat_map(|trial| trial.seconds).reduce(f64::max),
        "",
        None,
    );
    for board in [48, 64].into_iter().flat_map(|side| boards::random(side, side).take(3)) {
        let Trial { seconds, said, peer } = trial(project, &board, peer)?;
        let (theirs, answer) = peer.unzip();
        let against = format!("`--large-peer`: {}", answer.unwrap_or_default());
        row(
            &format!("A random board of side {}: {said}", board.side()),
            Some(seconds[0]),
            &against,
            theirs,
        );
    }
    Ok(())
}
