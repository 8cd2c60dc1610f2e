//! What the pictures hold. `cargo xtask browser` tests the pages in action.

use queentile_board::Board;
use queentile_rearrange::{Explanation, Solver};
use queentile_render::{Case, Error, Picture, Terminal};
use queentile_tromino::Cover;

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
    let page = written(|out| Picture::plans(&[case("a8 e7 h7 h6 f5 c4 g3 b2")]).write_html(out));
    let data = page.split_once(r#"id="data">"#).unwrap().1.split_once("</script>").unwrap().0;
    let data: serde_json::Value = serde_json::from_str(data).unwrap();
    let length =
        |path: &str| data.pointer(&format!("/cases/0/{path}")).unwrap().as_array().unwrap().len();
    assert_eq!(
        ["positions", "why/targets", "why/subsets", "why/blocked/position"].map(length),
        [4, 92, 256, 8]
    );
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
