//! The report of what a reader skipped.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::place::Place;

/// Counts the text that readers skip: titles, and lists or objects in JSON that hold no board.
/// A board in a form that no reader knows looks like a title too, so show the user this report.
/// Clones share one report.
///
/// ```
/// # use queentile_notation::{Conventions, Skipped, read_size};
/// let skipped = Skipped::new();
/// read_size(&mut "Homework 3\n8 1 2".as_bytes(), &Conventions::new().report_to(&skipped))?;
/// assert_eq!(skipped.note().unwrap(), "skipped a title or note on line 1: `Homework 3`");
/// # Ok::<(), queentile_notation::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Skipped(Arc<Mutex<Report>>);

#[derive(Debug, Default)]
struct Report {
    count: u64,
    first: Option<Place>,
}

impl Skipped {
    /// An empty report, for [`Conventions::report_to`](crate::Conventions::report_to).
    pub fn new() -> Self {
        Self::default()
    }

    /// How many lines or values have been skipped.
    pub fn count(&self) -> u64 {
        self.report().count
    }

    /// Where the first of them is.
    pub fn first(&self) -> Option<Place> {
        self.report().first.clone()
    }

    /// A sentence for the user, if anything was skipped.
    pub fn note(&self) -> Option<String> {
        let first = self.first()?;
        let (excerpt, mark) = first.excerpt();
        let place = format!("on line {}: `{}`", first.line(), excerpt[mark..].trim());
        Some(match self.count() {
            1 => format!("skipped a title or note {place}"),
            count => format!("skipped {count} titles or notes; the first is {place}"),
        })
    }

    pub(crate) fn add(&self, count: u64, first: impl FnOnce() -> Place) {
        let mut report = self.report();
        report.count += count;
        report.first.get_or_insert_with(first);
    }

    fn report(&self) -> MutexGuard<'_, Report> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Two are equal if they share one report.
impl PartialEq for Skipped {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Skipped {}
