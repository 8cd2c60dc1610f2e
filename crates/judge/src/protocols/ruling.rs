//! A checker's reply, in each of the forms that a judging system reads.

use std::fmt::Display;

use super::{JURY_FAULT, KATTIS_NO, KATTIS_YES};
use crate::Verdict;

/// What a [`Checker`](crate::Checker) has decided: a status to exit with, and a line to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ruling {
    status: u8,
    message: Option<String>,
}

impl Ruling {
    /// The ruling on arguments that make no sense. It blames the jury, never the contestant.
    pub fn bad_usage(reason: impl Display) -> Self {
        let usage = "[--testset testset] [--group group] <input-file> <output-file> <answer-file> \
                     [<report-file> [<-appes>]]";
        Finding::JuryFault(format!(
            "Program must be run with the following arguments: {usage} ({reason})"
        ))
        .for_testlib()
    }

    /// The exit status.
    pub fn status(&self) -> u8 {
        self.status
    }

    /// The line for standard error, if the protocol has one. It may hold a file's name as given.
    pub fn message(&self) -> Option<&str> {
        self.message.as_deref()
    }
}

pub(super) enum Finding {
    Judged(Verdict),
    JuryFault(String),
}

/// How testlib spells one kind of finding.
struct Spelling {
    status: u8,
    on_standard_error: &'static str,
    in_xml: &'static str,
}

impl Finding {
    pub fn reason(&self) -> &str {
        match self {
            Self::Judged(verdict) => verdict.reason().unwrap_or("the answer is right"),
            Self::JuryFault(reason) => reason,
        }
    }

    fn spelling(&self) -> Spelling {
        let (status, on_standard_error, in_xml) = match self {
            Self::Judged(Verdict::Accepted) => (0, "ok", "accepted"),
            Self::Judged(Verdict::Wrong(_)) => (1, "wrong answer", "wrong-answer"),
            Self::Judged(Verdict::Malformed(_)) => (2, "wrong output format", "presentation-error"),
            Self::JuryFault(_) => (JURY_FAULT, "FAIL", "fail"),
        };
        Spelling { status, on_standard_error, in_xml }
    }

    pub fn for_testlib(&self) -> Ruling {
        let Spelling { status, on_standard_error, .. } = self.spelling();
        Ruling { status, message: Some(format!("{on_standard_error} {}", self.reason())) }
    }

    pub fn for_kattis(&self) -> Ruling {
        match self {
            Self::Judged(Verdict::Accepted) => Ruling { status: KATTIS_YES, message: None },
            Self::Judged(_) => Ruling { status: KATTIS_NO, message: None },
            Self::JuryFault(_) => self.for_testlib(),
        }
    }

    /// The report that `-appes` asks for. Its readers expect testlib's header, which names a
    /// Cyrillic code page, so all that is not ASCII goes by its number.
    pub fn xml(&self) -> String {
        let escape = |c: char| match c {
            '&' => "&amp;".into(),
            '<' => "&lt;".into(),
            '>' => "&gt;".into(),
            '"' => "&quot;".into(),
            _ if c.is_control() => ".".into(),
            _ if c.is_ascii() => c.to_string(),
            _ => format!("&#{};", u32::from(c)),
        };
        format!(
            "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"{}\">{}</result>\n",
            self.spelling().in_xml,
            self.reason().chars().map(escape).collect::<String>()
        )
    }
}
