//! A judge's format: the templates of its input and of its answers, and its samples.

mod answers;
mod samples;
mod template;

pub use answers::{Answers, Facts};
pub use samples::{check_judge, check_sample};
pub use template::Template;
