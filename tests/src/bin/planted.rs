//! A contestant's program for the tests of `stress`, with the fault named by its argument.
//! It answers `lightoj-1061` with jumping, or `chessboard-cover`, whichever it is given.

use std::io::{Write, read_to_string, stdin, stdout};

type Square = (i32, i32);

fn main() -> std::io::Result<()> {
    let fault = std::env::args().nth(1).unwrap_or_default();
    let file = || std::fs::read_to_string("no such input.txt");
    let input = match fault.as_str() {
        "opens-a-file" => file()?,
        "opens-a-file-and-goes-on" => file().unwrap_or_else(|_| "1 0 0".into()),
        _ => read_to_string(stdin())?,
    };
    let words: Vec<&str> = input.split_whitespace().collect();
    match fault.as_str() {
        "hang" if words[0] != "1" => std::thread::sleep(std::time::Duration::MAX),
        "slow-from-16" | "slow-and-wrong" if words[0].len() > 1 => {
            std::thread::sleep(std::time::Duration::MAX)
        }
        "slow-from-7-boards" if words.len() > 1 + 6 * 8 => {
            std::thread::sleep(std::time::Duration::MAX)
        }
        "slow-from-7-boards" => std::thread::sleep(std::time::Duration::from_millis(500)),
        "crash" if input.contains("qq") => panic!("two queens touch"),
        "silent" => return Ok(()),
        "silent-on-4" if words[0] == "4" => return Ok(()),
        "flood" => loop {
            stdout().write_all(&[b'7'; 4096])?;
        },
        _ => {}
    }
    stdout().write_all(
        if input.contains('q') { moves(&words[1..], &fault) } else { cover(&words, &fault) }
            .as_bytes(),
    )
}

fn on_a_line(a: Square, b: Square) -> bool {
    a.0 == b.0 || a.1 == b.1 || (a.0 - b.0).abs() == (a.1 - b.1).abs()
}

fn moves(rows: &[&str], fault: &str) -> String {
    let mut targets: Vec<Vec<Square>> = vec![Vec::new()];
    for row in 0..8 {
        let extended = |above: &Vec<Square>| -> Vec<Vec<Square>> {
            let free = (0..8)
                .map(|col| (row, col))
                .filter(|&new| !above.iter().any(|&old| on_a_line(old, new)));
            free.map(|new| [&above[..], &[new]].concat()).collect()
        };
        targets = targets.iter().flat_map(extended).collect();
    }
    if fault == "target-left-out" {
        targets.remove(57);
    }
    let mut most_so_far = 0;
    let answer = |(case, rows): (u32, &[&str])| {
        let queens: Vec<Square> = (0..)
            .zip(rows.concat().bytes())
            .filter(|(_, c)| *c == b'q')
            .map(|(i, _)| (i / 8, i % 8))
            .collect();
        let cost = |from: Square, to: Square| {
            let path = (1..8).map(|by| {
                (from.0 + by * (to.0 - from.0).signum(), from.1 + by * (to.1 - from.1).signum())
            });
            let is_blocked = || {
                fault == "blocked-costs-2"
                    && path.take_while(|&at| at != to).any(|at| queens.contains(&at))
            };
            u32::from(from != to) + u32::from(!on_a_line(from, to) || is_blocked())
        };
        let least = targets.iter().map(|target| cheapest(&queens, target, cost)).min().unwrap_or(0);
        most_so_far = least.max(most_so_far);
        match fault {
            "stale-state" => format!("Case {case}: {most_so_far}\n"),
            "cases-from-0" => format!("Case {}: {least}\n", case - 1),
            "no-space" => format!("Case {case}:{least}\n"),
            "two-spaces" => format!("Case {case}:  {least}\n"),
            _ => format!("Case {case}: {least}\n"),
        }
    };
    (1..).zip(rows.chunks(8)).map(answer).collect()
}

fn cheapest(queens: &[Square], target: &[Square], cost: impl Fn(Square, Square) -> u32) -> u32 {
    let costs: Vec<u32> = (0..64).map(|i| cost(queens[i / 8], target[i % 8])).collect();
    let mut least = [99; 256];
    least[0] = 0;
    for set in 0..255usize {
        for row in (0..8).filter(|row| set >> row & 1 == 0) {
            least[set | 1 << row] =
                least[set | 1 << row].min(least[set] + costs[8 * set.count_ones() as usize + row]);
        }
    }
    least[255]
}

fn cover(words: &[&str], fault: &str) -> String {
    let [side, row, col] = [0, 1, 2].map(|i| words[i].parse().unwrap_or(0));
    let hole = match fault {
        "swapped" => (col, row),
        "swapped-on-2" if side == 2 => (col, row),
        "from-1" => (row - 1, col - 1),
        "slow-and-wrong" if side == 4 && row == col => (row, 3 - col),
        _ => (row, col),
    };
    let mut grid = vec![vec![0; side as usize]; side as usize];
    let (mut calls, mut number) = (vec![((0, 0), side, hole)], 0);
    while let Some(((top, left), side, hole)) = calls.pop() {
        let half = side / 2;
        number += 1;
        for (down, right) in [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().filter(|_| half > 0) {
            let mut own = hole;
            if (down == 1, right == 1) != (hole.0 >= top + half, hole.1 >= left + half) {
                own = (top + half - 1 + down, left + half - 1 + right);
                grid[own.0 as usize][own.1 as usize] = number;
            }
            calls.push(((top + down * half, left + right * half), half, own));
        }
    }
    if fault == "tiles-from-0" {
        grid.iter_mut().flatten().filter(|number| **number > 0).for_each(|number| *number -= 1);
    }
    if fault.strip_prefix("only-") == Some(words[0]) {
        grid[0][0] = 1 << 30;
    }
    grid.iter()
        .map(|row| row.iter().map(|number| format!("{number} ")).collect::<String>() + "\n")
        .collect()
}
