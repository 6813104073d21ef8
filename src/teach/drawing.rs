//! How a part looks on the board.

#[cfg(test)]
mod tests;

use crate::explain::{Cell, Mark, Marks, Picture, Piece, Place, RowStyle, Spot};
use crate::rules::{Leaves, Part, Player, Ruleset, Shape, sizes};
use crate::text::Tone;

pub const MOST_DRAWN_HEAPS: usize = 9;

/// A part as it is to be drawn.
#[derive(Clone)]
pub struct PartView<'a> {
    pub rules: &'a Ruleset,
    pub label: String,
    pub part: &'a Part,
    /// The handle that is being picked.
    pub selected: Option<usize>,
    pub preview: Option<&'a Leaves>,
    pub turn: Player,
}

pub trait Drawing: Send + Sync {
    fn picture(&self, _view: &PartView<'_>) -> Picture {
        Picture::Nothing
    }

    /// For a game whose parts are not one piece each, as when they share a graph.
    fn pieces(&self, views: &[PartView<'_>]) -> Vec<Piece> {
        views.iter().map(|view| view.piece(self.picture(view))).collect()
    }

    /// Where a cell of the game's mex table is in its picture, if the board is that table.
    fn spot(&self, _cell: &Part) -> Option<Spot> {
        None
    }

    /// A board of so many rows and columns with its piece on a square, for the stepper to fill in as a mex table.
    fn table_board(&self, _size: (usize, usize), _at: Spot) -> Option<Picture> {
        None
    }

    /// The values or outcomes that the game's own method puts on the picture of a view, such as those of the odd steps.
    fn values(&self, _view: &PartView<'_>) -> Vec<(Spot, Mark)> {
        Vec::new()
    }

    /// Where the selected handle is drawn, or with a preview where that move ends, so that the arrows can follow.
    fn place(&self, _view: &PartView<'_>) -> Option<Place> {
        None
    }

    /// Whether the handles stand side by side, as steps do, and not one under another.
    fn handles_run_across(&self) -> bool {
        false
    }
}

impl<'a> PartView<'a> {
    /// A part on its own, with no letter.
    pub fn of(rules: &'a Ruleset, part: &'a Part, preview: Option<&'a Leaves>) -> Self {
        Self { rules, label: String::new(), part, selected: None, preview, turn: Player::First }
    }

    /// The part as it would be left, in a game whose part stays whole.
    pub fn after(&self) -> &'a Part {
        self.preview.and_then(|leaves| leaves.first()).unwrap_or(self.part)
    }

    pub fn piece(&self, picture: Picture) -> Piece {
        let selected = self.selected.is_some() || self.preview.is_some();
        Piece {
            label: self.label.clone(),
            caption: self.rules.write_part(self.part),
            picture,
            selected,
            marks: Marks::default(),
        }
    }
}

/// The marks that a slide writes on its picture.
pub fn marks_of(values: impl IntoIterator<Item = (Spot, Mark)>) -> Marks {
    let at = values.into_iter().map(|(spot, mark)| (spot, Cell::new(mark, Tone::Good))).collect();
    Marks { at, ..Marks::default() }
}

/// The spot of a square whose row and column are counted from 1.
pub fn spot_from_one(row: u64, column: u64) -> Option<Spot> {
    let from_zero = |number: u64| usize::try_from(number.checked_sub(1)?).ok();
    from_zero(row).zip(from_zero(column))
}

/// For a game with no drawing of its own: a number is a heap, and a list is a row of heaps.
pub struct PlainDrawing;

impl Drawing for PlainDrawing {
    fn picture(&self, view: &PartView<'_>) -> Picture {
        if view.rules.shape() == Shape::Numbers(1) { heap_picture(RowStyle::Heap, view) } else { Picture::Nothing }
    }

    fn pieces(&self, views: &[PartView<'_>]) -> Vec<Piece> {
        let pieces = |view: &PartView<'_>| match view.rules.shape() {
            Shape::Whole => rows_of_heaps(&PartView { selected: None, ..view.clone() }),
            _ => vec![view.piece(self.picture(view))],
        };
        views.iter().flat_map(pieces).collect()
    }
}

pub fn heap_picture(style: RowStyle, view: &PartView<'_>) -> Picture {
    let size = view.part[0];
    // A move that adds stones cannot be drawn on the heap.
    let fits = |left: &Vec<u64>| left.iter().try_fold(size, |room, &heap| room.checked_sub(heap)).is_some();
    Picture::row(style, size, view.preview.map(|leaves| sizes(leaves)).filter(fits).as_deref())
}

/// A part that is a list of heaps, with a row for each.
pub fn rows_of_heaps(view: &PartView<'_>) -> Vec<Piece> {
    if !(1..=MOST_DRAWN_HEAPS).contains(&view.part.len()) {
        return vec![view.piece(Picture::Nothing)];
    }
    // A list that only gets shorter is shown with its last rows emptied.
    let mut after = view.after().clone();
    if after.len() < view.part.len() && after.iter().zip(view.part).all(|(left, size)| left <= size) {
        after.resize(view.part.len(), 0);
    }
    let after = if after.len() == view.part.len() { &after } else { view.part };
    let piece = |(heap, (&size, &left)): (usize, (&u64, &u64))| Piece {
        label: if heap == 0 { view.label.clone() } else { String::new() },
        caption: size.to_string(),
        picture: Picture::row(RowStyle::Heap, size, (left < size).then_some(&[left])),
        selected: view.selected.map_or(left != size, |selected| selected == heap),
        marks: Marks::default(),
    };
    view.part.iter().zip(after).enumerate().map(piece).collect()
}
