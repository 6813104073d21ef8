//! Positions that are named fields: numbers, lists, text, grids and graphs. How they are typed, printed and packed.

mod field;
mod packing;
mod read_json;
mod read_position;
mod read_typed;
mod scan;
mod small;
mod value;
mod write;

pub use field::{Field, FieldType, Look, MOST_ITEMS, Ranges, Start};
pub use packing::{Packer, Unpacker, mover_of, set_mover};
pub use read_position::{TypedFields, place_of, read_position};
pub use read_typed::{read_range, signed_number};
pub use scan::{outside_quotes, split_outside};
pub use small::{Bounds, Limits, SmallPositions, Tie};
pub use value::{Graph, Value, size_of};
pub use write::write_fields;
