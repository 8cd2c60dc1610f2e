use std::io::{self, Write};

use itertools::iproduct;
use queentile_board::read::ReadError;
use queentile_board::{Rectangle, Rules};
use queentile_tromino::{Cover, Layout, NoCover, check_letters};

use crate::families::covers;
use crate::input::Input;
use crate::problem::{About, Order, Problem, Subject};
use crate::sizes::Sizes;
use crate::slip::Slip;
use crate::tokens::Tokens;
use crate::verdict::Checked;
use crate::{Attempt, Verdict};

pub(super) struct FillingTrominos;

fn rectangle((rows, cols): (u32, u32)) -> Rectangle {
    Rectangle::new(rows, cols).expect("the sides are in range")
}

/// The shorter sides that a board of that kind can have.
fn shorter_sides(kind: &str, longer: u32) -> Vec<u32> {
    let fits = |&side: &u32| match kind {
        "coverable" => side > 1 && (side * longer).is_multiple_of(6),
        "odd" => side * longer % 6 == 3,
        "thin" => side <= 3,
        "smallest" => longer <= 9,
        "largest" => side >= 99,
        _ => true,
    };
    (1..=longer).filter(fits).collect()
}

impl Problem for FillingTrominos {
    type Case = Rectangle;
    type Answer = Result<Cover, NoCover>;
    const ABOUT: About = About {
        name: "cses-2423",
        input: "t, then t lines `n m`, all from 1 to 100",
        output: "`NO`, or `YES` and n rows of m letters A to Z, where neighbours match exactly when they share a tile",
        kinds: &["uniform", "coverable", "odd", "thin", "smallest", "largest"],
        sizes: Sizes::range("side", 1, 100, 6),
        most_cases: 100,
        has_rules: false,
        has_one_answer: false,
    };
    const SLIPS: &'static [Slip<Rectangle>] =
        &[Slip::misread("n and m are swapped; n is the number of rows", |board| {
            Some(rectangle((board.cols(), board.rows())))
        })];

    fn read(input: Input<'_>, strict: bool) -> Result<Vec<Rectangle>, ReadError> {
        let (mut input, limit) = (input.numbers(), if strict { 100 } else { 1000 });
        let count = input.read("the number of cases", 1..=limit)?;
        let case = |_| {
            Ok(rectangle((input.read("n", 1..=limit)? as u32, input.read("m", 1..=limit)? as u32)))
        };
        let cases = (0..count).map(case).collect::<Result<_, ReadError>>()?;
        input.finish().map(|()| cases)
    }

    fn write(boards: &[&Rectangle]) -> String {
        boards.iter().fold(format!("{}\n", boards.len()), |text, b| {
            text + &format!("{} {}\n", b.rows(), b.cols())
        })
    }

    fn solve(board: &Rectangle, _: Rules) -> Self::Answer {
        Cover::of_rectangle(*board)
    }

    fn write_answer(_: usize, answer: &Self::Answer, out: &mut dyn Write) -> io::Result<()> {
        let Ok(cover) = answer else { return writeln!(out, "NO") };
        writeln!(out, "YES")?;
        cover.whole().write(Layout::Letters, out)
    }

    fn check(
        _: usize,
        board: &Rectangle,
        answer: &Self::Answer,
        output: &mut Tokens<'_>,
    ) -> Checked {
        let says_yes = output.read("`YES` or `NO`", |word| {
            matches!(word, b"YES" | b"NO").then_some(word == b"YES")
        })?;
        match (says_yes, answer) {
            (false, Err(_)) => return Ok(()),
            (false, Ok(_)) => {
                return Err(Verdict::Wrong(format!("found NO, but the {board} board has a cover")));
            }
            (true, Err(reason)) => return Err(Verdict::Wrong(format!("found YES, but {reason}"))),
            (true, Ok(_)) => {}
        }
        let (what, mut letters) =
            (format!("a row of {} letters from A to Z", board.cols()), Vec::new());
        let is_row = |word: &&[u8]| {
            word.len() == board.cols() as usize && word.iter().all(u8::is_ascii_uppercase)
        };
        for _ in 0..board.rows() {
            letters.extend(output.read(&what, |word| Some(word).filter(is_row))?);
        }
        check_letters(board, &letters).map_err(|fault| covers::wrong(fault, 1))
    }

    fn generate(Order { kind, size, dice, .. }: Order<'_, Rectangle>) -> Rectangle {
        if let Some(longer) = size {
            // A mix of kinds may ask for one that has no board so long.
            let shorter = match &shorter_sides(kind, longer)[..] {
                [] => dice.between(1, longer),
                sides => dice.pick(sides),
            };
            return rectangle(dice.pick(&[(longer, shorter), (shorter, longer)]));
        }
        let (one, other) = match kind {
            "coverable" => (3 * dice.between(2, 33), dice.between(4, 100)),
            "odd" => (6 * dice.below(17) + 3, 2 * dice.below(50) + 1),
            "thin" => (dice.between(1, 3), dice.between(1, 100)),
            "smallest" => (dice.between(1, 9), dice.between(1, 9)),
            "largest" => (dice.between(99, 100), dice.between(99, 100)),
            _ => (dice.between(1, 100), dice.between(1, 100)),
        };
        rectangle(dice.pick(&[(one, other), (other, one)]))
    }

    /// Smaller boards whose sides leave the same remainders by 6, which is what covers depend on.
    fn simpler(board: &Rectangle, _: Rules) -> Vec<Rectangle> {
        let shorter = |side: u32| {
            ((side - 1) % 6 + 1..=side).step_by(6).filter(move |&s| s <= 18 || s + 6 >= side)
        };
        iproduct!(shorter(board.rows()), shorter(board.cols()))
            .map(rectangle)
            .filter(|other| other != board)
            .collect()
    }

    fn subject(board: &Rectangle) -> Option<Subject> {
        Some(Subject::Rectangle(*board))
    }

    fn size(board: &Rectangle) -> u32 {
        board.rows().max(board.cols())
    }

    fn sizes_of(kind: &str) -> Vec<u32> {
        let mut sizes = Self::ABOUT.sizes.all();
        sizes.retain(|&longer| !shorter_sides(kind, longer).is_empty());
        sizes
    }

    fn attempt(board: &Rectangle, output: &mut Tokens<'_>) -> Option<Attempt> {
        output.literal("YES").ok()?;
        let is_row = |word: &&[u8]| word.len() <= 2 * Self::ABOUT.sizes.most as usize;
        let words = std::iter::from_fn(|| output.next_word().filter(is_row));
        let words: Vec<&[u8]> = words.take(board.rows() as usize).collect();
        let fault = check_letters(board, &words.concat()).err().filter(|_| !words.is_empty())?;
        let label = |letter: &u8| Some(letter.escape_ascii().to_string());
        let rows = words.iter().map(|word| word.iter().map(label).collect()).collect();
        Some(Attempt { board: *board, rows, fault, counts_from_one: true })
    }
}
