//! Boards in spellings that no form reads, and that could therefore pass for titles.
//!
//! However it is spelt, a board has a number for each queen, a name for each queen, or a symbol for
//! each square. So these are counted with no regard to what joins them or what words stand among
//! them, and over all the titles that follow each other.

use itertools::Itertools;

use crate::chars::{is_punctuation, words};
use crate::context::MAX_GRID_SIDE;
use crate::error::Result;
use crate::forms::{fen, names};
use crate::title::{LEAST_SIDE, Title, fills_a_list};

const CARDINALS: &[&str] = &[
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve",
];
const ORDINALS: &[&str] =
    &["zeroth", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

/// A line with more words than this is prose, unless it is one of several that are alike.
const MOST_WORDS_A_NUMBER: usize = 4;

/// What the titles since the last line of data have held.
#[derive(Default)]
pub(crate) struct Titles {
    block: Block,
    /// The long numbers of the last title that had any. The next of a series is no board.
    serials: Vec<i64>,
}

#[derive(Default)]
struct Block {
    cells: Streak,
    values: Streak,
    /// The values of that streak that could be on a board.
    list: Vec<i64>,
    names: Vec<names::Name>,
    rows: usize,
}

/// How many lines in a row have had the same amount of something.
#[derive(Default)]
struct Streak {
    amount: usize,
    lines: usize,
}

impl Streak {
    fn push(&mut self, amount: usize) {
        *self = Self { amount, lines: if amount == self.amount { self.lines + 1 } else { 1 } };
    }
}

impl Titles {
    /// Takes note of a line of data.
    pub fn interrupt(&mut self) {
        self.block = Block::default();
    }

    pub fn push(&mut self, title: &Title) -> Result<()> {
        let numbers = long_numbers(&title.line.text);
        let value = |digits: &str| digits.parse().unwrap_or(i64::MAX);
        let is_next = |digits: &str| self.serials.contains(&(value(digits) - 1));
        if numbers.iter().any(|digits| is_packed_list(digits) && !is_next(digits)) {
            return Err(title.doubt("the columns of a board"));
        }
        if !numbers.is_empty() {
            self.serials = numbers.into_iter().map(value).collect();
        }
        self.block.push(title).map_or(Ok(()), |what| Err(title.doubt(what)))
    }
}

impl Block {
    /// What `title` could be, if it completes a board.
    fn push(&mut self, title: &Title) -> Option<&'static str> {
        let (text, values) = (&title.line.text, values(&title.line.text));
        let is_terse = tokens(text).count() <= values.len() * MOST_WORDS_A_NUMBER;
        let is_a_list = is_terse && fills_a_list(values.iter().copied());
        self.cells.push(title.cells);
        self.values.push(values.len());
        if self.values.lines == 1 {
            self.list.clear();
        }
        self.list.extend(values.into_iter().filter(|&value| value <= MAX_GRID_SIDE.into()));
        for name in tokens(text).filter_map(names::parse) {
            if self.names.len() < LEAST_SIDE && !self.names.contains(&name) {
                self.names.push(name);
            }
        }
        self.rows += packed_rows(text);

        let ends_a_list =
            self.values.lines >= LEAST_SIDE && fills_a_list(self.list.iter().copied());
        if self.cells.amount > 2 && self.cells.lines == self.cells.amount {
            Some("the last row of a board")
        } else if self.rows > 1 || repeats_a_word(text) {
            Some("a row in other symbols")
        } else if self.values.amount == 2 && self.values.lines == LEAST_SIDE {
            Some("a queen's row and column")
        } else if self.names.len() >= LEAST_SIDE {
            Some("a queen's square")
        } else if is_a_list || ends_a_list || has_files(text) {
            Some("the columns of a board")
        } else {
            None
        }
    }
}

/// The runs of letters and digits in `text`.
fn tokens(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c: char| !c.is_alphanumeric()).filter(|token| !token.is_empty())
}

/// The number that `word` is in English.
pub(crate) fn spelt_number(word: &str) -> Option<i64> {
    let among = |list: &[&str]| list.iter().position(|name| name.eq_ignore_ascii_case(word));
    among(CARDINALS).or_else(|| among(ORDINALS)).map(|value| value as i64)
}

/// `text` without the `1.` or `(1)` that numbers a heading.
pub(crate) fn without_numbering(text: &str) -> &str {
    let rest = text.trim_start_matches([' ', '(']).trim_start_matches(|c: char| c.is_ascii_digit());
    rest.strip_prefix(['.', ')']).filter(|rest| rest.starts_with(is_punctuation)).unwrap_or(text)
}

/// The numbers of `text`, in digits or in words, whichever it has more of. A few groups such as
/// `12:30` or `1.2.3` are dates, times or sections.
fn values(text: &str) -> Vec<i64> {
    let (text, is_digit) = (without_numbering(text), |c: char| c.is_ascii_digit());
    let group = |piece: &str| -> Vec<i64> {
        piece.split(|c| !is_digit(c)).filter_map(|digits| digits.parse().ok()).collect()
    };
    let groups = words(text)
        .filter(|word| !fen::is_result(word))
        .flat_map(|word| word.split(|c: char| c.is_alphabetic() || c == '='))
        .map(group);
    let (short, others): (Vec<_>, Vec<_>) =
        groups.partition(|group| (2..LEAST_SIDE).contains(&group.len()));
    let pairs = if short.len() >= LEAST_SIDE { short } else { Vec::new() };
    let digits = others.into_iter().chain(pairs).flatten().collect_vec();
    let spelt = tokens(text).filter_map(spelt_number).collect_vec();
    if spelt.len() > digits.len() { spelt } else { digits }
}

/// The numbers that have a digit for each row of a board, but for a date's year and the total in
/// `3 of 1320`.
fn long_numbers(text: &str) -> Vec<&str> {
    let is_number = |token: &&str| token.bytes().all(|byte| byte.is_ascii_digit());
    let before = std::iter::once("").chain(words(text));
    let numbers = before.zip(words(text)).filter(|&(before, _)| before != "of");
    let alone = numbers.filter_map(|(_, word)| tokens(word).filter(is_number).exactly_one().ok());
    alone.filter(|digits| digits.len() >= LEAST_SIDE).collect()
}

/// Whether `word` is columns with nothing between them, as `2413` and `bdac` are. Many a number
/// fits some small board by chance, so it must have every column once, or be eight of 1 to 8.
pub(crate) fn is_packed_list(word: &str) -> bool {
    let has = |column: u8| word.bytes().any(|byte| byte.eq_ignore_ascii_case(&column));
    let has_each_from = |first: u8| (first..).take(word.len()).all(has);
    (LEAST_SIDE..=26).contains(&word.len()) && b"01a".iter().any(|&first| has_each_from(first))
        || word.len() == 8 && word.bytes().all(|byte| matches!(byte, b'1'..=b'8'))
}

/// Whether `text` has columns as letters, packed or apart. In the alphabet's order they are labels.
fn has_files(text: &str) -> bool {
    let letters = tokens(text).filter(|token| token.starts_with(char::is_alphabetic));
    let runs = letters.chunk_by(|token| token.len() == 1);
    let mut words = runs.into_iter().flat_map(|(are_apart, mut run)| match are_apart {
        true => vec![run.join("")],
        false => run.map(String::from).collect(),
    });
    words.any(|word| is_packed_list(&word) && !word.bytes().is_sorted())
}

/// Whether three of four neighbours are the same. Every board has a row with one queen at most, and
/// so with such squares, but prose does not repeat itself so.
fn is_like_a_row<T: PartialEq + Clone>(symbols: impl Iterator<Item = T>) -> bool {
    symbols.tuple_windows().any(|(a, b, c, d)| {
        let window = [a, b, c, d];
        window[..2].iter().any(|symbol| window.iter().filter(|&other| other == symbol).count() > 2)
    })
}

/// Whether `text` has a row with a word for each square, as `empty queen empty empty` has.
fn repeats_a_word(text: &str) -> bool {
    is_like_a_row(tokens(text).filter(|token| token.starts_with(char::is_alphabetic)))
}

/// The words of `text` that could be rows of two letters, as `OXOO` could. One may be `IEEE`.
fn packed_rows(text: &str) -> usize {
    let is_row = |token: &&str| {
        token.chars().all(char::is_alphabetic)
            && is_like_a_row(token.chars())
            && token.chars().unique().count() <= 2
    };
    tokens(text).filter(is_row).count()
}
