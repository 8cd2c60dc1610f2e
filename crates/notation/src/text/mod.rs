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

pub(crate) use self::alphabet::{
    Alphabet, Classes, DASH, DIGIT, FOREIGN, LABEL, LABEL_SIGNS, OPENING, SIGN, SYMBOL, Topic,
    is_letter,
};
pub(crate) use self::conventions::{Conventions, Origin};
pub(crate) use self::cursor::{Cursor, MAX_LINE, MAX_LIST_LINE};
pub(crate) use self::fault::{Fault, Result, Spot, fault};
pub(crate) use self::literal::{
    Name, has_exponent, is_digit, is_digits, is_null, leading_digits, name, spelt_digit, whole,
    whole_float,
};
pub(crate) use self::prose::{
    after_counter, after_label, among_rows, is_title, mixed, names_forbidden_squares, split_label,
    without_remark,
};
pub(crate) use self::source::{Buffer, Source};
pub(crate) use self::symbols::Role;
pub(crate) use self::tokens::{
    Token, Tokens, after, is_bar, is_punctuation, is_separator, offset, tokens, visible, words,
};
