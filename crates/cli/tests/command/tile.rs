use crate::{expect, run};

#[test]
fn formats() {
    expect("tile 2 --hole 0,1 --format text", "", 0, "1 0\n1 1\n", "");
    expect("tile 2x3 --count --format text", "", 0, "2\n", "");
    expect("tile 2 --hole 0,1 --format classic", "", 0, "  1   0 \n  1   1 \n", "");
    expect("tile --format tiles", "2x2 (0, 1)", 0, "1 0,0 1,0 1,1\n", "");
    expect("tile --format letters --hole 0,1", "2", 0, "A*\nAA\n", "");
    expect(
        "tile 2^1 --hole 0,1 --format json",
        "",
        0,
        "{\"size\":[2,2],\"hole\":[0,1],\"grid\":[[1,0],[1,1]]}\n",
        "",
    );
    expect("tile 8 --hole 0,0 --window 3,3,2,2", "", 0, " 6  1\n 1  1\n", "");
    expect("tile --region -", "#.\n..\n", 0, "0 1\n1 1\n", "");
    expect("tile --region - --count", "...#...\n...#...\n", 0, "4\n", "");
    expect("tile 3x3 --count", "", 0, "0\n", "");
}

#[test]
fn no_cover_has_a_reason() {
    expect(
        "tile 6 --hole 0,0",
        "",
        1,
        "",
        "35 squares are not a multiple of 3; leave out the hole",
    );
    expect("tile 8", "", 1, "", "--hole");
    expect("tile 3x5", "", 1, "", "3 by an odd number");
    expect("tile 1x3", "", 1, "", "one square wide");
    expect("tile 8x5 --hole 1,2", "", 1, "", "every hole works but 1,2 and 6,2");
    expect("tile --region -", "...\n...\n...\n", 1, "", "cannot cover all of the squares");
    expect("tile --region -", "...\n", 1, "", "no tile fits on square 0,0");
    // No tile fits on the top left square here either, but the area is the simpler reason.
    for job in ["", " --all", " --random"] {
        let reason = "its area, 10, is not a multiple of 3";
        expect(&format!("tile --region -{job}"), ".#..\n#...\n....", 1, "", reason);
    }
}

#[test]
fn bad_input_and_limits() {
    expect("tile 4 --hole 4,0", "", 2, "", "counting starts at 0");
    expect("tile 4 --hole -1,0", "", 2, "", "cannot be negative");
    expect("tile --hole 1,1", "4 0 0", 2, "", "both");
    expect("tile 2^32 --hole 0,0", "", 2, "", "from 1 to 2^31");
    expect("tile 2^19 --hole 0,0", "", 2, "", "--window");
    expect("tile 4 --hole 0,0 --window 2,2,3,1", "", 2, "", "inside the 4×4 board");
    expect("tile 21x21 --count", "", 2, "", "up to 20 squares across");
    expect("tile 1024 --hole 0,0 --format svg", "", 2, "", "--window");
    expect("tile 15x15 --count --time-limit 0", "", 3, "", "time limit");
}

#[test]
fn colour_is_only_for_those_who_ask() {
    let picture = |flag: &str| run(&format!("tile 4 --hole 0,0 --format picture {flag}"), "").out;
    assert!(!picture("").contains('\x1b') && picture("--color always").contains('\x1b'));
}
