//! Says in words how a program crashed.

use std::process::ExitStatus;

/// A status on Unix prints with the name of its signal. Windows has no signals: it ends the program
/// with an NTSTATUS code, which prints only as a number.
pub(super) fn describe(status: ExitStatus) -> String {
    let cause = match status.code().map(i32::cast_unsigned) {
        Some(0xc000_0005) => "bad memory access",
        Some(0xc000_001d) => "illegal instruction",
        Some(0xc000_0094) => "integer division by zero",
        Some(0xc000_00fd) => "stack overflow",
        Some(0xc000_0135) => "a DLL that the program needs was not found",
        Some(0xc000_0374) => "damaged heap",
        Some(0xc000_0409) => "aborted, or wrote past an array on the stack",
        _ => return status.to_string(),
    };
    format!("{status} ({cause})")
}
