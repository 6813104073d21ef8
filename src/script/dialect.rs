//! The three kinds of script.

/// What `to` takes, and how deep calls may go.
#[derive(Clone, Copy)]
pub enum Dialect {
    Numbers,
    /// A value for each field of a general game. It also has the calls that score and end play.
    Fields,
    /// The answer to a crack. It may recurse deeply, so it is run on a deep stack.
    Formula,
}
