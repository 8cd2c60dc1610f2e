//! Right work and wrong work, printed with any mix of what programs put around it. The checkers
//! pass the first, and never the second.

use fastrand::Rng;
use itertools::Itertools;
use proptest::prelude::*;
use queentile_board::read::{Conventions, Placements, read_answers, read_cover};
use queentile_board::{Board, Rectangle, Region, Rules};
use queentile_queens::{Check, Checklist, Puzzle, list_plain};
use queentile_rearrange::{Solver, Verdict};
use queentile_tromino::{check_labels, check_numbers, classic_plain};

const PROMPTS: [&str; 6] =
    ["", "", "Enter n: ", "Size (4 to 9)? n =", "请输入：", "My program\nEnter the size:\n"];

/// `#` stands for the number of the item.
const COUNTERS: [&str; 7] = ["#: ", "#) ", "#- ", "#. ", "[#] ", "(#) ", "--- # --- "];

fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.usize(..choices.len())]
}

/// A way to write a number, with `#` in its place.
fn numeral(rng: &mut Rng) -> impl Fn(i64) -> String + use<> {
    let form = pick(rng, &["#", "#", "#.0", "np.int64(#)"]);
    move |number| form.replace('#', &number.to_string())
}

fn print_placements(all: &[Vec<i64>], has_size: bool, rng: &mut Rng) -> String {
    let (number, first, form) = (numeral(rng), rng.i64(0..=1), rng.u8(..5));
    let label = match rng.u8(..6) {
        0 => "",
        1 => pick(rng, &COUNTERS),
        2 => pick(rng, &["Solution #: ", "Solution ##: ", "A = ", "best=", "Step #, cost 0: "]),
        3 if (1..=2).contains(&form) => pick(rng, &["[INFO] best ", "Solution ## is ", "# "]),
        3 if form == 0 && has_size => pick(rng, &["#   ", "#\t"]),
        _ => pick(rng, &["#\n", "#:\n", "#-\n", "#)\n", "[#]\n", "Solution #\n", "A =\n\n"]),
    };
    let has_words = label.ends_with(' ') && label.contains(char::is_alphabetic);
    let after = if has_words && form < 3 { pick(rng, &["", ", cost 0", " (found)"]) } else { "" };
    let (gap, end) = (pick(rng, &[" ", "\t"]), pick(rng, &["\n", "\n\n"]));
    let free = pick(rng, &[".", "*", "-"]);
    let body = |columns: &[i64]| {
        let mut list = columns.iter().map(|col| number(col + first));
        let grid = |square: &dyn Fn(bool) -> String| {
            let row = |&col| (0..columns.len() as i64).map(|at| square(at == col) + gap).join("");
            columns.iter().map(row).join("\n")
        };
        match form {
            0 => list.join(" "),
            1 => format!("[{}]", list.join(", ")),
            2 => (first..).zip(list).map(|(row, col)| format!("({row}, {col})")).join(" "),
            3 => grid(&|is_queen| if is_queen { "Q" } else { free }.into()),
            _ => grid(&|is_queen| u8::from(is_queen).to_string()),
        }
    };
    let numbered = |case: usize| {
        label.replace('#', &case.to_string()).replacen(
            &format!("{case}{case}"),
            &format!("#{case}"),
            usize::from(label.contains("##")),
        )
    };
    let cases = (1..).zip(all).map(|(case, it)| [&numbered(case), &body(it), after, end].concat());
    let total =
        pick(rng, &["", "Total: #\n", "# solutions\n"]).replace('#', &all.len().to_string());
    [pick(rng, &PROMPTS), &cases.collect::<String>(), &total].concat()
}

/// Whether `queens check` passes `text`, and whether `queens check --all` does.
fn marks_of_placements(text: &str, side: u32, has_size: bool) -> [bool; 2] {
    let conventions = if has_size { Conventions::new().side(side) } else { Conventions::new() };
    let read = Placements::new(text.as_bytes()).conventions(&conventions);
    let Ok(all) = read.collect::<Result<Vec<_>, _>>() else { return [false; 2] };
    let mut checklist = Checklist::new(side).unwrap();
    let is_sound = all.iter().all(|(it, coordinates)| checklist.add(it, *coordinates).is_ok());
    [all.iter().all(|it| Check::new(&it.0).is_right()), is_sound && checklist.verdict().is_ok()]
}

fn print_cover(numbers: &[u64], side: usize, hole: usize, rng: &mut Rng) -> String {
    let (number, mark) = (numeral(rng), pick(rng, &["0", "-1", "X", "*", "@", "99", "Hole"]));
    let first = if mark == "0" { 1 } else { rng.i64(0..=1) };
    let cell = |at: usize| match numbers[at] {
        0 if at == hole => mark.into(),
        0 => "0".into(),
        tile => number(tile as i64 - 1 + first),
    };
    let (gap, origin) = (pick(rng, &[" ", "\t", ","]), rng.usize(0..=1));
    let [has_header, has_index, has_last_gap] = [(); 3].map(|()| rng.u8(..3) == 0);
    let row = |row: usize| {
        let index = has_index.then(|| (row + origin).to_string());
        let cells = index.into_iter().chain((0..side).map(|col| cell(row * side + col)));
        cells.chain(has_last_gap.then(String::new)).join(gap) + "\n"
    };
    let corner = if has_index { gap } else { "" };
    let header = format!("{corner}{}\n", (origin..origin + side).join(gap));
    let labels = ["", "", "Board: ", "A =\n\n", "A = ", "1:\n", "k : 3  x:1 y:4\n"];
    let (prompt, label) = (pick(rng, &PROMPTS), pick(rng, &labels));
    let rows = (0..side).map(row).collect::<String>();
    [prompt, label, if has_header { &header } else { "" }, &rows, pick(rng, &["", "Tiles: 21\n"])]
        .concat()
}

fn print_answers(moves: &[i64], rng: &mut Rng) -> String {
    let (number, prompt, counter) = (numeral(rng), pick(rng, &PROMPTS), pick(rng, &COUNTERS));
    let cases = (1..).zip(moves.iter().map(|&moves| number(moves)));
    let object = |(case, moves)| format!(r#"{{"case": {}, "moves": {moves}}}"#, number(case));
    let lines = |form: &str| {
        let line = |(case, moves): (i64, String)| form.replace('#', &case.to_string()) + &moves;
        cases.clone().map(line).join("\n")
    };
    match rng.u8(..7) {
        0 => cases.map(object).join("\n"),
        1 => format!("[{}]", cases.map(object).join(", ")),
        2 => format!("{{\"answers\": [\n{}\n]}}", cases.map(object).join(",\n")),
        3 => prompt.to_owned() + &lines(counter),
        4 => prompt.to_owned() + &lines("Case #\nAnswer: "),
        5 => format!("Group B\n17\n{}", lines("Case #: ")),
        _ => prompt.to_owned() + &lines("Case #: "),
    }
}

proptest! {
    #![proptest_config(tests::seeded(1500))]

    #[test]
    fn placements(side in 4u32..=7, seed: u64, has_size: bool) {
        let mut rng = Rng::with_seed(seed);
        let solutions = list_plain(&Puzzle::empty(side).unwrap());
        let columns = |it: &queentile_queens::Solution| it.columns().iter().map(|&col| col.into()).collect();
        let mut all: Vec<Vec<i64>> = solutions.iter().map(columns).collect();
        rng.shuffle(&mut all);
        let text = print_placements(&all, has_size, &mut rng.clone());
        prop_assert_eq!(marks_of_placements(&text, side, has_size), [true; 2], "{}", text);

        let (case, row) = (rng.usize(..all.len()), rng.usize(..side as usize));
        let mut repeated = all.clone();
        repeated[case] = all[(case + 1) % all.len()].clone();
        let text = print_placements(&repeated, has_size, &mut rng);
        prop_assert_eq!(marks_of_placements(&text, side, has_size), [true, false], "{}", text);

        // Any other column is taken, or is past the edge. The 0 stays, to show where counting starts.
        let row = if all[case][row] == 0 { (row + 1) % side as usize } else { row };
        all[case][row] = (all[case][row] + rng.i64(1..=side.into())) % i64::from(side + 1);
        let text = print_placements(&all, has_size, &mut rng);
        prop_assert_eq!(marks_of_placements(&text, side, has_size), [false; 2], "{}", text);
    }

    #[test]
    fn covers(side in prop::sample::select(vec![4usize, 8]), seed: u64) {
        let mut rng = Rng::with_seed(seed);
        let hole = rng.usize(..side * side);
        let board = Rectangle::new(side as u32, side as u32).unwrap();
        let board = board.with_hole(((hole / side) as u32, (hole % side) as u32)).unwrap();
        let (floor, mut numbers) = (Region::try_from(board).unwrap(), classic_plain(board).unwrap());
        for _ in 0..2 {
            let text = print_cover(&numbers, side, hole, &mut rng);
            let rows = read_cover(text.as_bytes(), &floor, &Conventions::new());
            let passes = rows.is_ok_and(|rows| check_labels(&floor, &rows).is_ok());
            prop_assert_eq!(passes, check_numbers(&floor, &numbers).is_ok(), "{}", text);
            numbers.swap(rng.usize(..side * side), rng.usize(..side * side));
        }
    }

    #[test]
    fn numbers_of_moves(count in 1u64..=4, seed: u64) {
        let mut rng = Rng::with_seed(seed);
        let board = |at| Board::new(8, tests::scatter(8, 8, seed ^ at)).unwrap();
        let boards = (0..count).map(board).collect_vec();
        let solved = boards.iter().map(|board| Solver::new().solve(board)).collect_vec();
        let mut moves = solved.iter().map(|it| it.as_ref().unwrap().moves().into()).collect_vec();
        for is_right in [true, false] {
            let text = print_answers(&moves, &mut rng);
            let read = read_answers(text.as_bytes(), &boards, None, &Conventions::new());
            let passes = read.is_ok_and(|read| read.iter().enumerate().all(|(at, answer)| {
                let Some(Ok(answer)) = answer else { return false };
                Verdict::new(&boards[at], answer, Rules::Chess, &solved[at]).is_right() == Some(true)
            }));
            prop_assert_eq!(passes, is_right, "{}", text);
            moves[rng.usize(..boards.len())] += 1;
        }
    }
}
