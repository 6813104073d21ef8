//! What a screen has to show, and the room that the frame leaves for it.

use crate::explain::render::Room;
use crate::text::Line;

pub const SMALLEST: Room = Room { width: 60, height: 18 };
/// Longer lines are hard to read, so a wider terminal gets margins, except where two panels use the room.
const WIDEST_BODY: usize = 110;
const WIDEST_PANELS: usize = 170;
pub const HEADER_LINES: usize = 2;
const FOOTER_LINES: usize = 2;

#[derive(Default)]
pub struct View {
    pub title: Line,
    pub status: Line,
    /// Set into the rule under the title.
    pub tabs: Line,
    pub body: Vec<Line>,
    /// The column and line in the body where typing goes, which is where an input method puts its window.
    pub caret: Option<(usize, usize)>,
    pub width: usize,
}

pub fn fits(size: Room) -> bool {
    size.width >= SMALLEST.width && size.height >= SMALLEST.height
}

pub fn body_room(size: Room, has_panels: bool) -> Room {
    let widest = if has_panels { WIDEST_PANELS } else { WIDEST_BODY };
    Room {
        width: size.width.saturating_sub(2).min(widest),
        height: size.height.saturating_sub(HEADER_LINES + FOOTER_LINES),
    }
}
