//! The reader of a cover: a grid with a number or a letter on each square of a tile.

use std::fmt;
use std::io::Read;

use itertools::Itertools;

use super::margins::{characters, is_bare, is_packed, remove_margins};
use crate::error::{ErrorKind, ReadError};
use crate::forms::dimensions;
use crate::shape::{
    Kind, Line, Row, Table, Tree, is_dashes, is_header_of_r, starts_a_tree, statement,
    without_code, without_label_of_r,
};
use crate::text::{
    Alphabet, Conventions, Cursor, Fault, Result, Source, Spot, Topic, among_rows, fault, is_title,
    whole_float, words,
};
use crate::wording::quoted;

/// More than the largest cover that is checked.
const MOST_BYTES: usize = 1 << 24;

/// What a handed-in cover has on one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Label {
    /// No tile.
    Bare,
    /// The tile with this number, which is at least 1.
    Number(u64),
    /// A tile that has this letter, as others that do not touch it may.
    Letter(char),
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bare => f.write_str("*"),
            Self::Number(number) => number.fmt(f),
            Self::Letter(letter) => letter.fmt(f),
        }
    }
}

/// Reads the rows of a cover, which may be of any lengths. Its tiles have all numbers or all
/// letters. A square with no tile is `0`, `-1`, one of `* # . _ -`, an empty cell, or an `X` that
/// is not part of a tile.
///
/// ```
/// use queentile_notation::{Label, read_labels};
///
/// let rows = read_labels("7 0\n7 7".as_bytes())?;
/// assert_eq!(rows[0], [Label::Number(7), Label::Bare]);
/// assert_eq!(read_labels("A*\nAA".as_bytes())?[1], [Label::Letter('A'); 2]);
/// # Ok::<(), queentile_notation::ReadError>(())
/// ```
///
/// # Errors
/// If there is no row, or a square holds anything else.
pub fn read_labels(input: impl Read) -> Result<Vec<Vec<Label>>, ReadError> {
    read_labels_with(input, &Conventions::new())
}

/// As [`read_labels`], and reports the titles that it skips as `conventions` ask.
///
/// # Errors
/// As [`read_labels`].
pub fn read_labels_with(
    mut input: impl Read,
    conventions: &Conventions,
) -> Result<Vec<Vec<Label>>, ReadError> {
    Source::new(&mut input as &mut dyn Read, Topic::Cover, conventions).read(cover)
}

fn cover(cursor: &mut Cursor<'_>) -> Result<Vec<Vec<Label>>> {
    let (start, alphabet) = (cursor.rest, cursor.alphabet());
    let (lines, tree) = lines(cursor)?;
    let is_title = title_rule(&lines, tree.is_some(), alphabet);
    let is_packed = tree.is_none() && lines.iter().all(|it| is_title(it) || words(it).count() < 2);
    let (mut table, mut title) = (Table::new(), None);
    for &text in lines.iter().filter(|text| is_packed || !is_dashes(text)) {
        let has_rows =
            table.rows().enumerate().any(|(at, it)| at > 0 || dimensions(it.text).is_none());
        // Only a size may stand above a nested list, and nothing below it.
        let is_its_size = |list: &str| list.as_ptr() > text.as_ptr() && dimensions(text).is_some();
        if is_title(text) {
            title = title.or(has_rows.then_some(text));
            // The `YES` that a judge asks for says only that a cover follows.
            if text.trim() != "YES" {
                cursor.skip(Spot::of(text));
            }
        } else if let Some(title) = title {
            return Err(among_rows(title));
        } else if tree
            .as_ref()
            .is_some_and(|it| table.height() > 0 || !is_its_size(it.root().raw()))
        {
            return Err(outside(text));
        } else {
            // Tabs that only indent a row are not empty cells.
            table.push(if text.trim().contains(' ') { text.trim() } else { text });
        }
    }
    let Some(tree) = &tree else { return labels(table, start) };
    let mut grids = tree.root().under("grid").filter(|grid| grid.kind() == Kind::List);
    let list = grids.next().unwrap_or(tree.top());
    grids.next().map_or(Ok(()), |second| Err(second_cover(second.raw())))?;
    let has_lists = list.items().any(|item| item.kind() == Kind::List);
    if let Some(stray) = list.items().find(|item| has_lists && item.kind() != Kind::List) {
        return Err(outside(stray.raw()));
    }
    list.table()?.rows().for_each(|row| table.push_cells(row.text, row.cells.iter().copied()));
    labels(table, start).map_err(|fault| tree.located(fault))
}

/// Says which of `lines` are titles. One word alone could be a row of letters. It is a title only
/// if the tiles have numbers, or if it comes first and is not as long as any row.
fn title_rule(lines: &[&str], has_list: bool, alphabet: &Alphabet) -> impl Fn(&str) -> bool {
    let is_numbered = |it: &str| it.contains(|c| matches!(c, '1'..='9')) && !alphabet.has_word(it);
    let lone_words =
        lines.iter().filter(|text| words(text).count() == 1 && alphabet.has_word(text));
    let has_numbers = lines.iter().filter(|text| is_numbered(text)).count() > lone_words.count()
        || lines.last().is_some_and(|text| is_numbered(text));
    let mut lengths = lines.iter().map(|text| text.trim().chars().count());
    let is_first_odd = lines.len() > 2 && lengths.next().is_some_and(|it| !lengths.contains(&it));
    move |text| {
        let is_several = words(text).nth(1).is_some();
        let is_no_row = has_list || has_numbers || is_several || is_first_odd && text == lines[0];
        text.trim().ends_with(':') && text.contains(char::is_alphabetic)
            || text.trim() == "YES"
            || is_no_row && is_title(text, alphabet)
    }
}

fn outside(at: &str) -> Fault {
    fault(at, ErrorKind::Syntax, "this stands outside the brackets of the cover's rows")
}

/// The lines of text other than borders, and the nested list if there is one.
fn lines<'a>(cursor: &mut Cursor<'a>) -> Result<(Vec<&'a str>, Option<Tree<'a>>)> {
    let (mut lines, mut tree, mut bytes) = (Vec::new(), None, 0);
    let alphabet = cursor.alphabet();
    loop {
        let (text, classes) = match Line::read(cursor)? {
            Line::End => return Ok((lines, tree)),
            Line::Text(text, classes) => (without_label_of_r(text), classes),
            _ => continue,
        };
        bytes += text.len() + 1;
        match without_code(text, alphabet) {
            _ if bytes > MOST_BYTES => {
                return Err(fault(text, ErrorKind::Limit, "this is far longer than any cover"));
            }
            _ if is_header_of_r(text) => {}
            Some(list) if starts_a_tree(list, classes, alphabet) => {
                cursor.move_to(list);
                if tree.replace(statement(cursor)?).is_some() {
                    return Err(second_cover(list));
                }
            }
            Some(list) if words(list).next().is_some() && !alphabet.has_word(list) => {
                lines.push(list)
            }
            _ if text.contains([']', '}']) && words(text).next().is_none() => {}
            _ => lines.push(text),
        }
    }
}

fn second_cover(at: &str) -> Fault {
    fault(at, ErrorKind::Extra, "a second cover starts here, but one is checked at a time")
}

fn labels<'a>(mut table: Table<'a>, start: &str) -> Result<Vec<Vec<Label>>> {
    remove_margins(&mut table)?;
    if table.height() == 0 {
        return Err(fault(start, ErrorKind::Missing, "the input holds no cover"));
    }
    let is_packed = is_packed(table.rows());
    let squares = |row: Row<'_, 'a>| {
        if is_packed { characters(row.cells[0]).collect_vec() } else { row.cells.to_vec() }
    };
    let rows = table.rows().map(squares).collect_vec();
    let find = |value| rows.iter().flatten().find(|cell| whole_float(cell) == Some(value));
    if let (Some(zero), Some(_)) = (find(0), find(-1)) {
        let message = "this 0 could be a tile's number, or a square with no tile as -1 is";
        return Err(fault(zero, ErrorKind::Ambiguous, message).help("number the tiles from 1"));
    }
    let is_numbered =
        rows.iter().flatten().any(|cell| cell.starts_with(|c| matches!(c, '1'..='9')));
    let at = |row: usize, col: usize| rows.get(row)?.get(col);
    let label = |row: usize, col: usize, cell: &str| {
        let (above, left) = (at(row.wrapping_sub(1), col), at(row, col.wrapping_sub(1)));
        let is_alone = || ![above, left, at(row + 1, col), at(row, col + 1)].contains(&Some(&cell));
        // A number too large to hold would be the same as every other such number.
        match (cell, whole_float(cell), cell.parse::<char>()) {
            _ if is_bare(cell) => Ok(Label::Bare),
            ("X" | "x", ..) if is_numbered || is_alone() => Ok(Label::Bare),
            (_, Some(number @ 1..), _) if number < i64::MAX => {
                Ok(Label::Number(number.unsigned_abs()))
            }
            (.., Ok(letter)) if letter.is_ascii_alphabetic() && !is_numbered => {
                Ok(Label::Letter(letter))
            }
            _ => {
                let what = if is_numbered { "a tile's number" } else { "a tile's letter" };
                Err(fault(cell, ErrorKind::Symbol, format!("{} is not {what}", quoted(cell)))
                    .help("write `0` or `*` where there is no tile"))
            }
        }
    };
    let row = |(row, cells): (usize, &Vec<&str>)| {
        cells.iter().enumerate().map(|(col, cell)| label(row, col, cell)).collect()
    };
    rows.iter().enumerate().map(row).collect()
}
