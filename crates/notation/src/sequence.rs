//! Lines to figures. A line's form is often clear at once; where it is not, the state says what is
//! waiting for the next line.

use itertools::Itertools;

use crate::classify::{Form, classify, data_of};
use crate::context::{Context, Subject};
use crate::error::Result;
use crate::findings::{Above, Findings};
use crate::forms::entries::{Grouping, NO_QUEEN, NumberLine, could_be_cells};
use crate::forms::essence::Essence;
use crate::forms::grid::Grid;
use crate::forms::header::{Header, check_names_nothing, declared_side};
use crate::forms::row::{Field, Row, Token};
use crate::forms::run::Run;
use crate::forms::tree::Tree;
use crate::forms::{columns, fen, nested, pairs, ruling};
use crate::place::Line;
use crate::spelling::Titles;
use crate::stack::Stack;
use crate::title::Title;

#[derive(Default)]
enum State {
    /// Every line so far has been settled, or is a row in the stack.
    #[default]
    Ready,
    /// One line waits for the next that has data.
    Doubt { line: Doubt, then_gap: bool },
    /// Lines of one number, or of two.
    Run(Run),
    /// Inside brackets.
    Nested(Tree),
    /// The rest of the input is an Essence file.
    Essence(Box<Essence>),
}

enum Doubt {
    /// `----`: a row, or a ruled line.
    Dashes(Row),
    /// `0 1 2 3`: labels above a grid, or a list of columns.
    Labels(NumberLine),
    /// `4 0 1 0 0`: a row with a label or a slip, or a list of columns.
    NearlyBinary(NumberLine),
}

pub(crate) struct Sequence {
    pub found: Findings,
    state: State,
    stack: Stack,
    titles: Titles,
}

impl Sequence {
    pub fn new(context: Context) -> Self {
        let (state, stack, titles) = Default::default();
        Self { found: Findings::new(context), state, stack, titles }
    }

    /// Whether the fast path may read what comes next.
    #[inline]
    pub fn is_idle(&self) -> bool {
        matches!(self.state, State::Ready)
            && self.stack.is_empty()
            && self.found.is_settled()
            && self.found.context.conventions.symbols.is_usual()
    }

    pub fn count_clean(&mut self, count: usize) {
        self.titles.interrupt();
        self.found.count_clean(count);
    }

    pub fn push(&mut self, line: &Line) -> Result<()> {
        let context = &self.found.context;
        match &mut self.state {
            State::Essence(file) => return file.push(line, context),
            State::Nested(_) => return self.nest(line, &line.text),
            // A list may have a million lines, and most need no other grammar.
            State::Run(run) if !run.is_overlong(context) => {
                if let Some(numbers) = NumberLine::parse(line, &line.text)
                    && run.continues_with(&numbers, context)
                {
                    run.push(numbers, context);
                    return Ok(());
                }
            }
            _ => {}
        }
        let form = classify(line, context)?;
        if matches!(form, Form::Comment | Form::Title(..))
            && let Some(header) = Header::parse(line)
            && (header.is_pure || matches!(self.state, State::Ready))
        {
            // It names the numbers below it, and not those that are waiting above.
            self.settle(Some(&form))?;
            self.found.context.header = Some(header);
        }
        let context = &self.found.context;
        match (&mut self.state, form) {
            (_, Form::Comment | Form::Border) => Ok(()),
            (State::Doubt { then_gap, .. }, Form::Gap) => {
                *then_gap = true;
                Ok(())
            }
            (State::Run(run), Form::Numbers(numbers))
                if run.continues_with(&numbers, context) && !run.is_overlong(context) =>
            {
                run.push(numbers, context);
                Ok(())
            }
            (_, form) => {
                self.settle(Some(&form))?;
                self.take(line, form)
            }
        }
    }

    pub fn finish(&mut self) -> Result<()> {
        self.settle(None)?;
        self.stack.end(&mut self.found)
    }

    /// Takes a line for which nothing is waiting.
    fn take(&mut self, line: &Line, form: Form<'_>) -> Result<()> {
        if !matches!(form, Form::Title(..) | Form::Gap) {
            self.titles.interrupt();
        }
        let found = &mut self.found;
        match form {
            Form::Comment | Form::Border => Ok(()),
            Form::Gap => self.gap(),
            Form::Title(_, error) if self.stack.unfinished().is_some() => Err(error),
            Form::Title(title, _) => self.title(title),
            Form::Row(row) => self.stack.push(row, found),
            Form::Dashes(row) => self.dashes(row),
            Form::Numbers(numbers) => self.numbers(numbers),
            Form::Whole(whole) => {
                self.stack.end(found)?;
                match fen::announced(&line.text) {
                    Some(_) => found.announced_fen(whole),
                    None => found.whole(whole),
                }
            }
            Form::Nested(text) => {
                self.stack.end(found)?;
                self.state = State::Nested(Tree::new());
                self.nest(line, text)
            }
            Form::Essence => {
                self.stack.end(found)?;
                let mut file = Box::new(Essence::new(line.start()));
                file.push(line, &found.context)?;
                self.state = State::Essence(file);
                Ok(())
            }
        }
    }

    fn gap(&mut self) -> Result<()> {
        self.stack.gap(&mut self.found)?;
        self.found.title = None;
        Ok(())
    }

    fn title(&mut self, title: Title) -> Result<()> {
        self.stack.end(&mut self.found)?;
        self.titles.push(&title)?;
        match declared_side(&title.line, data_of(&title.line, &self.found.context)) {
            Some(side) => self.found.context.declared_side = Some(side),
            None => self.found.title = Some(title),
        }
        Ok(())
    }

    fn dashes(&mut self, row: Row) -> Result<()> {
        match self.stack.unfinished() {
            Some(grid) if grid.is_ruled_by(&row) => Ok(()),
            Some(_) => self.stack.push(row, &mut self.found),
            None => self.doubt(Doubt::Dashes(row)),
        }
    }

    /// Takes `dashes` as a ruled line.
    fn rule(&mut self, dashes: &Row) -> Result<()> {
        self.stack.end(&mut self.found)?;
        self.found.check_rule(dashes)
    }

    fn doubt(&mut self, line: Doubt) -> Result<()> {
        self.state = State::Doubt { line, then_gap: false };
        Ok(())
    }

    fn numbers(&mut self, numbers: NumberLine) -> Result<()> {
        let context = &self.found.context;
        let is_among_rows = self.stack.unfinished().is_some();
        if ruling::counts_up(numbers.text()) {
            let is_labels = is_among_rows || self.found.follows_a_grid_for(numbers.entries.len());
            return if is_labels { self.gap() } else { self.doubt(Doubt::Labels(numbers)) };
        }
        if !is_among_rows && Run::admits(&numbers, context) {
            self.state = State::Run(Run::new(numbers, context));
            return Ok(());
        }
        match likeness(&numbers, context) {
            _ if is_among_rows => self.row(&numbers.line),
            Likeness::Row => self.row(&numbers.line),
            Likeness::Either => self.doubt(Doubt::NearlyBinary(numbers)),
            Likeness::List => self.list(&numbers),
        }
    }

    fn row(&mut self, line: &Line) -> Result<()> {
        let context = &self.found.context;
        let row = Row::parse(line, data_of(line, context), context)?;
        self.stack.push(row, &mut self.found)
    }

    /// Takes a line of columns or of pairs.
    fn list(&mut self, numbers: &NumberLine) -> Result<()> {
        self.stack.end(&mut self.found)?;
        self.check_header(&numbers.line)?;
        let figure = match numbers.grouping()? {
            Grouping::Even => columns::unnamed(numbers.list(), &self.found.context),
            Grouping::Pairs => pairs::figure(numbers.list(), &self.found.context),
        };
        self.found.figure(figure?)
    }

    fn check_header(&self, first: &Line) -> Result<()> {
        self.found.title.as_ref().map_or(Ok(()), |title| check_names_nothing(&title.line, first))
    }

    fn nest(&mut self, line: &Line, text: &str) -> Result<()> {
        let State::Nested(tree) = &mut self.state else { return Ok(()) };
        let (context, mut figures) = (&self.found.context, Vec::new());
        let read = if tree.push(line, text, context)? {
            let read = nested::statement(tree, context, &mut figures);
            self.state = State::Ready;
            read
        } else {
            nested::drain(tree, context, &mut figures)
        };
        figures.into_iter().try_for_each(|whole| self.found.whole(whole)).and(read)
    }

    /// Ends the wait, now that `next` is known. It is `None` at the end of the input.
    fn settle(&mut self, next: Option<&Form<'_>>) -> Result<()> {
        match std::mem::take(&mut self.state) {
            State::Ready => Ok(()),
            State::Doubt { line, then_gap } => {
                self.settle_doubt(line, next)?;
                if then_gap { self.gap() } else { Ok(()) }
            }
            State::Run(run) => self.settle_run(&run, next),
            State::Nested(tree) => tree.unclosed().map_or(Ok(()), Err),
            State::Essence(file) => {
                let figure = file.finish(&self.found.context)?;
                self.found.figure(figure)
            }
        }
    }

    fn settle_doubt(&mut self, line: Doubt, next: Option<&Form<'_>>) -> Result<()> {
        let context = &self.found.context;
        let next_row = next.and_then(|next| as_row(next, context));
        if let (Doubt::Labels(labels), Some(Form::Numbers(next)), None) = (&line, next, &next_row) {
            labels.check_heads_no_table(next)?;
        }
        match (line, next_row) {
            (Doubt::Labels(labels), _) if labels.has_blank_fields() => self.gap(),
            (Doubt::Dashes(row), Some(next)) => {
                let width = Grid::from_rows([next.clone()], context).width();
                let is_rule = next.is_boxed() || next.has_other_free_squares();
                match is_rule || width != row.filled().count() {
                    true => self.rule(&row),
                    false => self.stack.push(row, &mut self.found),
                }
            }
            (Doubt::Dashes(row), None) => self.rule(&row),
            (Doubt::Labels(labels), Some(_)) => {
                self.stack.end(&mut self.found)?;
                self.found.above = Some(Above::Labels(labels));
                Ok(())
            }
            (Doubt::NearlyBinary(first), Some(next))
                if continues_a_grid(&first, &next, context) =>
            {
                self.row(&first.line)
            }
            (Doubt::Labels(numbers) | Doubt::NearlyBinary(numbers), _) => self.list(&numbers),
        }
    }

    fn settle_run(&mut self, run: &Run, next: Option<&Form<'_>>) -> Result<()> {
        let context = &self.found.context;
        if !run.is_list(context) {
            return run.lines.iter().try_for_each(|line| self.row(line));
        }
        if let Some(size) = run.lone_pair()
            && next.is_some_and(|next| as_row(next, context).is_some())
        {
            self.found.above = Some(Above::Size(size, run.lines[0].start()));
            return Ok(());
        }
        // Nothing else would show that the list had lost a line.
        let title_below = match next {
            Some(Form::Title(title, _)) => Some(title),
            _ => None,
        };
        let title_above = self.found.title.as_ref().filter(|title| title.numbers >= run.width);
        if let Some(title) = title_above.or(title_below) {
            return Err(title.doubt("a line of the list"));
        }
        self.stack.end(&mut self.found)?;
        self.check_header(&run.lines[0])?;
        let figure = run.figure(&self.found.context)?;
        self.found.figure(figure)
    }
}

/// What a line of numbers looks like, on its own.
#[derive(PartialEq)]
enum Likeness {
    Row,
    Either,
    List,
}

fn likeness(numbers: &NumberLine, context: &Context) -> Likeness {
    let count = numbers.entries.len();
    let is_cells = |word: &str| could_be_cells(word, context);
    let has_free_rows = context.subject == Subject::Puzzle
        && count >= columns::FEWEST
        && numbers.entries.iter().any(|entry| entry.value == NO_QUEEN);
    let others = numbers.words().filter(|word| !is_cells(word)).take(3).collect_vec();
    let is_packed = |word: &str| {
        word.len() > 1 && context.are_cells(word) && (word.starts_with('0') || count <= 3)
    };
    match others[..] {
        _ if has_free_rows => Likeness::List,
        [] => Likeness::Row,
        _ if count <= 2 => Likeness::Row,
        [_, _, _] => Likeness::List,
        [first, second] if first != second => Likeness::List,
        _ if numbers.has_blank_fields() || numbers.words().any(is_packed) => Likeness::Row,
        _ => Likeness::Either,
    }
}

/// `form` as a row, if it could be one.
fn as_row(form: &Form<'_>, context: &Context) -> Option<Row> {
    match form {
        Form::Row(row) | Form::Dashes(row) => Some(row.clone()),
        Form::Numbers(numbers)
            if likeness(numbers, context) != Likeness::List
                && !ruling::counts_up(numbers.text()) =>
        {
            Row::parse(&numbers.line, numbers.text(), context).ok()
        }
        _ => None,
    }
}

/// Whether `next` is the row below `first`: it has the label that comes next, or is zeros and ones.
fn continues_a_grid(first: &NumberLine, next: &Row, context: &Context) -> bool {
    let digits = |field: &Field| match &field.token {
        Token::Digits(digits) => Some(digits.clone()),
        _ => None,
    };
    let above = [first.entries.first(), first.entries.last()];
    let below = [next.filled().next(), next.filled().next_back()];
    let counts_down = above.into_iter().flatten().zip(below).any(|(entry, field)| {
        entry.value > 1 && field.and_then(digits) == Some((entry.value - 1).to_string())
    });
    counts_down || next.filled().all(|field| digits(field).is_some_and(|it| context.are_cells(&it)))
}
