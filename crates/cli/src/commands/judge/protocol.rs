//! The flags that `check` and `validate` share.

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Protocol {
    /// As testlib's validators and checkers
    Testlib,
    /// As Kattis's input and output validators
    Kattis,
}

// What testlib tells a checker or a validator about a test's place in its problem. As a doc
// comment, this would replace the description of each command that takes these flags.
#[derive(clap::Args)]
pub struct TestlibLabels {
    /// Accepted as testlib does; every test set has the same limits
    #[arg(long, value_name = "NAME", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    testset: Option<String>,
    /// Accepted as testlib does; every group has the same limits
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    group: Option<String>,
}
