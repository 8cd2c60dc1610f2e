//! Takes all the census's memory at the start, or says that there is not enough.

use std::fs::read_to_string;
use std::sync::atomic::AtomicU64;

use anyhow::{Result, ensure};

/// Two empty maps of `bits` bits.
pub fn bit_maps(bits: u64) -> Result<[Vec<AtomicU64>; 2]> {
    let words = usize::try_from(bits.div_ceil(64))?;
    let (needed, mut maps) = (bits / 4, [Vec::new(), Vec::new()]);
    let fits = available().is_none_or(|free| needed <= free)
        && maps.iter_mut().all(|map| map.try_reserve_exact(words).is_ok());
    ensure!(
        fits,
        "this census needs {} MB of memory, and this machine cannot give that much",
        needed.div_ceil(1_000_000)
    );
    maps.iter_mut().for_each(|map| map.resize_with(words, AtomicU64::default));
    Ok(maps)
}

/// The free bytes, if the system can tell us. We must ask, because Linux also promises memory that
/// it does not have.
fn available() -> Option<u64> {
    let info = read_to_string("/proc/meminfo").ok()?;
    let kilobytes: u64 =
        info.split_once("MemAvailable:")?.1.split_whitespace().next()?.parse().ok()?;
    let container = read_to_string("/sys/fs/cgroup/memory.max")
        .ok()
        .and_then(|limit| limit.trim().parse().ok());
    Some((1024 * kilobytes).min(container.unwrap_or(u64::MAX)))
}
