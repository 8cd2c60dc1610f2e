//! Parsers for the values of flags.

use std::ops::RangeInclusive;
use std::time::Duration;

use queentile_board::read::{Numbers, read_side};
use queentile_board::{Rules, Square};

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum RulesFlag {
    /// A queen may not jump over another
    #[default]
    Chess,
    /// Queens may jump over each other, as the well-known solution assumes
    Jump,
}

impl From<RulesFlag> for Rules {
    fn from(flag: RulesFlag) -> Self {
        match flag {
            RulesFlag::Chess => Self::Chess,
            RulesFlag::Jump => Self::Jump,
        }
    }
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds >= 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("expected a number of seconds, such as 10, 0.5 or inf".into()),
    }
}

fn numbers<const N: usize>(text: &str, names: [&str; N]) -> Result<[u32; N], String> {
    let (mut input, mut values) = (Numbers::new(text.as_bytes()), [0; N]);
    for (value, name) in values.iter_mut().zip(names) {
        *value = input.read(name, 0..=1 << 31).map_err(|error| error.message().to_owned())? as u32;
    }
    input.finish().map(|()| values).map_err(|_| format!("expected only {N} numbers"))
}

pub fn side(text: &str) -> Result<u32, String> {
    read_side(text).map_err(|error| error.message().to_owned())
}

pub fn square(text: &str) -> Result<Square, String> {
    numbers(text, ["the row", "the column"]).map(|[row, col]| Square::new(row, col))
}

pub fn window(text: &str) -> Result<[u32; 4], String> {
    numbers(text, ["the row", "the column", "the number of rows", "the number of columns"])
}

pub fn range(text: &str) -> Result<RangeInclusive<u32>, String> {
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    let range = least.parse().ok().zip(most.parse().ok()).map(|(least, most)| least..=most);
    range.ok_or("expected a number such as 3, or a range such as 2..5".into())
}

pub fn shard(text: &str) -> Result<(u64, u64), String> {
    let parsed =
        text.split_once('/').and_then(|(index, of)| Some((index.parse().ok()?, of.parse().ok()?)));
    parsed
        .filter(|(index, of)| (1..=*of).contains(index))
        .ok_or("expected I/K with I from 1 to K, such as 3/16".into())
}
