//! The picture of a script's part of several numbers: a row of stones for each, by the name that the script gives it.

use crate::explain::{Picture, Piece};
use crate::teach::{Drawing, MOST_DRAWN_HEAPS, PartView};

pub struct NamedNumbers {
    pub names: Vec<String>,
}

impl NamedNumbers {
    fn rows(&self, view: &PartView<'_>) -> Vec<Piece> {
        let left = |place: usize| match view.preview.map(|leaves| &leaves[..]) {
            Some([]) => 0,
            Some([part]) => part[place],
            // A split leaves several parts, and one row cannot show them.
            _ => view.part[place],
        };
        // Stones often go from one number to another, so each row has the room of the longest.
        let most = view.part.iter().copied().max().unwrap_or(0);

        let row = |(place, name): (usize, &String)| Piece {
            caption: name.clone(),
            ..Piece::unlabelled(Picture::changing_heap(view.part[place], left(place), most))
        };
        self.names.iter().enumerate().map(row).collect()
    }
}

impl Drawing for NamedNumbers {
    fn pieces(&self, views: &[PartView<'_>]) -> Vec<Piece> {
        let has_room = views.len() * (1 + self.names.len()) <= MOST_DRAWN_HEAPS;
        let mut pieces = Vec::new();
        for view in views {
            pieces.push(view.piece(Picture::Nothing));
            if has_room {
                pieces.extend(self.rows(view));
            }
        }
        pieces
    }
}
