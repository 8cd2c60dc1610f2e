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
fn a_dead_end_is_explained_and_undone() {
    let tiles = [json!({"elbow": [3, 3], "missing": 0}), json!({"elbow": [0, 1], "missing": 3})];
    let floor = json!({"rows": 4, "cols": 4, "holes": [[0, 0]], "tiles": tiles});
    let reason = call("cover", floor.clone()).unwrap()["reason"].take();
    assert!(reason.as_str().unwrap().starts_with("What is left has no cover. "), "{reason}");
    let rescue = call("rescue", floor).unwrap();
    assert_eq!(rescue["lifted"], json!([tiles[1]]));
    assert_eq!((&rescue["tiles"][0], rescue["tiles"].as_array().unwrap().len()), (&tiles[0], 5));
    let hopeless = json!({"rows": 5, "cols": 5, "holes": [[1, 1]], "tiles": [tiles[0]]});
    let reason = call("cover", hopeless).unwrap()["reason"].take();
    assert!(reason.as_str().unwrap().starts_with("This floor never had a cover"), "{reason}");
}

#[test]
fn a_wrong_area_is_the_first_reason() {
    let tiles = json!([{"elbow": [1, 1], "missing": 0}]);
    for (holes, reason) in [
        (json!([]), "its 16 squares are not a multiple of 3; give it a hole."),
        (json!([[3, 0], [3, 3]]), "This floor has no cover: its area, 14, is not a multiple of 3."),
    ] {
        let floor = json!({"rows": 4, "cols": 4, "holes": holes, "tiles": tiles});
        let outlook = call("cover", floor).unwrap();
        assert!(outlook["reason"].as_str().unwrap().ends_with(reason), "{outlook}");
        assert_eq!(outlook["squares"], json!([]));
    }
}

#[test]
fn a_rescue_keeps_every_tile_that_it_can() {
    let mut rng = fastrand::Rng::with_seed(1);
    let floor = |tiles: &[Value]| json!({"rows": 8, "cols": 8, "holes": [[2, 5]], "tiles": tiles});
    let mut most_lifted = 0;
    for tries in 0..60 {
        let mut tiles = Vec::new();
        for _ in 0..tries {
            tiles.push(json!({"elbow": [rng.u8(..8), rng.u8(..8)], "missing": rng.u8(..4)}));
            if call("fit", floor(&tiles)).is_err() {
                tiles.pop();
            }
        }
        let rescue = call("rescue", floor(&tiles)).unwrap();
        let [lifted, cover] = ["lifted", "tiles"].map(|list| rescue[list].as_array().unwrap());
        tiles.retain(|tile| !lifted.contains(tile));
        assert!(cover.starts_with(&tiles));
        assert_eq!(call("cover", floor(cover)).unwrap(), json!({"rest": []}));
        for tile in lifted.chunks(1) {
            assert!(call("cover", floor(&[&tiles, tile].concat())).unwrap()["reason"].is_string());
        }
        most_lifted = most_lifted.max(lifted.len());
    }
    assert!(most_lifted > 3);
}

#[test]
fn a_new_size_keeps_a_hole_that_works() {
    for (rows, cols, holes, kept) in [
        (7, 7, json!([[2, 5]]), json!([[2, 5]])),
        (4, 4, json!([[2, 5]]), json!([[2, 3]])),
        (5, 5, json!([[1, 2]]), json!([[0, 2]])),
        (6, 6, json!([[2, 5]]), json!([])),
        (7, 7, json!([]), json!([[0, 0]])),
        (4, 4, json!([[1, 1], [2, 5]]), json!([[1, 1]])),
    ] {
        let floor = json!({"rows": rows, "cols": cols, "holes": holes, "tiles": []});
        assert_eq!(call("resize", floor).unwrap()["holes"], kept);
    }
}

#[test]
fn a_new_size_keeps_the_tiles_that_fit() {
    let tiles = [json!({"elbow": [0, 0], "missing": 3}), json!({"elbow": [6, 3], "missing": 3})];
    for (side, holes, kept) in
        [(10, json!([[1, 1]]), 2), (7, json!([[1, 1]]), 1), (6, json!([]), 1)]
    {
        let floor = json!({"rows": side, "cols": side, "holes": [[1, 1]], "tiles": tiles});
        assert_eq!(call("resize", floor).unwrap(), json!({"holes": holes, "tiles": tiles[..kept]}));
    }
    let floor = json!({"rows": 7, "cols": 7, "holes": [], "tiles": [tiles[0]]});
    assert_eq!(call("resize", floor).unwrap(), json!({"holes": [[0, 2]], "tiles": [tiles[0]]}));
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
        ("fit", floor(json!([[4, 0]]), json!([1, 1])), "4,0"),
    ] {
        let refusal = call(name, request).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
