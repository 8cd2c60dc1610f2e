//! From bytes to lines to tokens. Every piece of text is a slice of one buffer, so nothing is
//! copied, and a slice is enough to find its place in the input.

mod alphabet;
pub(crate) mod conventions;
pub(crate) mod cursor;
mod decode;
mod fault;
mod literal;
mod prose;
mod source;
pub(crate) mod symbols;
mod tokens;

pub(crate) use self::{
    alphabet::*, conventions::*, cursor::*, fault::*, literal::*, prose::*, source::*, symbols::*,
    tokens::*,
};
