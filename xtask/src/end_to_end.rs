//! Checks that need the release binary: known answers at full size, and memory caps.

use anyhow::{Result, ensure};
use itertools::{Itertools, iproduct};
use queentile_board::Rectangle;
use xshell::cmd;

use crate::boards;
use crate::project::{Project, records};

pub fn run(project: &Project) -> Result<()> {
    known_moves(project)?;
    known_counts(project)?;
    classic_text(project)?;
    if cfg!(target_os = "linux") {
        memory_caps(project)?;
    }
    Ok(())
}

fn known_moves(project: &Project) -> Result<()> {
    let table = project.shell.read_file("tests/data/moves-8x8.txt")?;
    let input = records(&table).map(|fields| fields[0]).join("\n");
    for ((rules, column), method) in iproduct!([("jump", 1), ("chess", 2)], ["auto", "dp"]) {
        let answers = project
            .queentile(&format!("moves --rules {rules} --method {method}"))
            .stdin(&input)
            .ignore_stderr()
            .read()?;
        let expected = (1..)
            .zip(records(&table))
            .map(|(case, fields)| format!("Case {case}: {}", fields[column]))
            .join("\n");
        ensure!(
            answers == expected,
            "`moves --rules {rules} --method {method}` differs from the known answers"
        );
    }
    println!("end to end: known boards, under both rules and methods");
    Ok(())
}

/// OEIS A000170 and A002562.
fn known_counts(project: &Project) -> Result<()> {
    for (arguments, expected) in
        [("15", "2279184"), ("16 --distinct", "1846955"), ("17", "95815104")]
    {
        let count = project.queentile(&format!("queens count {arguments}")).read()?;
        ensure!(count == expected, "`queens count {arguments}` gave {count}, not {expected}");
    }
    println!("end to end: published counts");
    Ok(())
}

/// Side 2048 has numbers of every length up to seven digits.
fn classic_text(project: &Project) -> Result<()> {
    let numbers =
        queentile_tromino::classic_plain(Rectangle::new(2048, 2048)?.with_hole((700, 1900))?)
            .unwrap_or_default();
    let line = |row: &[u64]| row.iter().map(|number| format!("{number:3} ")).join("");
    let text = project.queentile("tile 2048 --hole 700,1900 --format classic").read()?;
    ensure!(
        text.lines().eq(numbers.chunks(2048).map(line)),
        "side 2048 differs from the plain recursion"
    );
    println!("end to end: the classic text");
    Ok(())
}

/// The caps are on address space, which is never less than the memory in use.
fn memory_caps(project: &Project) -> Result<()> {
    let grids: String =
        boards::random(8, 8).take(10_000).map(|board| format!("\n{board}\n")).collect();
    let file = project.file("boards.txt", grids)?;
    for (megabytes, script, expected) in [
        (
            128,
            r#"for i in $(seq 400); do cat "$1"; done | queentile moves 2>/dev/null | tail -n 1"#,
            "Case 4000000: ",
        ),
        (64, "queentile tile 16384 --hole 5,9 | wc -l", "16384"),
        (64, "queentile tile 4099 --hole 5,9 | wc -l", "4099"),
        (128, "queentile tile 4096 --hole 5,9 --format png | tail -c 8 | head -c 4", "IEND"),
        (200, "queentile queens list 14 | queentile queens check --all", "right: all 365596"),
        (
            200,
            r#"yes '[0,4,7,5,2,6,1,3],' | sed '1s/^/[/; 500000{s/,$/]/;q;}' | queentile queens check | tail -n 1"#,
            "Case 500000: right",
        ),
        (
            400,
            "yes 'Case 1: 3' | head -c 144000000 | queentile moves tests/data/trap.txt --check - 2>&1",
            "error: what starts here is longer than the limit",
        ),
        (
            700,
            "yes 3 | head -c 100000000 | queentile moves tests/data/trap.txt --check - 2>&1",
            "error: this is far longer than any answer",
        ),
        (256, "queentile moves < /dev/zero 2>&1", "error: this line is longer than the limit"),
        (256, "yes ...... | queentile tile --region - 2>&1", "error: the region passes the limit"),
        (256, "echo 4000000000 | queentile moves 2>&1", "error: the input ends after 0 boards"),
        (256, "queentile tile 2^19 --hole 0,0 2>&1", "error: 524288×524288 is over the limit"),
    ] {
        let (binary, kilobytes) = (&project.binary, megabytes * 1024);
        let capped = format!(
            r#"queentile() {{ (ulimit -v {kilobytes}; exec "$BINARY" --threads 2 "$@"); }}; {script}"#
        );
        let output = cmd!(project.shell, "sh -c {capped} sh {file}")
            .env("BINARY", binary)
            .quiet()
            .ignore_status()
            .read()?;
        ensure!(output.starts_with(expected), "under {megabytes} MB, `{script}` gave {output:?}");
    }
    println!("end to end: streams and limits under memory caps");
    Ok(())
}
