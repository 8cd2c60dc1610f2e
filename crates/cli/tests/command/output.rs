use std::fs;

use crate::{TRAP, command, feed, run_in};

#[test]
fn a_file_is_whole_or_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, path) = (folder.path(), folder.path().join("answers.txt"));
    fs::write(&path, "old").unwrap();
    assert_eq!(run_in(folder, "moves --output answers.txt", "q\nq\nqq\n").status, 2);
    assert_eq!(run_in(folder, "tile 3x3 --output answers.txt", "").status, 1);
    assert_eq!(run_in(folder, "moves --output missing/answers.txt", "q\n").status, 2);
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(run_in(folder, "moves --output answers.txt", "q\n").out, "");
    assert_eq!(fs::read_to_string(&path).unwrap(), "Case 1: 0\n");
    assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
}

#[test]
fn an_extension_picks_the_format() {
    let folder = tempfile::tempdir().unwrap();
    for (extension, start) in [
        ("svg", &b"<svg"[..]),
        ("PNG", b"\x89PNG"),
        ("html", b"<!doctype"),
        ("htm", b"<!doctype"),
        ("json", b"{"),
    ] {
        for job in ["moves", "tile 4 --hole 1,1", "queens solve 5"] {
            assert_eq!(
                run_in(folder.path(), &format!("{job} --output a.{extension}"), TRAP).status,
                0
            );
            assert!(
                fs::read(folder.path().join(format!("a.{extension}"))).unwrap().starts_with(start)
            );
        }
    }
}

#[test]
fn a_device_is_written_to_directly() {
    let folder = tempfile::tempdir().unwrap();
    let names: &[&str] = if cfg!(windows) { &["NUL", "nul", r"\\.\NUL"] } else { &["/dev/null"] };
    for name in names {
        for job in ["queens count 8", "tile 4 --hole 0,1 --format png"] {
            let ran = run_in(folder.path(), &format!("{job} --output {name}"), "");
            assert_eq!((ran.status, &*ran.out, &*ran.err), (0, "", ""), "{job} to {name}");
        }
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_closed_pipe_is_quiet() {
    for job in [
        "tile 2048 --hole 0,0",
        "tile 2048 --hole 0,0 --format png",
        "queens list 13",
        "moves --format json",
        "man",
    ] {
        let ran = crate::run_unread(&mut command(job), "q\n");
        assert_eq!((ran.status, &*ran.err), (0, ""), "{job}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let jobs = [
        "moves",
        "tile 4 --hole 0,0",
        "tile 256 --hole 0,0 --format png",
        "queens count 4",
        "judge list",
        "completions zsh",
        "--help",
    ];
    for job in jobs {
        let ran = feed(
            command(job).stdout(fs::File::options().write(true).open("/dev/full").unwrap()),
            "q\n",
        );
        assert!(ran.status == 2 && ran.err.contains("No space left"), "{job}: {ran:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_link_and_permissions_survive_and_a_killed_run_leaves_nothing() {
    use std::io::Write;
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let (folder, real) = (folder.path(), folder.path().join("real"));
    fs::write(&real, "old").unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&real, folder.join("link")).unwrap();
    let mut child = command("moves --output link").current_dir(folder).spawn().unwrap();
    // More than a pipe holds, so the command is well under way when this returns.
    child.stdin.as_mut().unwrap().write_all(TRAP.repeat(4000).as_bytes()).unwrap();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(fs::read_to_string(&real).unwrap(), "old");
    // Only Linux has files with no name.
    if cfg!(target_os = "linux") {
        assert_eq!(fs::read_dir(folder).unwrap().count(), 2);
    }
    run_in(folder, "moves --output link", "q\n");
    assert_eq!(fs::read_to_string(&real).unwrap(), "Case 1: 0\n");
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_picture_format_that_we_lack_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["a.pdf", "a.JPG"] {
        let ran = run_in(folder.path(), &format!("moves --output {name}"), TRAP);
        assert!(ran.status == 2 && ran.err.contains(".svg, .png and .html"), "{ran:?}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn text_is_not_written_under_the_name_of_a_picture() {
    let folder = tempfile::tempdir().unwrap();
    for job in [
        "png judge list",
        "svg judge solve boj-9663",
        "pdf judge gen boj-9663 --seed 1",
        "png judge tests boj-9663 data",
        "png judge stress boj-9663 -- true",
        "html man",
        "PNG completions bash",
    ] {
        let ran = run_in(folder.path(), &format!("-o a.{job}"), "4");
        assert!(ran.status == 2 && ran.err.contains("only text"), "{job}: {ran:?}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    assert_eq!(run_in(folder.path(), "judge solve leetcode-51 -o a.json", "4").status, 0);
}

#[test]
fn a_replacement_that_fails_leaves_no_temporary_file() {
    use std::io::Write;
    let folder = tempfile::tempdir().unwrap();
    let mut child = command("moves --output taken").current_dir(&folder).spawn().unwrap();
    // More than a pipe holds, so the output is open when this returns.
    child.stdin.as_mut().unwrap().write_all(TRAP.repeat(4000).as_bytes()).unwrap();
    fs::create_dir(folder.path().join("taken")).unwrap();
    let ended = child.wait_with_output().unwrap();
    assert!(String::from_utf8_lossy(&ended.stderr).contains("cannot replace"), "{ended:?}");
    assert_eq!((ended.status.code(), fs::read_dir(&folder).unwrap().count()), (Some(2), 1));
}

#[test]
fn a_share_that_is_cut_short_keeps_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("share"), "old").unwrap();
    let ran = run_in(folder.path(), "queens count 25 --shard 1/2 --time-limit 0 -o share", "");
    assert!(ran.status == 3 && ran.err.contains("no file was written"), "{ran:?}");
    assert_eq!(fs::read_to_string(folder.path().join("share")).unwrap(), "old");
}

#[test]
fn help_takes_the_colour_that_is_asked_for() {
    let is_coloured = |arguments: &str| crate::run(arguments, "").out.contains('\x1b');
    assert!(is_coloured("--color always --help") && is_coloured("tile --help --color=always"));
    assert!(!is_coloured("--help"));
    let forced = feed(command("--color never --help").env("CLICOLOR_FORCE", "1"), "");
    assert!(!forced.out.contains('\x1b'));
}

#[cfg(unix)]
#[test]
fn a_standard_stream_is_written_where_it_stands() {
    use std::io::Write;
    let folder = tempfile::tempdir().unwrap();
    let (log, link) = (folder.path().join("log"), folder.path().join("link"));
    std::os::unix::fs::symlink("/dev/stdout", &link).unwrap();
    for name in ["/dev/stdout", "/dev/fd/1", "link", "/dev/stderr"] {
        let mut shared = fs::File::create(&log).unwrap();
        shared.write_all(b"before\n").unwrap();
        let mut count = command(&format!("queens count 8 --output {name}"));
        match name {
            "/dev/stderr" => count.stderr(shared.try_clone().unwrap()),
            _ => count.stdout(shared.try_clone().unwrap()),
        };
        assert_eq!(feed(count.current_dir(&folder), "").status, 0);
        shared.write_all(b"after\n").unwrap();
        assert_eq!(fs::read_to_string(&log).unwrap(), "before\n92\nafter\n", "{name}");
    }
}

#[cfg(unix)]
#[test]
fn a_dangling_link_is_followed_and_the_owner_stays() {
    use std::os::unix::fs::{MetadataExt, chown, symlink};
    let folder = tempfile::tempdir().unwrap();
    let (folder, real) = (folder.path(), folder.path().join("real"));
    symlink("real", folder.join("link")).unwrap();
    run_in(folder, "queens count 8 --output link", "");
    assert_eq!(fs::read_to_string(&real).unwrap(), "92\n");
    assert!(folder.join("link").is_symlink());
    // Only root may give a file away. For anyone else, the owner to keep is their own.
    let _ = chown(&real, Some(1234), Some(1234));
    let owner = || fs::metadata(&real).map(|file| (file.uid(), file.gid())).unwrap();
    let before = owner();
    run_in(folder, "queens count 4 --output link", "");
    assert_eq!((fs::read_to_string(&real).unwrap(), owner()), ("2\n".into(), before));
}
