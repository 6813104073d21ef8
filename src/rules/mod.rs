//! Positions and moves: what a game must supply, sums and conventions, and the notation.
//!
//! It imports `text` and `theory`. It does not know who wins, nor how anything is drawn or taught.

pub mod fields;
mod generated;
mod listing;
pub mod notation;
mod part;
mod play;
mod position;
mod ruleset;
mod state;
mod turns;

pub use generated::{Author, Generated, GeneratedRules, MoveGenerator};
pub use listing::{Listed, Listing, ensure_listable};
pub use notation::edge_list::{EdgeList, Edges};
pub use notation::number_set::{Endless, NumberSet, TABLE_LIMIT, alternatives};
pub use notation::own::{Handles, Notation, Ruleset};
pub use notation::plain::{EMPTY_LIST, read_numbers, read_plain_parts};
pub use notation::rows::{places_of, read_pins, row_of_bits};
pub use notation::words::{after_verb, around, label, split_terms};
pub use part::{LARGEST_NUMBER, Leaves, Options, Part, Shape, heaps, sizes, whole};
pub use play::{Convention, Ending, Endings, EndlessPlay, Parts, Play, Player, Sides};
pub use position::{Move, Moves, Position, Slot, Term};
pub use ruleset::Rules;
pub use state::State;
pub use turns::{Turn, Turns};
