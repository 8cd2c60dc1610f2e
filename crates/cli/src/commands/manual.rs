//! Completions and the manual page, from the same definitions as `--help`.

use std::io::{self, Write};

use clap::{Arg, Command};
use clap_mangen::Man;

use crate::common::Common;
use crate::failure::{Outcome, Status};
use crate::format::text_output;
use crate::output::Output;

pub fn completions(mut top: Command, shell: clap_complete::Shell, common: &Common) -> Outcome {
    // The generator panics if its writer fails.
    let (mut script, mut out) = (Vec::new(), text_output(common)?);
    clap_complete::generate(shell, &mut top, "queentile", &mut script);
    out.write_all(&script)?;
    out.finish(Status::ANSWERED)
}

pub fn man(top: Command, common: &Common) -> Outcome {
    let (mut top, mut out) = (top.disable_help_subcommand(true), text_output(common)?);
    top.build();
    let page = Man::new(top.clone());
    page.render_title(&mut out)?;
    page.render_name_section(&mut out)?;
    out.write_all(sections(&top)?.as_bytes())?;
    write_commands(&top, "queentile", &mut out)?;
    out.finish(Status::ANSWERED)
}

fn sections(command: &Command) -> io::Result<String> {
    let (page, mut roff) = (Man::new(command.clone()), Vec::new());
    page.render_synopsis_section(&mut roff)?;
    page.render_description_section(&mut roff)?;
    page.render_options_section(&mut roff)?;
    page.render_extra_section(&mut roff)?;
    Ok(String::from_utf8_lossy(&roff).replace(".SH EXTRA", ".SH NOTES\n.nf") + ".fi\n")
}

fn write_commands(parent: &Command, path: &str, out: &mut Output) -> io::Result<()> {
    for command in parent.get_subcommands() {
        let path = format!("{path} {}", command.get_name());
        if command.has_subcommands() {
            write_commands(command, &path, out)?;
        } else {
            // The flags of every command are listed once, at the top.
            let once = |flag: Arg| if flag.is_global_set() { flag.hide(true) } else { flag };
            let command = command.clone().bin_name(&path).mut_args(once);
            let sections = sections(&command)?.replace(".SH ", ".SS ");
            write!(out, ".SH \"{}\"\n{sections}", path.to_uppercase())?;
        }
    }
    Ok(())
}
