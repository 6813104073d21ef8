//! Words for people: translations, toned lines, glyphs, and the reading of typed text.

#[macro_use]
mod message;

mod catalog;
pub mod glyphs;
mod lang;
mod line;
mod locale;
mod phrasebook;
mod safe;
mod shorthand;
pub mod typed;

pub use lang::Lang;
pub use line::{Line, Tone, beside, widest, width_of};
pub use locale::Locale;
pub use message::{Fallible, Text, list, series};
pub use phrasebook::Phrasebook;
pub use safe::{acts_on_terminal, printable};
