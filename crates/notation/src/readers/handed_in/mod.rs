//! The readers of work that is handed in: answers for boards of queens, and covers.

mod answer;
mod answer_file;
mod cover;
mod labels;
mod margins;
mod parts;
mod plan;

pub use self::answer::{Answer, Claim};
pub use self::answer_file::{read_answers, read_moves};
pub use self::cover::{Question, read_cover, read_labels, read_labels_with};
pub use self::labels::Label;
