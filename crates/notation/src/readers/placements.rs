//! The rules that only a reader of placements has. Its input is what someone else's program printed,
//! so it must find the lists among any words, and the first row behind any label.

use itertools::{Itertools, iproduct};

use super::classify::Form;
use super::step::{Item, Step};
use super::{guess, rows, states};
use crate::error::ErrorKind;
use crate::figure::{Figure, Mark};
use crate::forms::scattered::{self, Run, Scattered};
use crate::forms::{LEAST_SIDE, Setting, Sketch, entries, essence, finish, lists};
use crate::shape::count_up;
use crate::text::{
    Classes, Cursor, LABEL, LABEL_SIGNS, MAX_LINE, Result, Role, Spot, after_counter, after_label,
    fault, is_letter, words,
};

impl<'a> Step<'_, 'a> {
    /// Reads one line, or the lines of one placement.
    pub fn placement(&mut self, setting: Setting<'a>) -> Result<()> {
        let side = match (setting.side, self.memory.number) {
            (None, Some(number)) => self.is_the_side(number, setting)?.then_some(number),
            (side, _) => side,
        };
        self.printed(Setting { side, ..setting })
    }

    /// The figure that a step from `cursor` would read, if it is just one, and where it would end.
    fn trial(
        &self,
        mut cursor: Cursor<'a>,
        setting: Setting<'a>,
    ) -> Result<Option<(Figure, Cursor<'a>)>> {
        let (mut memory, mut items) = (self.memory.clone(), Vec::new());
        Step { cursor: &mut cursor, given: self.given, memory: &mut memory, items: &mut items }
            .printed(setting)?;
        Ok(match items.into_iter().exactly_one() {
            Ok(Item::Figure(figure)) => Some((figure, cursor)),
            _ => None,
        })
    }

    /// A number above a placement is its side only if it needs one. `8` above `0 2 4 1 3` could
    /// be either, unless more follows: then it is a count.
    fn is_the_side(&self, number: u32, setting: Setting<'a>) -> Result<bool> {
        let with_side = || self.trial(*self.cursor, Setting { side: Some(number), ..setting });
        let (own, mut end) = match self.trial(*self.cursor, setting) {
            Ok(Some((figure, end))) => (figure.rows(), end),
            Ok(None) => return Ok(false),
            Err(_) => return Ok(!with_side().is_err_and(|it| it.kind() == ErrorKind::Shape)),
        };
        if (own as usize) < LEAST_SIDE {
            return Ok(with_side().is_ok());
        }
        let is_last = matches!(Form::read_past_gaps(&mut end, setting), Ok((Form::End, _)));
        if is_last && matches!(with_side(), Ok(Some((other, _))) if other.rows() != own) {
            let message = format!("this list could have the side {own}, or the {number} above it");
            return Err(fault(self.cursor.rest, ErrorKind::Ambiguous, message)
                .help("write a side as `n = 8`, and remove any other number"));
        }
        Ok(false)
    }

    fn printed(&mut self, setting: Setting<'a>) -> Result<()> {
        let mut below = *self.cursor;
        let Some((line, classes)) = below.line()?.filter(|it| !essence::starts(it.0)) else {
            return self.line(setting);
        };
        // Only the usual reader takes a long list of lists one at a time. It would not see the lists
        // before the last label.
        if line.len() > MAX_LINE
            && let Some(list) = after_label(line, setting.alphabet)
            && ["[[", "[("].iter().any(|start| list.trim_start().starts_with(start))
            && scattered::read(&line[..line.len() - list.len()], classes, setting).lists.is_empty()
        {
            self.cursor.move_to(list);
            return Ok(());
        }
        if setting.number == 1 {
            check_prompt(line, below, setting)?;
        }
        let found = scattered::read(line, classes, setting);
        let could_be_a_row =
            |run: &Run<'_>| guess::looks_listed(line, &run.entries, setting) != Some(true);
        if found.lists.iter().all(could_be_a_row) {
            if let Some(row) = self.first_row(line, classes, below, setting) {
                self.cursor.move_to(row);
                return Ok(());
            }
            if !self.are_states(line, &found.lists, below, setting)? {
                return self.usual(line, below, setting);
            }
        }
        *self.cursor = below;
        self.lists(line, found, setting)
    }

    /// Reads `line` as any reader of puzzles does. If that fails, it reads what follows its label.
    fn usual(&mut self, line: &'a str, mut below: Cursor<'a>, setting: Setting<'a>) -> Result<()> {
        let start = *self.cursor;
        let Err(fault) = self.line(setting) else { return Ok(()) };
        let Some(rest) = after_label(line, setting.alphabet).filter(|_| self.items.is_empty())
        else {
            return Err(fault);
        };
        *self.cursor = start;
        let is_only_a_counter = |line| after_counter(line).is_some_and(|it| it.trim().is_empty());
        // `A =` and `h = 5` are titles with a very short word.
        if line.contains(is_letter) && (rest.trim().is_empty() || is_a_value(rest)) {
            *self.cursor = below;
            self.cursor.skip(Spot::of(line));
            return Ok(());
        }
        // `[1]` above `[3]` is part of a list.
        if is_only_a_counter(line)
            && guess::next_cells(&mut below, setting).is_some_and(is_only_a_counter)
        {
            return Err(fault);
        }
        self.cursor.move_to(rest);
        // R prints a count as `[1] 92`, but `1: 3` may be a row and its column.
        let is_lost = |it: &Item| matches!(it, Item::Number(..)) && !line.starts_with("[1] ");
        if self.line(setting).is_err() || self.items.iter().any(is_lost) {
            self.items.clear();
            return Err(fault);
        }
        Ok(())
    }

    /// What follows the prompt in `Enter n: . Q . .`, if the lines `below` need it as their first.
    fn first_row(
        &self,
        line: &'a str,
        classes: Classes,
        mut below: Cursor<'a>,
        setting: Setting<'a>,
    ) -> Option<&'a str> {
        let has_a_label = classes & LABEL != 0 && !line.trim_end().ends_with(LABEL_SIGNS);
        let words_follow =
            || words(below.rest).next().is_some_and(|it| setting.alphabet.is_word(it));
        (has_a_label && line.contains(is_letter) && !words_follow()).then_some(())?;
        let row = after_label(line, setting.alphabet).filter(|it| !it.trim().is_empty())?;
        let (Form::Cells(next, _) | Form::Name(next), _) =
            Form::read_past_gaps(&mut below, setting).ok()?
        else {
            return None;
        };
        let read_from = |text: &str| {
            let mut cursor = *self.cursor;
            cursor.move_to(text);
            self.trial(cursor, setting)
        };
        let (figure, _) = read_from(row).ok()??;
        // Grids with no gap between them could also start one row later. A time or a count is no row.
        let has_its_queen = figure.coordinates().is_drawn()
            && figure.squares(Role::Queen).filter(|&(row, _)| row == 0).count() == 1
            && !is_a_value(row);
        let is_full = |figure: &Figure| figure.marks().len() == figure.rows() as usize;
        let is_needed = has_its_queen
            || read_from(next).ok().is_none_or(|without| {
                without.is_some_and(|(without, _)| is_full(&figure) && !is_full(&without))
            });
        (figure.rows() as usize >= LEAST_SIDE && is_needed).then_some(row)
    }

    /// Whether `lists` are placements, though they could be the rows of a grid.
    fn are_states(
        &self,
        line: &str,
        lists: &[Run<'_>],
        below: Cursor<'a>,
        setting: Setting<'a>,
    ) -> Result<bool> {
        let are_bits = |run: &Run<'_>| run.entries.iter().all(|it| matches!(it.value, 0 | 1));
        let [list] = lists else { return Ok(!lists.iter().all(are_bits)) };
        let has_words = line.contains(is_letter);
        let is_after_lists = has_words || self.memory.follows_a_list();
        if !are_bits(list)
            || list.entries.len() < LEAST_SIDE
            || states::is_one(&list.entries, below, is_after_lists, setting)
        {
            return Ok(true);
        }
        if has_words && guess::next_row(below, setting).is_none() {
            let message = "these lines could be the rows of a grid, or lists of columns";
            return Err(fault(line, ErrorKind::Ambiguous, message)
                .help("write no words beside the rows of a grid"));
        }
        Ok(false)
    }

    fn lists(&mut self, line: &'a str, found: Scattered<'a>, setting: Setting<'a>) -> Result<()> {
        found.others.into_iter().for_each(|other| self.cursor.skip(Spot::of(other)));
        for run in &found.lists {
            if let Some(word) = run.stray {
                return Err(lists::stray_entry(word));
            }
            let counts_up = count_up(run.entries.iter().map(|entry| entry.text), LEAST_SIDE);
            if counts_up && let Some(header) = after_label(line, setting.alphabet) {
                guess::check_title(header, *self.cursor, setting)?;
            }
            let sketch = lists::line(line, &run.entries, setting)?;
            // A list of columns in square brackets is a case even above its own grid.
            let is_a_case = line.contains('[') && !lists::are_pairs(line, &run.entries);
            match !is_a_case && is_a_caption(&sketch, counts_up, *self.cursor, setting) {
                true => self.cursor.skip(Spot::of(line)),
                false => self.figure(sketch)?,
            }
        }
        Ok(())
    }
}

/// Whether `text` is one number, such as a time or a cost.
fn is_a_value(text: &str) -> bool {
    text.trim().parse::<f64>().is_ok()
}

/// Refuses `How many queens? 1 3 0 2` above more such lists. As a title, it would hide the first.
fn check_prompt(line: &str, mut below: Cursor<'_>, setting: Setting<'_>) -> Result<()> {
    let length = |text: &str| {
        let numbers = entries(text).filter(|it| it.len() >= LEAST_SIDE)?;
        (guess::looks_listed(text, &numbers, setting) == Some(true)).then_some(numbers.len())
    };
    let own = line.rsplit_once(['?', '>']).and_then(|(_, rest)| length(rest));
    if own.is_some() && guess::next_cells(&mut below, setting).and_then(length) == own {
        let message = "this line could be a title, or a prompt and the first list";
        return Err(fault(line, ErrorKind::Ambiguous, message).help("end a prompt with `:`"));
    }
    Ok(())
}

/// Whether a list only labels the columns of the grid `below`, or says again where its queens are.
/// It may count them from another corner.
fn is_a_caption<'a>(
    list: &Sketch,
    counts_up: bool,
    below: Cursor<'a>,
    setting: Setting<'a>,
) -> bool {
    let Some(Ok(drawn)) = rows::below(below, setting).map(|grid| finish(&grid, setting)) else {
        return false;
    };
    let last = list.rows - 1;
    let is_image = |(flips_rows, flips_cols, swaps): (bool, bool, bool)| {
        let flip = |at: u32, flips: bool| if flips { last - at } else { at };
        list.marks.iter().all(|mark| {
            let (row, col) = (flip(mark.row, flips_rows), flip(mark.col, flips_cols));
            let (row, col) = if swaps { (col, row) } else { (row, col) };
            drawn.marks.binary_search(&Mark { row, col, ..*mark }).is_ok()
        })
    };
    let both = [false, true];
    counts_up
        || list.marks.len() == drawn.rows as usize && iproduct!(both, both, both).any(is_image)
}
