//! One step through a file of boards or puzzles: one line, or the lines of one figure.

use super::classify::Form;
use super::{guess, rows, stacked, states, worded};
use crate::error::ErrorKind;
use crate::figure::{Figure, Mark};
use crate::forms::{
    Grid, Header, Order, Setting, Sketch, clean, declared_side, entries, essence, fen, figures_in,
    finish, has_blanks, lists, stands_alone,
};
use crate::place::Place;
use crate::shape::{Tree, counts_up, is_boxed, item, statement, unclosed};
use crate::text::{Classes, Cursor, DIGIT, Result, Spot, Topic, fault, is_digit};

/// What [`Figures`](crate::Figures) finds.
#[derive(Debug)]
#[non_exhaustive]
pub enum Item {
    /// A number on a line of its own: the count of boards, or the side of a puzzle. A number that
    /// is too large becomes the largest.
    Number(u64, Place),
    /// A square figure.
    Figure(Figure),
    /// The end of the input.
    End,
}

/// What the lines so far mean for those to come.
#[derive(Clone, Default)]
pub(super) struct Memory {
    figures: u64,
    has_number: bool,
    /// Something was skipped below a side, so that side does not stand for an empty board.
    has_skipped: bool,
    /// The side that a line has given for the next figure.
    side: Option<u32>,
    /// No figure has come since that line.
    is_side_new: bool,
    /// A number above the next placement, which may be its side or a count.
    pub number: Option<u32>,
    /// The order that a header has given to pairs, and whether it holds for more than one figure.
    order: Option<(Order, bool)>,
    /// The width of the last figure, if that was a grid.
    last_width: Option<usize>,
    /// The queens of the last figure, if that was a diagram with boxes.
    diagram: Option<Vec<Mark>>,
    /// The opening bracket of a list of figures whose end has not come.
    pub open_list: Option<Place>,
}

impl Memory {
    pub fn follows_a_list(&self) -> bool {
        self.figures > 0 && self.last_width.is_none()
    }

    /// Takes note of `count` figures.
    pub fn add(&mut self, count: u64, width: Option<usize>) {
        self.figures += count;
        (self.side, self.number, self.last_width, self.diagram) = (None, None, width, None);
        self.order.take_if(|(_, lasts)| !*lasts);
    }
}

pub(super) struct Step<'s, 'a> {
    pub cursor: &'s mut Cursor<'a>,
    /// The setting that the caller gave.
    pub given: Setting<'a>,
    pub memory: &'s mut Memory,
    pub items: &'s mut Vec<Item>,
}

impl<'a> Step<'_, 'a> {
    pub fn take(&mut self) -> Result<()> {
        let Memory { side, order, figures, .. } = *self.memory;
        let (side, order) = (side.or(self.given.side), order.map_or(Order::RowFirst, |it| it.0));
        let setting = Setting { side, order, number: figures + 1, ..self.given };
        let result = match self.memory.open_list {
            Some(_) => self.next_in_list(setting),
            None if setting.is_placement => self.placement(setting),
            None => self.line(setting),
        };
        self.memory.has_skipped |= self.memory.has_number && self.cursor.has_skipped();
        result
    }

    pub fn line(&mut self, setting: Setting<'a>) -> Result<()> {
        if setting.alphabet.symbols.is_usual()
            && let Some(sketch) = clean::any_side(self.cursor)
        {
            let width = Some(sketch.cols as usize);
            return self.figure(sketch).map(|()| self.memory.last_width = width);
        }
        let is_puzzle = setting.alphabet.topic == Topic::Puzzle && !setting.is_placement;
        match Form::read(self.cursor, setting)? {
            Form::End if is_puzzle && self.memory.figures == 0 && self.memory.has_skipped => {
                Err(fault(self.cursor.rest, ErrorKind::Missing, "no grid follows the side"))
            }
            Form::End => self.item(Item::End),
            Form::Gap => Ok(()),
            Form::Aside(text) => self.header(text, setting).map(drop),
            Form::Labels(text) => guess::check_title(text, *self.cursor, setting),
            Form::Words(text) => self.words(text, setting),
            Form::Cells(text, classes) => self.cells(text, classes, setting),
            Form::Size(text, [side, _]) => self.number(side, text),
            Form::Name(first) => {
                stacked::names(first, self.cursor, setting).and_then(|it| self.figure(it))
            }
            Form::Whole(text, sketch) => self.whole(text, sketch),
            Form::Tree(list) => self.tree(list, setting),
            Form::Essence(text) => {
                self.cursor.move_to(text);
                essence::read(self.cursor, setting).and_then(|sketch| self.figure(sketch))
            }
        }
    }

    fn item(&mut self, item: Item) -> Result<()> {
        self.items.push(item);
        Ok(())
    }

    pub fn figure(&mut self, sketch: Sketch) -> Result<()> {
        // `n = 8` holds for the next placement, and for all the lists below it.
        let kept = self.memory.side.filter(|_| self.given.is_placement);
        sketch.check_has_side(self.given.side.or(kept.filter(|_| self.memory.is_side_new)))?;
        self.memory.add(1, None);
        (self.memory.side, self.memory.is_side_new) = (kept, false);
        let figure = sketch.into_figure(self.cursor, self.given);
        self.item(Item::Figure(figure))
    }

    fn number(&mut self, value: u64, text: &str) -> Result<()> {
        self.memory.has_number = true;
        let side = Some(value.try_into().unwrap_or(u32::MAX));
        if self.given.is_placement && value == self.memory.figures + 1 {
            // It counts the placements.
            return Ok(());
        } else if self.given.is_placement {
            self.memory.number = side;
        } else if self.given.alphabet.topic == Topic::Puzzle {
            self.memory.side = side;
        }
        self.item(Item::Number(value, self.cursor.place(Spot::of(text))))
    }

    /// A side, a label with its board, a header, or else a title.
    fn words(&mut self, text: &'a str, setting: Setting<'a>) -> Result<()> {
        if let Some(side) = declared_side(text) {
            (self.memory.side, self.memory.is_side_new) = (Some(side), true);
        } else if let Some(figures) = worded::labelled(text, self.cursor, setting)? {
            figures.into_iter().try_for_each(|sketch| self.figure(sketch))?;
        } else if !self.header(text, setting)? && !fen::is_tag(text) {
            guess::check_title(text, *self.cursor, setting)?;
            self.cursor.skip(Spot::of(text));
        }
        Ok(())
    }

    /// Takes note of a header, and says whether all of `text` was understood.
    fn header(&mut self, text: &'a str, setting: Setting<'a>) -> Result<bool> {
        let Some(header) = Header::parse(text) else { return Ok(false) };
        if let Some(sketch) = stacked::sheet(&header, self.cursor, setting)? {
            return self.figure(sketch).map(|()| true);
        }
        // A sentence that names rows and columns cannot change the verdict on a placement.
        if header.is_pure || !setting.is_placement {
            self.memory.order = Some((header.order(), header.is_pure));
        }
        Ok(header.is_pure)
    }

    fn whole(&mut self, text: &str, sketch: Sketch) -> Result<()> {
        // A chess engine prints the FEN below its diagram of the same board.
        let is_shown = |marks: Vec<Mark>| !marks.is_empty() && marks == sketch.marks;
        if self.memory.diagram.take().is_some_and(is_shown) && fen::announced(text).is_some() {
            return Ok(());
        } else if fen::is_tag(text) {
            worded::rest_of_game(self.cursor)?;
        }
        self.figure(sketch)
    }

    /// A list of figures is read one figure at a time, so its length has no limit.
    fn tree(&mut self, list: &'a str, setting: Setting<'a>) -> Result<()> {
        if let Some(inside) = list.strip_prefix('[') {
            self.cursor.move_to(inside);
            let first = item(self.cursor)?;
            if first.root().first().is_some_and(|first| stands_alone(first, setting.alphabet)) {
                self.memory.open_list = Some(self.cursor.place(Spot::of(list)));
                return self.figures_in(&first, setting);
            }
        }
        self.cursor.move_to(list);
        statement(self.cursor).and_then(|tree| self.figures_in(&tree, setting))
    }

    fn next_in_list(&mut self, setting: Setting<'a>) -> Result<()> {
        let mut tree = item(self.cursor)?;
        if tree.root().first().is_none() && self.cursor.is_at_end() {
            return Err(unclosed(self.cursor.rest));
        } else if tree.root().first().is_none() {
            (self.memory.open_list, tree) = (None, statement(self.cursor)?);
        }
        self.figures_in(&tree, setting)
    }

    fn figures_in(&mut self, tree: &Tree<'_>, setting: Setting<'a>) -> Result<()> {
        let mut found = Vec::new();
        let result = figures_in(tree, self.cursor, setting, &mut found);
        found.into_iter().try_for_each(|sketch| self.figure(sketch)).and(result)
    }

    /// The labels of columns, a list of queens, a lone number, or the first row of a grid.
    fn cells(&mut self, text: &'a str, classes: Classes, setting: Setting<'a>) -> Result<()> {
        let Some(numbers) = (classes & DIGIT != 0).then(|| entries(text)).flatten() else {
            return self.grid(text, setting);
        };
        if counts_up(text) {
            // The corner above the labels of rows may have a label too.
            let fits = |width| (width..=width + 1).contains(&numbers.len());
            if self.memory.last_width.is_some_and(fits) {
                return Ok(());
            }
            guess::check_title(text, *self.cursor, setting)?;
            if has_blanks(text, &numbers)
                || rows::width_below(*self.cursor, setting).is_some_and(fits)
            {
                return Ok(());
            }
        } else if guess::may_be_listed(text, &numbers, setting) {
            let has_header = self.memory.order.is_some_and(|(_, is_pure)| is_pure);
            return match stacked::numbers(text, numbers, has_header, self.cursor, setting)? {
                stacked::Reading::Rows => self.grid(text, setting),
                stacked::Reading::Size => Ok(()),
                stacked::Reading::List(sketch) => self.figure(sketch),
            };
        }
        let is_a_state = || {
            !has_blanks(text, &numbers)
                && states::is_one(&numbers, *self.cursor, self.memory.follows_a_list(), setting)
        };
        let is_a_row = match guess::looks_listed(text, &numbers, setting) {
            Some(is_listed) => !is_listed && !counts_up(text),
            None => guess::is_a_row(&numbers, *self.cursor, setting),
        };
        match is_a_row && !is_a_state() {
            true => self.grid(text, setting),
            false => self.figure(lists::line(text, &numbers, setting)?),
        }
    }

    /// A count or a side, or else the grid that starts with `text`.
    fn grid(&mut self, text: &'a str, setting: Setting<'a>) -> Result<()> {
        let (top, is_first) = (Grid::of_row(text, setting.alphabet), setting.number == 1);
        let expects_number =
            setting.alphabet.topic == Topic::Puzzle || is_first && !self.memory.has_number;
        let number = expects_number.then(|| guess::lone_number(top.last())).flatten();
        if let Some(digits) =
            number.filter(|_| guess::is_a_count(top.last(), *self.cursor, setting))
        {
            return self.number(digits.parse().unwrap_or(u64::MAX), text);
        }
        let Some(grid) = rows::grid(top, self.cursor, setting)? else { return Ok(()) };
        // No file holds ten million boards without an empty line after its count.
        let could_count = number.is_some() && text.trim_start().starts_with('1') && grid.width < 8;
        if could_count
            && guess::next_cells(&mut { *self.cursor }, setting)
                .is_some_and(|it| it.contains(is_digit))
        {
            let message = "this line could be the number of boards, or the first row of a board";
            return Err(fault(text, ErrorKind::Ambiguous, message)
                .help("put an empty line after the count, and between boards"));
        }
        if setting.is_placement && grid.width == 1 {
            guess::check_is_alone(text, *self.cursor, setting)?;
        }
        let sketch = finish(&grid, setting)?;
        let diagram = is_boxed(text).then(|| sketch.marks.clone());
        self.figure(sketch)?;
        (self.memory.last_width, self.memory.diagram) = (Some(grid.width), diagram);
        Ok(())
    }
}
