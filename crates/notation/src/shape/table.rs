//! Rows of cells, before it is known what a cell means. A cell is a word, or is empty.

use std::ops::Range;

use crate::text::{Token, is_bar, is_punctuation, is_separator, tokens, words};

pub(crate) struct Table<'a> {
    /// The text of each row, and where its cells are.
    rows: Vec<(&'a str, Range<usize>)>,
    cells: Vec<&'a str>,
}

#[derive(Clone, Copy)]
pub(crate) struct Row<'t, 'a> {
    pub text: &'a str,
    pub cells: &'t [&'a str],
}

impl<'a> Table<'a> {
    pub fn new() -> Self {
        Self { rows: Vec::with_capacity(8), cells: Vec::with_capacity(64) }
    }

    /// Adds the row that `text` writes. Two separators with nothing between them are an empty
    /// cell. A row has one kind of separator: its first comma, semicolon or bar, or else the tab.
    #[inline]
    pub fn push(&mut self, text: &'a str) {
        // `is_empty` says that a separator, or the start of the row, came last.
        let (first, mut separator, mut is_empty) = (self.cells.len(), None, true);
        let mut tokens = tokens(text);
        while let Some((token, slice)) = tokens.next() {
            let mark = slice.as_bytes()[0];
            match token {
                Token::Word => self.cells.push(slice),
                Token::Separator if separator.is_some_and(|other| other != mark) => continue,
                Token::Tab if separator != Some(mark) && text.contains(is_separator) => continue,
                // Bars also frame a row, so there is no cell outside them.
                Token::Separator if separator.is_none() && slice.starts_with(is_bar) => {}
                Token::Separator | Token::Tab if is_empty => self.cells.push(&slice[..0]),
                Token::Separator | Token::Tab => {}
                Token::Closing if words(tokens.rest).next().is_none() => break,
                _ => continue,
            }
            is_empty = token != Token::Word;
            separator = if is_empty { Some(mark) } else { separator };
        }
        if is_empty && matches!(separator, Some(b',' | b';' | b'\t')) {
            self.cells.push(&text[text.len()..]);
        }
        self.rows.push((text, first..self.cells.len()));
    }

    /// Adds a row that starts at `text` and has these `cells`.
    pub fn push_cells(&mut self, text: &'a str, cells: impl IntoIterator<Item = &'a str>) {
        let first = self.cells.len();
        self.cells.extend(cells);
        self.rows.push((text, first..self.cells.len()));
    }

    /// Gives a row other cells.
    pub fn replace(&mut self, row: usize, cells: Vec<&'a str>) {
        self.rows[row].1 = self.cells.len()..self.cells.len() + cells.len();
        self.cells.extend(cells);
    }

    /// Keeps only these rows, and only these columns of them.
    pub fn crop(&mut self, rows: Range<usize>, columns: Range<usize>) {
        self.rows.truncate(rows.end);
        self.rows.drain(..rows.start);
        for (_, cells) in &mut self.rows {
            let at = |column: usize| cells.start + column.min(cells.len());
            *cells = at(columns.start)..at(columns.end);
        }
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    #[inline]
    pub fn row(&self, index: usize) -> Row<'_, 'a> {
        let (text, cells) = &self.rows[index];
        Row { text, cells: &self.cells[cells.clone()] }
    }

    pub fn rows(&self) -> impl DoubleEndedIterator<Item = Row<'_, 'a>> + ExactSizeIterator + Clone {
        (0..self.height()).map(|index| self.row(index))
    }
}

impl<'t, 'a> Row<'t, 'a> {
    /// The cells that are not empty.
    pub fn filled(self) -> impl DoubleEndedIterator<Item = &'a str> + Clone + use<'t, 'a> {
        self.cells.iter().copied().filter(|cell| !cell.is_empty())
    }

    /// Whether the row is nothing but separators.
    pub fn is_blank(self) -> bool {
        self.filled().next().is_none()
    }
}

/// The fields of a line of a spreadsheet, which may have spaces in them. A line without separators
/// is one field.
pub(crate) fn fields(text: &str) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let fields = text.trim_matches([' ', '|']).split(move |c| {
        is_quoted ^= c == '"';
        !is_quoted && (is_separator(c) || c == '\t')
    });
    fields.map(|field| field.trim_matches(is_punctuation))
}
