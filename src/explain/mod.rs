//! Boards and derivations as data, and their drawing as toned lines for both the screen and a pipe.

mod board;
mod derivation;
mod diagram;
pub mod draw;
mod order;
pub mod pages;
mod table;
mod transcript;
mod walk;

pub use board::{Board, Cell, Group, Picture, Piece, RowStyle, Run};
pub use derivation::{Bits, Chapter, Clues, Derivation, Entry, Figure, Opener, Page, Slide, TableChapter};
pub use diagram::{Diagram, EdgeKind, EdgeLook, GraphPicture};
pub use order::WorkingOrder;
pub use table::{Cells, Layout, MexTable, Shown};
pub use transcript::transcript;
pub use walk::Walk;
