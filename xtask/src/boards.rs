//! Seeded boards for checks and benchmarks.

use std::collections::BTreeSet;

use queentile_board::Board;

/// Boards whose queens are all in the top left `within`×`within` corner.
pub fn random(side: u32, within: u32) -> impl Iterator<Item = Board> {
    let mut rng = fastrand::Rng::with_seed(u64::from(side * 100 + within));
    std::iter::from_fn(move || {
        let mut queens = BTreeSet::new();
        while queens.len() < side as usize {
            queens.insert((rng.u32(..within), rng.u32(..within)));
        }
        Board::new(side, queens).ok()
    })
}

/// A file in LightOJ 1061's form.
pub fn judge_file(boards: &[Board]) -> String {
    boards.iter().fold(format!("{}\n", boards.len()), |text, board| text + &format!("\n{board}\n"))
}
