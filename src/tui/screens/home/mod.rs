//! The first screen: the best next thing, the map of the course, and the way to everything else.

mod about;
mod items;
mod map;
pub mod screen;
