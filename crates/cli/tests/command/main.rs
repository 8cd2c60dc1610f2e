//! The binary, as scripts and people use it.

mod judge;
mod lessons;
mod marking;
mod moves;
mod output;
mod placements;
#[cfg(target_os = "linux")]
mod progress;
mod queens;
mod reading;
mod tile;
mod verdicts;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

const TRAP: &str = include_str!("../../../../tests/data/trap.txt");

#[derive(Debug, PartialEq)]
struct Ran {
    status: i32,
    out: String,
    err: String,
}

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_queentile"));
    command.args(arguments.split_whitespace()).env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn feed(command: &mut Command, input: &str) -> Ran {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    let [out, err] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Ran { status: output.status.code().unwrap(), out, err }
}

fn run(arguments: &str, input: &str) -> Ran {
    feed(&mut command(arguments), input)
}

fn run_in(folder: &Path, arguments: &str, input: &str) -> Ran {
    feed(command(arguments).current_dir(folder), input)
}

/// Runs with an output pipe that nobody reads.
fn run_unread(command: &mut Command, input: &str) -> Ran {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    feed(command.stdout(writer), input)
}

/// Checks the status, all of standard output, and a part of standard error.
#[track_caller]
fn expect(arguments: &str, input: &str, status: i32, out: &str, err: &str) {
    let ran = run(arguments, input);
    assert!(
        ran.status == status && ran.out == out && ran.err.contains(err),
        "{arguments}: {ran:#?}"
    );
    assert_eq!(ran.err.is_empty(), err.is_empty(), "{arguments}: {ran:#?}");
}

#[test]
fn the_manuals_transcripts() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    std::env::set_current_dir(root).unwrap();
    let binary = Path::new(env!("CARGO_BIN_EXE_queentile"));
    trycmd::TestCases::new().register_bin("queentile", binary).case("crates/cli/README.md").run();
}

/// These have pipes and typed input, so they need a shell.
#[test]
#[cfg(unix)]
fn the_readmes_transcripts() {
    let blocks = include_str!("../../../../README.md").split("```console").skip(1);
    let steps = blocks.flat_map(|block| block.split("```").next().unwrap().split("\n$ ").skip(1));
    let bin = Path::new(env!("CARGO_BIN_EXE_queentile")).parent().unwrap();
    assert!(steps.clone().count() >= 6);
    for step in steps {
        let is_outside_quotes = |&at: &usize| step[..at].matches('\'').count() % 2 == 0;
        let end = step.match_indices('\n').map(|(at, _)| at).find(is_outside_quotes).unwrap();
        let script = format!("PATH=$0:$PATH; exec 2>&1; {}", &step[..end]);
        let mut shell = Command::new("sh");
        shell
            .args(["-c", &script])
            .arg(bin)
            .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."));
        let printed =
            String::from_utf8(shell.env_remove("CLICOLOR_FORCE").output().unwrap().stdout);
        assert_eq!(printed.unwrap().trim(), step[end..].trim(), "{step}");
    }
}

#[test]
fn bare_input_is_recognised() {
    expect("", ".q..\n...q\nq...\n..q.\n", 0, "Case 1: 0\n", "");
    expect("", "1000\n1000\n1000\n1000\n", 0, "Case 1: 3\n", "");
    expect("", "2\n0 0\n", 0, "0 1\n1 1\n", "");
    expect("", "1\n0 0\n", 0, "0\n", "");
    expect("", "2 4 1 3\n", 1, "", "for the columns of queens, use `moves`");
    expect("", "4\n-1 0\n", 2, "", "cannot be negative");
    expect("", "1\n\nq...\n....\n", 2, "", "board 1 ends after 2 rows");
    expect("", "0100\n0001\n0000\n0010\n", 2, "", "board 1 has 3 queens");
    let examples = run("", " \n");
    assert!(
        examples.status == 0
            && examples.out.contains("Case 1: 3 moves")
            && examples.out.contains("queentile tile")
    );
}

#[test]
fn a_file_or_a_flag_with_no_command_is_told_which_to_use() {
    expect("boards.txt", "", 2, "", "`queentile moves boards.txt`");
    expect("--format picture", "", 2, "", "these commands: moves, tile, queens count");
    expect("movs", "", 2, "", "'moves'");
}

#[test]
fn a_command_that_gets_no_threads_goes_on_with_one() {
    for job in ["moves --method dp", "queens count 10", "tile 512 --hole 3,4"] {
        let mut starved = command(&format!("{job} --threads 4"));
        // No thread can have a stack of this size.
        starved.env("RUST_MIN_STACK", (usize::MAX / 4).to_string());
        assert_eq!(feed(&mut starved, TRAP), run(job, TRAP), "{job}");
    }
}

#[test]
fn every_command_has_an_example_a_completion_and_a_manual_entry() {
    let (completions, manual) = (run("completions bash", "").out, run("man", "").out);
    let queens = ["count", "list", "solve", "check"].map(|name| format!("queens {name}"));
    let judge = ["list", "solve", "validate", "check", "gen", "tests", "stress"]
        .map(|name| format!("judge {name}"));
    for name in ["moves", "tile", "completions", "man"]
        .map(String::from)
        .into_iter()
        .chain(queens)
        .chain(judge)
    {
        assert!(
            run(&format!("{name} --help"), "")
                .out
                .split_once("Example")
                .unwrap()
                .1
                .contains(&format!("queentile {name}"))
        );
        assert!(manual.contains(&format!("QUEENTILE {}", name.to_uppercase())), "{name}");
        assert!(
            completions.contains(&format!("__{})", name.rsplit(' ').next().unwrap())),
            "{name}"
        );
    }
}

#[test]
fn a_commands_help_starts_with_its_line_in_the_list() {
    for parent in ["", "queens", "judge"] {
        let help = run(&format!("{parent} --help"), "").out;
        let list = help.split_once("Commands:\n").unwrap().1.split_once("\n  help").unwrap().0;
        for line in list.lines().filter(|line| !line.starts_with("   ")) {
            let (name, about) = line.trim().split_once(' ').expect(line);
            let help = run(&format!("{parent} {name} --help"), "").out;
            assert!(help.starts_with(about.trim()), "{line}: {help}");
        }
    }
}
