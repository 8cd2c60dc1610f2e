//! The calls, as native code. `cargo xtask wasm` checks them as WebAssembly.

use serde_json::{Value, json};

fn call(name: &str, request: Value) -> Result<Value, String> {
    web::call(name, &request.to_string()).map(|reply| serde_json::from_str(&reply).unwrap())
}

#[test]
fn a_game_is_replayed_and_scored() {
    let start = call("read", json!("a8 e7 h7 h6 f5 c4 g3 b2")).unwrap();
    let answer = call("solve", start.clone()).unwrap();
    assert_eq!((&answer["lowerBound"], &answer["jumpMoves"]), (&json!(3), &json!(2)));
    let moves: Vec<_> = answer["plan"].as_array().unwrap().iter().map(|m| &m["name"]).collect();
    assert_eq!(
        call("position", json!({"start": start, "moves": moves})).unwrap()["isSolved"],
        true
    );
    assert_eq!(
        call("position", json!({"start": start, "moves": ["h7-d7"]})).unwrap_err(),
        "Move 1, Qh7-d7, cannot be played: the queen on e7 is in the way."
    );
}

#[test]
fn only_a_small_whole_board_comes_with_its_answer() {
    let answer = |start: &Value| {
        call("position", json!({"start": start, "moves": []})).unwrap()["answer"].take()
    };
    let top_row = |side: u32, queens: u32| json!({"side": side, "queens": (0..queens).map(|col| [0, col]).collect::<Vec<_>>()});
    assert_eq!(answer(&top_row(8, 8)), call("solve", top_row(8, 8)).unwrap());
    assert_eq!([answer(&top_row(8, 7)), answer(&top_row(9, 9))], [Value::Null, Value::Null]);
}

#[test]
fn a_dead_end_is_explained_and_undone() {
    let tiles = [json!({"elbow": [3, 3], "missing": 0}), json!({"elbow": [0, 1], "missing": 3})];
    let floor = json!({"rows": 4, "cols": 4, "holes": [[0, 0]], "tiles": tiles});
    assert_eq!(call("fit", floor.clone()).unwrap(), 9);
    let reason = call("cover", floor.clone()).unwrap()["reason"].take();
    assert!(reason.as_str().unwrap().starts_with("What is left has no cover: "), "{reason}");
    let rescue = call("rescue", floor).unwrap();
    assert_eq!((&rescue["kept"], rescue["rest"].as_array().unwrap().len()), (&json!(1), 4));
}

#[test]
fn nonsense_is_refused() {
    let floor = |holes: Value, elbow: Value| json!({"rows": 4, "cols": 4, "holes": holes, "tiles": [{"elbow": elbow, "missing": 0}]});
    for (name, request, cause) in [
        ("fly", json!(null), "no call named fly"),
        ("read", json!("q"), "sides 4 to 16, not 1"),
        ("read", json!("q.../..../..../...q"), "has 2 queens"),
        ("solve", json!({"side": 4, "queens": []}), "needs 4 queens"),
        ("fit", floor(json!([]), json!([0, 0])), "over the edge"),
        ("fit", floor(json!([[0, 1]]), json!([1, 1])), "the hole at 0,1"),
        ("floorPicture", floor(json!([[4, 0]]), json!([1, 1])), "4,0"),
    ] {
        let refusal = call(name, request).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
