//! The flags that `check` and `validate` share.

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Protocol {
    /// The testlib convention, as in Polygon
    Testlib,
    /// The problem package convention, as in Kattis
    Kattis,
}

// Where a test belongs in its problem. This is not a doc comment, because clap would use one as the
// description of each command that takes these flags.
#[derive(clap::Args)]
#[command(next_help_heading = "For judging systems")]
pub struct TestlibLabels {
    /// Ignored: every test set has the same limits
    #[arg(long, value_name = "NAME", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    testset: Option<String>,
    /// Ignored: every group has the same limits
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    group: Option<String>,
}
