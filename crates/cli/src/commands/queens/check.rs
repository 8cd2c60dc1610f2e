//! `queentile queens check`

use std::io::Write;
use std::path::{Path, PathBuf};

use queentile_board::read::{Conventions, Coordinates, Placements};
use queentile_board::{Placement, Square};
use queentile_queens::{Check, Given};
use queentile_render::{Case, Picture};

use super::marks::{Task, counter_hint};
use super::source::drawable;
use crate::common::Common;
use crate::failure::{Failure, Outcome, Status, unless_closed};
use crate::format::{Format, Formats};
use crate::input::Input;
use crate::marking::Answers;
use crate::output::Output;
use crate::progress::Progress;
use crate::reading::{Reading, Wanted};
use crate::{report, values};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  echo '0 4 7 5 2 6 1 3' | queentile queens check
  queentile queens check mine.txt --pairs
  queentile queens check mine.txt --output attacks.svg
  queentile queens check class --all --size 8")]
pub struct Args {
    /// The placements, with sides up to 1,000,000. Write each as a list of columns or of pairs, as a grid, as square names or as FEN. In a folder, each file gets a mark [default: standard input]
    #[arg(value_name = "FILE|FOLDER")]
    file: Option<PathBuf>,
    /// Check that the input has every solution of one side, once each. The side may be up to 14
    #[arg(long, conflicts_with = "pairs")]
    all: bool,
    /// Also list the pairs of queens that attack each other, numbered as the input was
    #[arg(long)]
    pairs: bool,
    /// List at most M pairs for each placement
    #[arg(long, value_name = "M", requires = "pairs")]
    limit: Option<usize>,
    /// How to write the verdicts. A picture has a line between each two queens that attack each other [default: text]
    #[arg(long, value_parser = Formats::QUEENS.parser())]
    format: Option<Format>,
    /// The side of every board [default: a list has a queen for each row]
    #[arg(long, value_name = "N", value_parser = values::side)]
    size: Option<u32>,
    #[command(flatten)]
    reading: Reading,
}

/// One placement of the input.
struct Checked<'a> {
    case: u64,
    placement: &'a Placement,
    coordinates: Coordinates,
    check: Check<'a>,
}

impl Args {
    pub fn run(&self, common: &Common) -> Outcome {
        let format = Formats::QUEENS.choose(self.format, common)?;
        let conventions = self.size.into_iter().fold(self.reading.conventions(), Conventions::side);
        match Answers::open(self.file.as_deref().unwrap_or(Path::new("-")), None, common)? {
            Answers::File(input) if !self.all => self.each(input, &conventions, format, common),
            _ if self.pairs || format.is_picture() => {
                Err(Failure::bad("a mark for a whole file is one line of text or JSON")
                    .help("for the pairs or a picture, check one file without `--all`"))
            }
            answers => Task::new(self.all, self.size)?.mark(answers, conventions, format, common),
        }
    }

    /// Writes a verdict for each placement.
    fn each(
        &self,
        input: Input,
        conventions: &Conventions,
        format: Format,
        common: &Common,
    ) -> Outcome {
        let (title, mut out, progress) = (input.title(), Output::open(common)?, Progress::bar());
        let (mut status, mut sheet) = (Status::ANSWERED, Vec::new());
        let (mut is_noted, mut has_hinted) = (false, false);
        let draw = |sheet: &[Case], out: &mut Output| {
            let fewer =
                "put fewer placements in the file, or draw them all with `--format picture`";
            format.draw_or_advise(Picture::placements(sheet), title.as_deref(), fewer, out)
        };
        for (case, read) in (1..).zip(Placements::new(input.bytes).conventions(conventions)) {
            let (placement, coordinates) =
                read.map_err(|error| Wanted::Placements.failure(&input.name, &error))?;
            let check = Check::new(&placement).coordinates(coordinates);
            if !check.is_right() {
                status = Status::NO_SOLUTION;
                if !has_hinted
                    && let Some(hint) = counter_hint(case, &placement, coordinates, self.size)
                {
                    report::note(&hint);
                    has_hinted = true;
                }
            }
            if coordinates.is_assumed() && !std::mem::replace(&mut is_noted, true) {
                report::note(&format!(
                    "case {case} could count from 0 or from 1. The verdict is the same, but such \
                     lists are shown as from 0 unless you add `--origin 1`"
                ));
            }
            let checked = Checked { case, placement: &placement, coordinates, check };
            let written = match format {
                Format::Text => self.text(&checked, &mut out),
                Format::Json => self.json(&checked, &mut out),
                Format::Picture => draw(&[checked.to_draw()?], &mut out),
                _ => {
                    sheet.push(checked.to_draw()?);
                    // A sheet with too many boards fails now, not at the end.
                    if sheet.len() > Picture::MAX_CASES { draw(&sheet, &mut out) } else { Ok(()) }
                }
            };
            // With a closed pipe, only the exit status is left to find.
            let is_open = unless_closed(written.and_then(|()| Ok(out.end_item(&progress)?)))?;
            if !is_open && status != Status::ANSWERED {
                break;
            }
        }
        if format.is_document() {
            unless_closed(draw(&sheet, &mut out))?;
        }
        out.finish(status)
    }

    fn pairs<'a>(&self, check: Check<'a>) -> Option<impl Iterator<Item = [Square; 2]> + 'a> {
        self.pairs.then(|| check.pairs().take(self.limit.unwrap_or(usize::MAX)))
    }

    fn text(&self, checked: &Checked<'_>, out: &mut Output) -> Result<(), Failure> {
        let &Checked { case, placement, coordinates, check } = checked;
        writeln!(out, "Case {case}: {check}")?;
        for pair in self.pairs(check).into_iter().flatten() {
            let [one, other] =
                pair.map(|at| coordinates.square((at.row(), at.col()), placement.side()));
            writeln!(out, "  {one} and {other}")?;
        }
        Ok(())
    }

    /// There may be too many pairs to hold, so they are written as they are found.
    fn json(&self, checked: &Checked<'_>, out: &mut Output) -> Result<(), Failure> {
        let &Checked { case, placement, check, .. } = checked;
        let (size, queens) = (placement.side(), placement.queens().len());
        let (pairs, right) = (check.attacking_pairs(), check.is_right());
        write!(
            out,
            r#"{{"case":{case},"size":{size},"queens":{queens},"attacking_pairs":{pairs},"right":{right}"#
        )?;
        if let Some(pairs) = self.pairs(check) {
            out.write_all(br#","pairs":["#)?;
            for (index, [one, other]) in pairs.enumerate() {
                write!(out, "{}[[{one}],[{other}]]", if index > 0 { "," } else { "" })?;
            }
            out.write_all(b"]")?;
        }
        Ok(out.write_all(b"}\n")?)
    }
}

impl Checked<'_> {
    fn to_draw(&self) -> Result<Case, Failure> {
        let puzzle = drawable(&Given::Placement(self.placement.clone()))?;
        Ok(Case::placement(self.case, puzzle.given(), self.coordinates, self.check))
    }
}
