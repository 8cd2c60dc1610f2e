use crate::{expect, run};

#[test]
fn answers() {
    expect("queens count 3", "", 0, "0\n", "");
    expect("queens count 9 --distinct", "", 0, "46\n", "");
    expect(
        "queens count --format json",
        ".*../..../..../....",
        0,
        "{\"size\":4,\"count\":1,\"lower_bound\":1,\"proven\":true}\n",
        "",
    );
    expect("queens list 4", "", 0, "1 3 0 2\n2 0 3 1\n", "");
    expect(
        "queens list 8 --limit 1 --format json",
        "",
        0,
        "{\"size\":8,\"columns\":[0,4,7,5,2,6,1,3]}\n",
        "",
    );
    expect("queens solve -", "..q.\n....\n....\n....\n", 0, "2 0 3 1\n", "");
    assert_eq!(run("queens solve 100000", "").out.split(' ').count(), 100_000);
    let shares = (1..=3).map(|i| {
        run(&format!("queens count 10 --shard {i}/3"), "").out.trim().parse::<u32>().unwrap()
    });
    assert_eq!(shares.sum::<u32>(), 724);
}

#[test]
fn attacking_queens_are_named() {
    for (name, status, out) in [("count", 0, "0\n"), ("list", 1, ""), ("solve", 1, "")] {
        expect(
            &format!("queens {name}"),
            "q...\n....\n..q.\n....\n",
            status,
            out,
            "a4 and c2 attack each other",
        );
    }
    expect("queens solve", "0 1 -1 -1", 1, "", "queens on 0,0 and 1,1 attack");
    expect("queens solve", "1 2 -1 4", 1, "", "queens on 1,1 and 2,2 attack");
    expect("queens solve", "0 1 2 3", 1, "", "`queentile queens check");
    expect("queens solve 3", "", 1, "", "no solution exists");
}

#[test]
fn limits() {
    expect("queens count 33", "", 2, "", "from 1 to 32");
    expect("queens list 0", "", 2, "", "from 1 to 64");
    expect("queens solve 10000001", "", 2, "", "from 1 to 10000000");
    expect("queens solve 99999999999", "", 2, "", "out of range");
    expect("queens solve 65 --format svg", "", 2, "", "sides up to 64");
    expect("queens count 8 --shard 0/4", "", 2, "", "I from 1 to K");
    expect("queens count 25 --time-limit 0", "", 3, "at least 0\n", "time limit");
    expect("queens list 50 --time-limit 0", "", 3, "", "there may be more");
}
