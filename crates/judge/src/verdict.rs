/// What a checker decides about an output. Each rejection names the first fault.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// The output is right.
    Accepted,
    /// The output has the right form, but is not right.
    Wrong(String),
    /// Something is missing, extra, or not of the form asked for.
    Malformed(String),
}

/// `Err` holds a verdict other than [`Verdict::Accepted`].
pub(crate) type Checked<T = ()> = Result<T, Verdict>;

impl Verdict {
    /// The fault in words, if there is one.
    pub fn reason(&self) -> Option<&str> {
        match self {
            Self::Accepted => None,
            Self::Wrong(reason) | Self::Malformed(reason) => Some(reason),
        }
    }

    pub(crate) fn reworded(mut self, reword: impl FnOnce(&str) -> String) -> Self {
        if let Self::Wrong(reason) | Self::Malformed(reason) = &mut self {
            *reason = reword(reason);
        }
        self
    }
}
