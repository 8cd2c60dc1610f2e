//! The reader of a cover: a grid with a number or a letter on each square of a tile.

use std::io::Read;

use itertools::Itertools;

use super::labels::{Label, labels};
use super::margins::{is_packed, remove_margins};
use crate::error::{ErrorKind, ReadError};
use crate::forms::dimensions;
use crate::shape::{
    Kind, Line, Row, Table, Tree, is_dashes, is_header_of_r, starts_a_tree, statement,
    without_code, without_label_of_r,
};
use crate::text::{
    Alphabet, Conventions, Cursor, Fault, Result, Source, Spot, Topic, after_counter, after_label,
    among_rows, fault, is_title, visible, whole_float, words,
};

/// The largest cover that we check has fewer bytes and fewer lines than these.
const MOST_BYTES: usize = 1 << 24;
const MOST_LINES: usize = 1 << 20;

/// The floor that a cover is meant for.
pub struct Question {
    /// Its height.
    pub rows: usize,
    /// Its width.
    pub cols: usize,
    /// The row and column of each square that must have no tile.
    pub holes: Vec<(usize, usize)>,
}

impl Question {
    pub(super) fn is_shape_of<T>(&self, rows: &[Vec<T>]) -> bool {
        rows.len() == self.rows && rows.iter().all(|row| row.len() == self.cols)
    }

    /// Whether `text` is a row of numbers that has a word, such as `Hole`, on the first hole.
    fn is_row_of_hole(&self, text: &str) -> bool {
        let labels = words(text).count().checked_sub(self.cols).filter(|&labels| labels < 2);
        let hole = self.holes.first().zip(labels).map(|(&(_, col), labels)| col + labels);
        let others = words(text).positions(|word| whole_float(word).is_none());
        hole.is_some_and(|hole| self.cols > 3 && others.eq([hole]))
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
    Source::new(&mut input as &mut dyn Read, Topic::Cover, conventions)
        .read_whole(|cursor| cover(cursor, None, None))
}

/// As [`read_labels_with`]. The `question` shows what is a margin, what marks a hole, and whether
/// the first row stands behind a label.
///
/// # Errors
/// As [`read_labels`].
pub fn read_cover(
    input: &mut dyn Read,
    question: &Question,
    conventions: &Conventions,
) -> Result<Vec<Vec<Label>>, ReadError> {
    Source::new(input, Topic::Cover, conventions).read_whole(|cursor| {
        let mut start = *cursor;
        let plain = cover(cursor, Some(question), None);
        let is_whole = plain.as_ref().is_ok_and(|rows| question.is_shape_of(rows));
        let Some(line) = (!is_whole).then(|| labelled_line(start, question)).flatten() else {
            return plain;
        };
        let height = plain.as_ref().map_or(0, Vec::len);
        let Some(row) = after_label(line, cursor.alphabet()) else {
            let message = "this line could be a title, or a prompt and the cover's first row";
            let doubt = fault(line, ErrorKind::Ambiguous, message).help("end a prompt with `:`");
            return if height + 1 == question.rows { Err(doubt) } else { plain };
        };
        let is_better = |rows: &Vec<_>| {
            question.is_shape_of(rows) || height < question.rows && rows.len() == question.rows
        };
        match cover(&mut start, Some(question), Some((line, row))) {
            Ok(rows) if is_better(&rows) => {
                *cursor = start;
                Ok(rows)
            }
            Err(doubt) if doubt.kind() == ErrorKind::Ambiguous => Err(doubt),
            _ => plain,
        }
    })
}

/// The last line above the rows that has a label or words, and then enough for a row.
fn labelled_line<'a>(mut cursor: Cursor<'a>, question: &Question) -> Option<&'a str> {
    let (mut found, alphabet, width) = (None, cursor.alphabet(), question.cols);
    loop {
        let text = match Line::read(&mut cursor) {
            Ok(Line::Text(text, _)) => text,
            Ok(Line::Gap | Line::Aside(_)) => continue,
            Ok(Line::End) | Err(_) => return found,
        };
        // The first cell may be part of the prompt's last word.
        let cells =
            words(text).fold(0, |cells, it| if alphabet.is_word(it) { 1 } else { cells + 1 });
        let has_cells =
            |line: &&str| after_label(line, alphabet).is_some_and(|it| words(it).count() >= width);
        match after_label(text, alphabet) {
            // Below a prompt and its row, counters are a margin.
            Some(_) if after_counter(text).is_some() && found.filter(has_cells).is_some() => {
                return found;
            }
            Some(row) if visible(row).count() >= width => found = Some(text),
            None if question.is_row_of_hole(text) => return found,
            None if alphabet.has_word(text) && cells >= width => found = Some(text),
            None if !alphabet.has_word(text) && words(text).count() >= width => return found,
            _ => {}
        }
    }
}

/// `labelled` is a line of the input, and the part of it that is a row.
fn cover<'a>(
    cursor: &mut Cursor<'a>,
    question: Option<&Question>,
    labelled: Option<(&'a str, &'a str)>,
) -> Result<Vec<Vec<Label>>> {
    let (start, alphabet) = (cursor.rest, cursor.alphabet());
    let (lines, tree) = lines(cursor, question, labelled)?;
    let is_words = title_rule(&lines, tree.is_some(), alphabet);
    let is_title = |text| is_words(text) && !question.is_some_and(|it| it.is_row_of_hole(text));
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
    let Some(tree) = &tree else { return rows_of(table, start, question) };
    let mut grids = tree.root().under("grid").filter(|grid| grid.kind() == Kind::List);
    let list = grids.next().unwrap_or(tree.top());
    grids.next().map_or(Ok(()), |second| Err(second_cover(second.raw())))?;
    let has_lists = list.items().any(|item| item.kind() == Kind::List);
    if let Some(stray) = list.items().find(|item| has_lists && item.kind() != Kind::List) {
        return Err(outside(stray.raw()));
    }
    list.table()?.rows().for_each(|row| table.push_cells(row.text, row.cells.iter().copied()));
    rows_of(table, start, question).map_err(|fault| tree.located(fault))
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
        // A counter before each row is a margin.
        let is_label = |rest: &str| rest.trim().is_empty() || after_counter(text).is_none();
        after_label(text, alphabet).is_some_and(is_label)
            || text.trim().ends_with(':') && text.contains(char::is_alphabetic)
            || text.trim() == "YES"
            || is_no_row && is_title(text, alphabet)
    }
}

fn outside(at: &str) -> Fault {
    fault(at, ErrorKind::Syntax, "this stands outside the brackets of the cover's rows")
}

/// The lines of text other than borders, and the nested list if there is one.
fn lines<'a>(
    cursor: &mut Cursor<'a>,
    question: Option<&Question>,
    labelled: Option<(&'a str, &'a str)>,
) -> Result<(Vec<&'a str>, Option<Tree<'a>>)> {
    let (mut lines, mut tree, mut bytes) = (Vec::new(), None, 0);
    let alphabet = cursor.alphabet();
    loop {
        let (text, classes) = match Line::read(cursor)? {
            Line::End => return Ok((lines, tree)),
            Line::Text(text, _)
                if let Some((line, row)) = labelled
                    && std::ptr::eq(line, text) =>
            {
                alphabet.first_line(row)
            }
            Line::Text(text, classes) => (without_label_of_r(text), classes),
            _ => continue,
        };
        bytes += text.len() + 1;
        match without_code(text, alphabet) {
            _ if bytes > MOST_BYTES || lines.len() > MOST_LINES => {
                return Err(fault(text, ErrorKind::Limit, "this is far longer than any cover"));
            }
            _ if is_header_of_r(text) => {}
            Some(list) if starts_a_tree(list, classes, alphabet) => {
                cursor.move_to(list);
                if tree.replace(statement(cursor)?).is_some() {
                    return Err(second_cover(list));
                }
            }
            // `hole = (0, 3)` is a title, and not a row with code before it.
            Some(list) if words(list).count() == 2 && question.is_some_and(|it| it.cols > 2) => {
                lines.push(text)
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

fn rows_of<'a>(
    mut table: Table<'a>,
    start: &str,
    question: Option<&Question>,
) -> Result<Vec<Vec<Label>>> {
    remove_margins(&mut table, question)?;
    if table.height() == 0 {
        return Err(fault(start, ErrorKind::Missing, "the input holds no cover"));
    }
    let is_packed = is_packed(table.rows());
    let squares = |row: Row<'_, 'a>| {
        if is_packed {
            row.cells[0].split_inclusive(|_| true).collect()
        } else {
            row.cells.to_vec()
        }
    };
    labels(&table.rows().map(squares).collect_vec(), question)
}
