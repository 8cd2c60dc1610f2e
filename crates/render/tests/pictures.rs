//! What the pictures hold. `cargo xtask browser` tests the pages in action.

use std::time::Duration;

use queentile_rearrange::Solver;
use queentile_render::{
    Attempt, Board, Case, Cover, Error, Explanation, Move, Picture, Puzzle, Region, Rules, Terminal,
};
use queentile_tromino::check_numbers;
use serde_json::{Value, json};

fn case(board: &str) -> Case {
    let board: Board = board.parse().unwrap();
    let answer = Solver::new().solve(&board).unwrap();
    Case::new(1, &board, &answer).explained(Explanation::new(&board, &answer).unwrap())
}

fn cover(board: &str) -> Cover {
    Cover::of_rectangle(board.parse().unwrap()).unwrap()
}

fn written(write: impl FnOnce(&mut Vec<u8>) -> Result<(), Error>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn a_plan_in_a_terminal() {
    let text = written(|out| {
        Picture::plans(&[case("qq../...q/..../..q.")]).write_terminal(Terminal::new(), out)
    });
    let expected = [
        "Case 1: 1 move",
        "   before            after",
        " 4  Q ░Q░   ░░░    4    ░Q░   ░░░",
        " 3 ░░░   ░░░ Q     3 ░░░   ░░░ Q",
        " 2    ░░░   ░░░    2  Q ░░░   ░░░",
        " 1 ░░░   ░Q░       1 ░░░   ░Q░",
        "    a  b  c  d        a  b  c  d",
        "   1. Qa4-a2",
        "",
    ];
    assert_eq!(text.lines().collect::<Vec<_>>(), expected);
}

#[test]
fn a_title_stays_text() {
    let (cases, cover) = ([case("q")], cover("4 0 0"));
    for picture in [Picture::plans(&cases), Picture::cover(cover.whole())] {
        let picture = picture.title("</title><b x='1'>&\u{1}");
        for text in [written(|out| picture.write_svg(out)), written(|out| picture.write_html(out))]
        {
            assert!(
                text.contains(
                    "<title>&#60;/title&#62;&#60;b x=&#39;1&#39;&#62;&#38;\\u{1}</title>"
                )
            );
            assert!(!text.contains("<b x"));
        }
    }
}

#[test]
fn a_page_carries_its_whole_trace() {
    let data = data(Picture::plans(&[case("a8 e7 h7 h6 f5 c4 g3 b2")]));
    let list = |path: &str| data.pointer(&format!("/0/{path}")).unwrap().as_array().unwrap();
    let paths = ["plan/positions", "working/targets", "working/sets", "classic/moves"];
    assert_eq!(paths.map(|path| list(path).len()), [4, 92, 256, 2]);
    for target in list("working/targets") {
        let table = target["table"]["least"].as_str().unwrap();
        assert_eq!(table[255..], target["cost"].to_string());
    }
}

#[test]
fn a_large_trap_has_its_classic_plan() {
    // Above side 10 an explanation has only the plan's own target, which need not be the cheapest.
    let page = data(Picture::plans(&[case("b12 d12 b11 j10 k10 e9 k8 h7 l6 c5 a4 i2")]));
    let moves = |plan: &str| page[0][plan]["moves"].as_array().map(Vec::len);
    assert_eq!([moves("classic"), moves("plan")], [Some(4), Some(6)]);
    assert!(page[0]["jumps"].as_str().unwrap().contains("jumps over the queen on"));
}

#[test]
fn oversized_pictures_are_refused_before_any_output() {
    let (cover, mut out) = (cover("1024 0 0"), Vec::new());
    let part = cover.window((0, 0).into(), 2, 40).unwrap();
    assert!(matches!(
        Picture::cover(cover.whole()).write_svg(&mut out),
        Err(Error::TooLarge { .. })
    ));
    assert!(Picture::cover(part).write_terminal(Terminal::new().width(80), &mut out).is_err());
    assert!(matches!(
        Picture::plans(&vec![case("q"); 61]).write_svg(&mut out),
        Err(Error::Cases { limit: 60 })
    ));
    assert!(out.is_empty());
}

#[cfg(feature = "png")]
#[test]
fn a_streamed_png_has_the_colours_of_the_cover() {
    let (cover, mut bytes) = (cover("131x200 7 9"), Vec::new());
    Picture::cover(cover.whole()).write_png(&mut bytes).unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    assert_eq!(reader.next_frame(&mut pixels).unwrap().width, 1600);
    for (i, cell) in cover.whole().cells().enumerate() {
        assert_eq!(pixels[(i / 200 * 8 + 4) * 1600 + i % 200 * 8 + 4], cell.colour().unwrap_or(9));
    }
}

#[cfg(feature = "png")]
#[test]
fn a_painted_png_has_the_tiles_the_hole_and_the_numbers() {
    use queentile_render::Square;

    let (cover, mut bytes) = (cover("8 2 5"), Vec::new());
    Picture::cover(cover.whole()).write_png(&mut bytes).unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    // A margin of 24 pixels, and 96 for each square.
    assert_eq!(reader.next_frame(&mut pixels).unwrap().width, 816);
    let pixel = |at: Square, down: u32, across: u32| {
        let index = (24 + 96 * at.row() + down) * 816 + 24 + 96 * at.col() + across;
        let [red, green, blue, _] = pixels.as_chunks().0[index as usize];
        format!("#{red:02x}{green:02x}{blue:02x}")
    };
    const INK: &str = "#22242b";
    // The SVG of the same picture has a shape for each tile, in order.
    let svg = written(|out| Picture::cover(cover.whole()).write_svg(out));
    let fills: Vec<&str> = svg.split(r#"Z" fill=""#).skip(1).map(|rest| &rest[..7]).collect();
    for (number, tile) in cover.whole().tiles() {
        for at in tile.squares() {
            assert_eq!(pixel(at, 12, 12), fills[number as usize - 1], "{at}");
            let mut middle = itertools::iproduct!(24..72, 24..72);
            let has_number = middle.any(|(down, across)| pixel(at, down, across) == INK);
            assert_eq!(has_number, at == tile.elbow(), "{at}");
            let left = Square::new(at.row(), at.col().wrapping_sub(1));
            assert_eq!(pixel(at, 48, 0) == INK, !tile.squares().contains(&left), "{at}");
        }
    }
    assert_eq!([12, 48].map(|along| pixel(Square::new(2, 5), along, along)), [INK, "#ffffff"]);
}

#[test]
fn a_cropped_attempt_keeps_the_numbers_of_its_squares() {
    let wrong = attempt("....../......", "aabccd/abbcd.");
    assert_eq!(
        terminal(Picture::attempt(&wrong).cropped(2).count_from_one(true))[1..],
        ["    5   6", "  ┌───┬───┐", "1 │ c │ d │", "  ├───┼───┤", "2 │ d │[·]│", "  └───┴───┘"]
    );
    assert_eq!(data(Picture::cover(cover("8 2 5").whole()).cropped(3))["rows"], 3);
}

fn terminal(picture: Picture<'_>) -> Vec<String> {
    let text = written(|out| picture.write_terminal(Terminal::new(), out));
    text.lines().map(String::from).collect()
}

/// Each line of text in the picture's SVG.
fn lettering(picture: Picture<'_>) -> Vec<String> {
    let svg = written(|out| picture.write_svg(out));
    let lines = svg.lines().filter_map(|line| line.strip_suffix("</text>")?.rsplit('>').next());
    lines.map(String::from).collect()
}

fn data(picture: Picture<'_>) -> Value {
    let page = written(|out| picture.write_html(out));
    let data = page.split_once(r#"id="data">"#).unwrap().1.split_once("</script>").unwrap().0;
    serde_json::from_str(data).unwrap()
}

/// `grid` has a letter for each square, and a dot where none was given.
fn attempt(floor: &str, grid: &str) -> Attempt {
    let floor: Region = floor.parse().unwrap();
    let numbers = grid.bytes().filter(|&c| c != b'/').map(|c| u64::from(c - b'.'));
    let label = |letter: char| (letter != '.').then(|| letter.to_string());
    let attempt = Attempt::new(&floor, grid.split('/').map(|row| row.chars().map(label)));
    match check_numbers(&floor, &numbers.collect::<Vec<_>>()) {
        Ok(()) => attempt,
        Err(fault) => attempt.fault(fault),
    }
}

#[test]
fn an_attempt_marks_the_squares_of_its_fault() {
    for (floor, grid, marked) in [
        (".../...", "aab/abb", json!([])),
        (".../...", "aa./abb", json!([[0, 2]])),
        ("#./..", "aa/aa", json!([[0, 0]])),
        (".../...", "aab/bba", json!([[0, 0], [0, 1], [1, 2]])),
        (".../...", "aabc/abb", json!([[0, 3]])),
        (".../...", "aab", json!([[1, 0], [1, 1], [1, 2]])),
    ] {
        assert_eq!(data(Picture::attempt(&attempt(floor, grid)))["faults"], marked, "{grid}");
    }
    let from_one = attempt(".../...", "aa./abb");
    assert_eq!(
        terminal(Picture::attempt(&from_one).count_from_one(true))[..4],
        ["no tile covers 1,3", "    1   2   3", "  ┌───────┬───┐", "1 │ a   a │[·]│"]
    );
}

#[test]
fn a_label_stays_text() {
    let label = "</script><b>\u{1b}";
    let attempt = Attempt::new(&"..".parse().unwrap(), [[Some(label.to_owned())]]);
    let picture = Picture::attempt(&attempt);
    assert_eq!(data(picture)["pieces"][0]["label"], "</script><b>?");
    assert!(!terminal(picture).concat().contains('\u{1b}'));
    let long = Attempt::new(&"..".parse().unwrap(), [[Some("x".repeat(70_000))]]);
    assert!(terminal(Picture::attempt(&long))[2].contains(&format!("│{}…│", "x".repeat(20))));
}

#[test]
fn a_sheet_numbers_its_covers_and_has_a_limit() {
    let covers = [cover("4 0 0"), cover("4 3 3"), cover("32 0 0")];
    let [first, second, large] = covers.each_ref().map(Cover::whole);
    let image = written(|out| Picture::covers(&[first, second]).write_svg(out));
    assert_eq!(
        ["Cover 1", "Cover 2", "Cover 3"].map(|text| image.contains(text)),
        [true, true, false]
    );
    assert_eq!(data(Picture::covers(&[first, second]))[1]["holes"], json!([[3, 3]]));
    for (windows, most) in [(vec![], 120), (vec![first; 121], 120), (vec![large; 13], 12)] {
        let refusal = Picture::covers(&windows).write_svg(Vec::new());
        assert!(matches!(refusal, Err(Error::Cases { limit }) if limit == most));
    }
}

#[test]
fn every_floor_can_count_from_one() {
    let (cover, floor) = (cover("8 2 5"), "...".parse::<Region>().unwrap());
    assert_eq!(terminal(Picture::floor(&floor).count_from_one(true))[0], "    1   2   3");
    let window = cover.window((2, 3).into(), 4, 4).unwrap();
    for picture in [Picture::cover(window), Picture::level(window, 1).unwrap()] {
        let picture = picture.count_from_one(true);
        assert!(lettering(picture).join(" ").contains("rows 3 to 6, columns 4 to 7"));
        let shown = data(picture);
        assert_eq!([&shown["first"], &shown["skipped"]], [&json!([3, 4]), &json!([2, 3])]);
    }
}

#[test]
fn a_level_has_its_tiles_and_no_later_ones() {
    let (classic, other) = (cover("8 2 5"), cover("7 0 0"));
    let pieces = |level| data(Picture::level(classic.whole(), level).unwrap())["pieces"].clone();
    assert_eq!([0, 1, 2, 3].map(|level| pieces(level).as_array().unwrap().len()), [0, 1, 5, 21]);
    assert!(matches!(Picture::level(classic.whole(), 4), Err(Error::Level { level: 4, last: 3 })));
    assert!(matches!(Picture::level(other.whole(), 1), Err(Error::NoLevels)));
}

#[test]
fn a_question_holds_no_answer() {
    let cases = [Case::question(7, &"qq../...q/..../..q.".parse().unwrap())];
    let shown = &data(Picture::plans(&cases))[0];
    assert_eq!((&shown["caption"], &shown["plan"]["moves"]), (&json!("Case 7"), &json!([])));
    assert_eq!(terminal(Picture::plans(&cases))[..2], ["Case 7", " 4  Q ░Q░   ░░░"]);
    assert_eq!(written(|out| Picture::plans(&cases).write_svg(out)).matches("<circle").count(), 20);
    let floor = terminal(Picture::floor(&"#./..".parse().unwrap()));
    assert_eq!(floor[2..5], ["0 │███│ · │", "  ├───┘   │", "1 │ ·   · │"]);
}

#[test]
fn a_worksheet_states_its_task_and_a_key_lists_its_moves() {
    let image = |case: Case| written(|out| Picture::plans(&[case]).write_svg(out));
    let question = Case::question(1, &"qq../...q/..../..q.".parse().unwrap());
    assert_eq!(
        data(Picture::plans(std::slice::from_ref(&question)))[0]["plan"]["attacks"],
        json!([])
    );
    assert!(image(question.clone()).contains("Find the fewest moves"));
    assert!(image(question.clone()).contains("never"));
    assert!(!image(question.rules(Rules::Jump)).contains("never"));
    let key = image(case("qq../...q/..../..q."));
    assert!(key.contains(">1. Qa4-a2</text>") && !key.contains("Find the fewest moves"));
    let floor = "#./..".parse().unwrap();
    assert!(written(|out| Picture::floor(&floor).write_svg(out)).contains("Cover the board"));
}

#[test]
fn a_long_tile_number_takes_several_lines() {
    let board = cover("1048576 9 9");
    let window = board.window((1005, 1003).into(), 9, 12).unwrap();
    let lines = lettering(Picture::cover(window));
    let numbers: String = window.tiles().map(|(number, _)| number.to_string()).collect();
    assert_eq!(lines.concat(), numbers + "rows 1005 to 1013, columns 1003 to 1014");
}

#[test]
fn a_handed_in_plan_stops_at_its_first_fault() {
    let board: Board = "a4 b4 c4 a1".parse().unwrap();
    let marked = |moves: &[[(u32, u32); 2]]| {
        let moves: Vec<_> =
            moves.iter().map(|&[from, to]| Move::new(from.into(), to.into())).collect();
        let cases = [Case::attempt(1, &board, &moves, Rules::Chess, "it is wrong")];
        let picture = Picture::plans(&cases);
        assert!(terminal(picture).contains(&"It is wrong.".into()));
        let svg = written(|out| picture.write_svg(out));
        assert!(svg.contains("It is wrong.") && !svg.contains("NaN"));
        let plan = data(picture)[0]["plan"].take();
        (plan["moves"].as_array().unwrap().len(), plan["faults"].clone())
    };
    assert_eq!(
        marked(&[[(3, 0), (3, 1)], [(0, 0), (0, 3)], [(3, 1), (3, 2)]]),
        (1, json!([[0, 1]]))
    );
    assert_eq!(marked(&[[(0, 0), (1, 0)]]), (1, json!([[0, 1], [0, 2]])));
    assert_eq!(marked(&[[(0, 0), (0, 0)]]), (0, json!([[0, 0]])));
    assert_eq!(marked(&[[(9, 9), (0, 0)]]), (0, json!([])));
}

#[test]
fn a_note_gives_the_rules_or_the_reason() {
    let three: Board = "q../.q./..q".parse().unwrap();
    let reason = Solver::new().solve(&three).unwrap_err();
    let cases = [case("q").rules(Rules::Jump), Case::unsolvable(2, &three, reason)];
    let (page, svg) =
        (data(Picture::plans(&cases)), written(|out| Picture::plans(&cases).write_svg(out)));
    for (index, note) in
        ["Queens may jump over each other.", "3 queens on a 3×3 board always attack each other."]
            .iter()
            .enumerate()
    {
        assert_eq!(page[index]["note"], *note);
        assert!(svg.contains(note));
    }
}

#[test]
fn a_sheet_of_solutions() {
    let boards = ["b4 d3 a2 c1", "c4 a3 d2 b1"].map(|board| board.parse().unwrap());
    let puzzle = Puzzle::empty(4).unwrap();
    assert_eq!(
        terminal(Picture::solutions(&puzzle, &boards))[..2],
        ["   Solution 1        Solution 2", " 4    ░Q░   ░░░    4    ░░░ Q ░░░"]
    );
    let none = Picture::solutions(&puzzle, &[]).write_svg(Vec::new());
    assert!(matches!(none, Err(Error::Cases { limit: 120 })));
}

#[test]
fn a_window_numbers_every_tile_and_a_gap_is_a_hole() {
    let board = cover("16 0 0");
    let window = board.window((3, 3).into(), 5, 6).unwrap();
    let svg = written(|out| Picture::cover(window).write_svg(out));
    let text = terminal(Picture::cover(window))[1..].join("\n");
    for (number, _) in window.tiles() {
        assert!(svg.contains(&format!(">{number}</text>")));
        assert!(text.split(|c: char| !c.is_ascii_digit()).any(|word| word == number.to_string()));
    }
    let ring = Cover::of_region(&"..../.##./.##./....".parse().unwrap(), Duration::MAX).unwrap();
    assert_eq!(terminal(Picture::cover(ring.whole())).concat().matches("███").count(), 4);
    let svg = written(|out| Picture::cover(ring.whole()).write_svg(out));
    assert_eq!(svg.matches(r##"Z" fill="#22242b""##).count(), 4);
}
