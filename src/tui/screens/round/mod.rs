//! A round on screen. `panel` maps keys to the trainer's sitting, and the rest draws it. It imports `question`.

mod answer_sheet;
pub mod panel;
mod remarks;
mod results;
pub mod screen;
