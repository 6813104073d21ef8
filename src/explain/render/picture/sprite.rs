//! Stones, coins and queens at their large size.

pub const WIDTH: usize = 4;
pub const HEIGHT: usize = 3;

pub type Sprite = [&'static str; HEIGHT];

pub const STONE: Sprite = ["▄▄▄▄", "████", "▀▀▀▀"];
pub const HOLLOW_STONE: Sprite = ["┌──┐", "│  │", "└──┘"];
pub const TAKEN_STONE: Sprite = ["┌╌╌┐", "╎  ╎", "└╌╌┘"];
pub const ADDED_STONE: Sprite = ["▄▄▄▄", "█++█", "▀▀▀▀"];
pub const DISC: Sprite = ["▗▄▄▖", "████", "▝▀▀▘"];
pub const HOLLOW_DISC: Sprite = ["╭──╮", "│  │", "╰──╯"];
pub const TAKEN_DISC: Sprite = ["╭╌╌╮", "╎  ╎", "╰╌╌╯"];
const POISONED_STONE: Sprite = ["▄▄▄▄", "█××█", "▀▀▀▀"];
const QUEEN: Sprite = ["▖▗▖▗", "████", "▝▀▀▘"];

/// The large form of a symbol, if it has one.
pub fn of(symbol: &str) -> Option<Sprite> {
    match symbol {
        "■" => Some(STONE),
        "×" => Some(POISONED_STONE),
        "·" => Some(TAKEN_STONE),
        "●" => Some(DISC),
        "○" => Some(HOLLOW_DISC),
        "♛" => Some(QUEEN),
        _ => None,
    }
}
