//! Lines of words. One is skipped only if no part of it reads as a row or a board.
//!
//! `Board 1` and `Waiting...` have parts that could be tiny rows, so the test has two steps. What
//! is data wherever it stands makes the line an error at once. What is less, a [`Title`] keeps, and
//! it becomes an error if it would fit the figure below.

use itertools::Itertools;

use crate::chars::{is_punctuation, is_separator, is_space, trim, visible, words};
use crate::classify::data_of;
use crate::context::{Context, Subject};
use crate::forms::grid::Grid;
use crate::forms::row::Row;
use crate::forms::{entries, names};
use crate::place::Line;
use crate::remark::has_word;
use crate::{ErrorKind, ReadError, Role};

/// The least side with a solution, and so the least that is looked for among words.
pub(crate) const LEAST_SIDE: usize = 4;

/// What stands for a word in [`without_words`].
const WORD: char = '\u{1}';

/// A line of words that holds no data for certain.
pub(crate) struct Title {
    pub line: Line,
    /// The characters outside its words that could be squares.
    pub cells: usize,
    /// The numbers that stand in it.
    pub numbers: usize,
}

impl Title {
    pub fn new(line: &Line, context: &Context) -> Self {
        let rest = without_words(without_bold(&line.text), context);
        let cells = stretches(&rest, context).map(width).sum();
        Self { line: line.clone(), cells, numbers: numbers(&line.text).count() }
    }

    /// Whether it could be one more row of `region`, with words beside its squares or in place of
    /// some.
    pub fn could_be_a_row_of(&self, region: &Grid, context: &Context) -> bool {
        // A region keeps to its own way of writing a free square.
        let is_foreign = |&c: &char| {
            context.role(c) == Some(Role::Free) && region.is_explicit() && !region.writes(c)
        };
        let text = without_bold(&self.line.text);
        let foreign = text.chars().unique().filter(is_foreign).collect_vec();
        let is_square = |c: char| context.is_cell(c) && !foreign.contains(&c);
        let tally = Tally::of(text, region.next_label(), &is_square, context);

        let width = region.width();
        let is_joint = |c: char| is_separator(c) || c == '\t';
        let fields = text.matches(is_joint).count() + 1;
        let has_blank_squares = !region.is_explicit()
            && fields >= width.max(2)
            && (tally.squares > 0 || text.starts_with(is_joint));
        let is_a_square = |part: &str| part.parse().is_ok_and(|c| c != '-' && is_square(c));
        // The names in a header all differ, and those of squares do not.
        let are_squares = |parts: Vec<&str>| {
            parts.len() == width
                && (parts.iter().any(|part| is_a_square(part))
                    || !parts.iter().filter(|part| !part.is_empty()).all_unique())
        };
        let has_words_for_squares = words(&region.rows()[0].line.text).count() >= width
            && (are_squares(text.split(is_joint).map(trim).collect())
                || are_squares(words(text).collect()));
        // Where a row is a character for each square, `north...` is three squares or eight.
        let is_packed = |row: &Row| {
            let squares = trim(data_of(&row.line, context));
            squares.chars().count() == width && !squares.contains(is_joint)
        };
        let marks = tally.squares + tally.ellipses;
        let has_letters_for_squares =
            trim(text).chars().count() == width && marks >= words(text).count().clamp(1, 2);
        tally.squares >= width
            || has_blank_squares
            || has_words_for_squares
            || (marks == width || has_letters_for_squares)
                && self.adjoins(region)
                && region.rows().iter().any(is_packed)
    }

    /// Whether it is as near to `grid` as the rows are to each other.
    fn adjoins(&self, grid: &Grid) -> bool {
        let lines = || grid.rows().iter().map(|row| row.line.number);
        let pitch = lines().next_tuple().map_or(1, |(first, second)| second - first);
        lines().any(|line| line.abs_diff(self.line.number) <= pitch)
    }

    /// Whether its first character could be a square.
    pub fn starts_with_a_cell(&self, context: &Context) -> bool {
        visible(&without_words(&self.line.text, context)).next().is_some_and(|c| context.is_cell(c))
    }

    /// The error for a title that could also be `what`.
    pub fn doubt(&self, what: &str) -> ReadError {
        let message = format!("this line could be a title, or {what} with words beside it");
        self.line.start().error(ErrorKind::Ambiguous, message).with_help(REMEDY)
    }
}

/// The marks of a title that could be squares.
#[derive(Default)]
struct Tally {
    squares: usize,
    /// Dots that end a word, as in `Waiting...`. They are squares only if they complete a row.
    ellipses: usize,
}

impl Tally {
    fn of(
        text: &str,
        label: Option<usize>,
        is_square: &dyn Fn(char) -> bool,
        context: &Context,
    ) -> Self {
        // What touches a number, as in `#12` or `2024-01-05`, belongs to it, unless it is a label.
        let is_number = |piece: &str| {
            let number = piece.trim_matches(|c: char| !c.is_ascii_digit());
            piece.contains(|c: char| c.is_ascii_digit() && !context.is_cell(c))
                && label.is_none_or(|label| number != label.to_string())
        };
        let rest: String = without_words(text, context)
            .split_inclusive(is_punctuation)
            .map(|piece| if is_number(piece) { WORD.to_string() } else { piece.to_owned() })
            .collect();
        let mut tally = Self::default();
        let last = rest.matches(WORD).count();
        for (index, part) in rest.split(WORD).enumerate() {
            let marks = stretches(part, context).flat_map(visible);
            match marks.filter(|&c| is_square(c)).count() {
                // One mark between words is their punctuation.
                1 if 0 < index && index < last => {}
                3 if index > 0 && part.starts_with("...") => {
                    tally.ellipses += 3;
                }
                count => tally.squares += count,
            }
        }
        tally
    }
}

/// `text` without the stars that make it bold in Markdown.
fn without_bold(text: &str) -> &str {
    let inner = trim(text).strip_prefix("**").and_then(|text| text.strip_suffix("**"));
    inner.filter(|inner| inner.starts_with(char::is_alphanumeric)).unwrap_or(text)
}

const REMEDY: &str = "put `//` before a title, or between data and a remark that follows it";

/// The error for a line that has both words and data.
pub(crate) fn mixed(line: &Line, text: &str, context: &Context) -> ReadError {
    let word = words(text).find(|word| has_word(word, context)).unwrap_or(text);
    line.error(word, ErrorKind::Syntax, "this line mixes words with data").with_help(REMEDY)
}

/// Whether `text` is mostly words: a variety of letters, among which squares are the minority.
pub(crate) fn is_prose(text: &str, context: &Context) -> bool {
    let text = undecorated(text);
    let weight = |c: char| match c {
        // Each byte of a legacy encoding has become this one character.
        char::REPLACEMENT_CHARACTER => 3,
        _ if !c.is_alphabetic() || context.is_cell(c) && !matches!(c, 'x' | 'X') => 0,
        // One ideograph says as much as two letters.
        '\u{2e80}'.. => 2,
        _ => 1,
    };
    let variety: usize = visible(text).unique().map(weight).sum();
    let is_text = !text.contains(|c: char| c.is_ascii_control() && !is_space(c));
    let cells = visible(text).filter(|&c| context.is_cell(c)).count();
    is_text && variety >= 3 && cells * 2 < visible(text).count()
}

/// `Board 1` from `--- Board 1 ---`.
fn undecorated(text: &str) -> &str {
    let text = trim(text);
    let inner = text.trim_matches(['-', '*', '_', '=']);
    let is_framed = inner.starts_with(' ') && inner.ends_with(' ');
    if is_framed { inner } else { text }
}

/// Whether some part of `text` reads as a row or a board, whatever stands around the line.
pub(crate) fn holds_data(text: &str, context: &Context) -> bool {
    // An address may spell its slashes so.
    let rest = without_words(&text.replace("%2F", "/").replace("%2f", "/"), context);
    let holds_a_board =
        || holds_joined_rows(&rest, context) || names::are_among(text) || holds_a_list(text);
    holds_a_row(&rest, context) || context.subject != Subject::Region && holds_a_board()
}

/// Whether the numbers of `text` could be a list of queens.
pub(crate) fn holds_a_list(text: &str) -> bool {
    fills_a_list(numbers(text))
}

/// Whether, for some side of 4 or more, that many of `numbers` fit the side.
pub(crate) fn fills_a_list(numbers: impl Iterator<Item = i64>) -> bool {
    let sorted = numbers.sorted_unstable();
    (1..).zip(sorted).skip(LEAST_SIDE - 1).any(|(count, largest)| largest <= count)
}

/// The numbers in `text`, but for those of a date or a time.
pub(crate) fn numbers(text: &str) -> impl Iterator<Item = i64> {
    words(text).flat_map(|word| {
        let is_number = entries::whole(word).is_some();
        word.split(move |c: char| !is_number && c.is_alphabetic()).filter_map(entries::whole)
    })
}

fn holds_a_row(rest: &str, context: &Context) -> bool {
    let is_queen = |c: char| context.role(c) == Some(Role::Queen);
    let least = if context.subject == Subject::Region { 3 } else { LEAST_SIDE };
    // Dots that end a word are an ellipsis, and dashes, underscores and digits are common in prose.
    let ends_a_word = |c: char| c == WORD || c.is_ascii_digit() && !context.is_cell(c);
    let rest = rest.split(ends_a_word).enumerate().map(|(index, part)| match index {
        0 => part,
        _ => part.trim_start_matches('.'),
    });
    let is_plain_cell = |c: &char| !c.is_ascii_digit() && !matches!(c, '-' | '_');
    let is_row = |stretch: &str| {
        let has_queen = stretch.contains(|c: char| is_queen(c) && !c.is_ascii_digit());
        let fields = stretch.matches(|c| is_separator(c) || c == '\t').count() + 1;
        visible(stretch).filter(is_plain_cell).count() >= least
            || has_queen && width(stretch).max(fields) >= least
    };
    let all: Vec<&str> = rest.flat_map(|part| stretches(part, context)).collect();
    let queens: usize = all.iter().map(|stretch| stretch.matches(is_queen).count()).sum();
    let cells: usize = all.iter().copied().map(width).sum();
    all.into_iter().any(is_row) || queens >= LEAST_SIDE && cells >= LEAST_SIDE * LEAST_SIDE
}

/// Whether slashes join rows or the ranks of FEN.
fn holds_joined_rows(rest: &str, context: &Context) -> bool {
    let is_part = |c: char| context.is_cell(c) || c.is_ascii_digit();
    let marks = visible(rest).filter(|&c| c != WORD);
    let joints =
        marks.tuple_windows().filter(|&(a, joint, b)| joint == '/' && is_part(a) && is_part(b));
    let queens = rest.matches(|c: char| c != '1' && context.role(c) == Some(Role::Queen)).count();
    matches!((joints.count(), queens), (1.., 2..) | (3.., 1..))
}

/// `text` with [`WORD`] in place of each run of letters that are not all squares. A word leaves
/// behind the queens at an end by which it touches a row, as in `topQ3/4`.
fn without_words(text: &str, context: &Context) -> String {
    let is_cell = |c: char| context.is_cell(c);
    let is_of_a_row = |c: char| is_cell(c) || c.is_ascii_digit() || c == '/';
    let (mut result, mut rest) = (String::new(), text);
    while let Some(start) = rest.find(char::is_alphabetic) {
        let (before, from_word) = rest.split_at(start);
        let end = from_word.find(|c: char| !c.is_alphabetic()).unwrap_or(from_word.len());
        let (word, after) = from_word.split_at(end);
        result += before;
        if word.chars().all(is_cell) {
            result += word;
        } else {
            if before.ends_with(is_of_a_row) {
                result.extend(word.chars().take_while(|&c| is_cell(c)));
            }
            result.push(WORD);
            if after.starts_with(is_of_a_row) {
                result += &word[word.trim_end_matches(is_cell).len()..];
            }
        }
        rest = after;
    }
    (result + rest).replace('…', "...")
}

/// The longest pieces of `text` that hold only squares and punctuation. The digits of a number
/// such as 2010 are not squares.
fn stretches<'a>(text: &'a str, context: &Context) -> impl Iterator<Item = &'a str> {
    let is_digit = |c: char| c.is_ascii_digit();
    let (mut pieces, mut start, mut at) = (Vec::new(), 0, 0);
    while let Some(c) = text[at..].chars().next() {
        let digits = text[at..].len() - text[at..].trim_start_matches(is_digit).len();
        let end = at + digits.max(c.len_utf8());
        if !text[at..end].chars().all(|c| context.is_cell(c) || is_punctuation(c)) {
            pieces.push(&text[start..at]);
            start = end;
        }
        at = end;
    }
    pieces.into_iter().chain([&text[start..]])
}

fn width(stretch: &str) -> usize {
    visible(stretch).count()
}
