//! How judging systems call a checker or a validator, and read its reply. There are two conventions:
//! testlib, and the problem package format of Kattis.

mod checker;
mod ruling;
mod validation;

pub use checker::Checker;
pub use ruling::Ruling;
pub use validation::Validation;

/// testlib's status for a fault on the setter's side. Kattis reads it the same way.
const JURY_FAULT: u8 = 3;
const KATTIS_YES: u8 = 42;
const KATTIS_NO: u8 = 43;
