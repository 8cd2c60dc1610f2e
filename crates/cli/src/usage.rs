//! Parses the command line, and adds advice to the errors that new users meet first.

use std::ffi::OsString;
use std::path::Path;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{ColorChoice, Command, CommandFactory, Error, FromArgMatches, ValueEnum};

use crate::args::Cli;

pub fn parse() -> Result<Cli, Error> {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    if let Some(end) = end_of_kattis_call(&words) {
        words.insert(end, "--".into());
    }
    let mut command = Cli::command().color(colour_asked_for(&words).unwrap_or_default());
    let matches =
        command.try_get_matches_from_mut(&words).map_err(|error| with_advice(error, &words))?;
    Cli::from_arg_matches(&matches).map_err(|error| error.format(&mut command))
}

/// Kattis adds a problem's own words after our arguments, and they may look like our flags. So our
/// arguments end as soon as they make a whole call with `--protocol kattis`.
fn end_of_kattis_call(words: &[OsString]) -> Option<usize> {
    let words = words.split(|word| word == "--").next()?;
    let named = words.iter().position(|word| word == "kattis" || word == "--protocol=kattis")?;
    let is_kattis_call = |words: &[OsString]| {
        let matches = Cli::command().try_get_matches_from(words).ok()?;
        let (_, call) = matches.subcommand_matches("judge")?.subcommand()?;
        Some(call.try_get_raw("protocol").ok()??.any(|name| name == "kattis"))
    };
    (named + 1..=words.len()).find(|&end| is_kattis_call(&words[..end]) == Some(true))
}

/// The value of `--color`. Help and usage errors need it before clap has parsed anything.
fn colour_asked_for(words: &[OsString]) -> Option<ColorChoice> {
    let pairs = words.split(|word| word == "--").next()?.windows(2);
    let mut values = pairs.filter_map(|pair| match pair[0].to_str()? {
        "--color" => pair[1].to_str(),
        _ => pair[1].to_str()?.strip_prefix("--color="),
    });
    ColorChoice::from_str(values.next_back()?, false).ok()
}

fn with_advice(mut error: Error, words: &[OsString]) -> Error {
    let has = |wanted: &str| words.iter().any(|word| word == wanted);
    let word = |kind: ContextKind| error.get(kind).map(ToString::to_string);
    let advice = match error.kind() {
        _ if has("--") => None,
        ErrorKind::InvalidSubcommand if has("judge") => None,
        ErrorKind::UnknownArgument
            if has("stress")
                && !word(ContextKind::InvalidArg).is_some_and(|it| it.starts_with('-')) =>
        {
            Some("put `--` before your program".into())
        }
        ErrorKind::InvalidSubcommand => word(ContextKind::InvalidSubcommand).and_then(for_a_file),
        ErrorKind::UnknownArgument => word(ContextKind::InvalidArg).and_then(for_a_flag),
        _ => None,
    };
    if let Some(advice) = advice {
        error.remove(ContextKind::SuggestedSubcommand);
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![advice.into()]));
    }
    error
}

/// For a file's name that stands where a command should be.
fn for_a_file(name: String) -> Option<String> {
    (name.contains('.') || Path::new(&name).is_file()).then(|| {
        let name = if name.contains(' ') { format!("'{name}'") } else { name };
        format!("a file needs a command, such as `queentile moves {name}` or `queentile queens solve {name}`; `queentile < {name}` answers either classic input")
    })
}

/// For a flag that belongs to other commands.
fn for_a_flag(flag: String) -> Option<String> {
    let mut top = Cli::command();
    top.build();
    let names = commands_with(flag.strip_prefix("--")?, &top).join(", ");
    (!names.is_empty()).then(|| format!("`{flag}` goes after one of these commands: {names}"))
}

fn commands_with(flag: &str, parent: &Command) -> Vec<String> {
    let mut names = Vec::new();
    for command in parent.get_subcommands() {
        let name = command.get_name();
        if command.get_arguments().any(|known| known.get_long() == Some(flag)) {
            names.push(name.to_owned());
        }
        names.extend(commands_with(flag, command).iter().map(|inner| format!("{name} {inner}")));
    }
    names
}
