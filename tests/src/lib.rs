//! Support shared by the tests of every crate. It depends on none of them.

use fearless_simd::Level;
use proptest::test_runner::{Config, RngSeed};

/// Settings for a property test that runs the same `cases` every time.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1061), failure_persistence: None, ..Config::default() }
}

/// Every vector level that this processor can run.
pub fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let lower = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx512().and(best.as_avx2()).map(Level::Avx2),
    ];
    #[cfg(not(target_arch = "x86_64"))]
    let lower: [Option<Level>; 0] = [];
    lower.into_iter().flatten().chain([Level::fallback(), best]).collect()
}

/// `side` distinct random squares, as (row, column), in the top left `within`×`within` corner.
pub fn scatter(side: u32, within: u32, seed: u64) -> Vec<(u32, u32)> {
    let mut squares: Vec<_> = (0..within * within).map(|i| (i / within, i % within)).collect();
    fastrand::Rng::with_seed(seed).shuffle(&mut squares);
    squares.truncate(side as usize);
    squares
}

/// The fields of each line of a table of known values, without its comments.
pub fn records(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().filter(|line| !line.starts_with('#')).map(|line| line.split(' ').collect())
}
