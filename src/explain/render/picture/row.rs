//! Heaps and rows of pins, each after its label and caption, and before what it is worth.

use itertools::Itertools;

use super::canvas::Canvas;
use super::{Scale, WHOLE_WIDTH, label, sprite};
use crate::explain::{Picture, Piece, RowStyle, Run};
use crate::text::{Line, Tone, width_of};

/// A longer row would not fit on a line.
const LONGEST_ROW: u64 = 64;
const LONGEST_SPACED_ROW: u64 = 20;
/// A move leaves at most three heaps.
const MOST_CUTS: usize = 2;
const SHORTEST_BAR: usize = 8;
const GAP: usize = 2;

/// How the stones of every row are drawn. All rows share it, so that their lengths compare.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stones {
    Sprites,
    Wide,
    Spaced,
    Packed,
    /// A bar in proportion, on which the longest row has this many columns.
    Bar(usize),
    Omitted,
}

/// The columns that some rows share.
pub struct RowLayout {
    stones: Stones,
    has_air: bool,
    longest: u64,
    label_width: usize,
    caption_width: usize,
    picture_width: usize,
    whole_width: usize,
}

impl RowLayout {
    pub fn new(pieces: &[&Piece], scale: Scale, width: usize) -> Self {
        let most = |measure: &dyn Fn(&Piece) -> usize| pieces.iter().map(|piece| measure(piece)).max().unwrap_or(0);
        let longest = pieces.iter().map(|piece| row_length(&piece.picture)).max().unwrap_or(0);
        let label_width = most(&|piece| label(piece).width());
        let whole = most(&|piece| piece.marks.whole.width());
        let reserved_whole = if whole > 1 { whole.min(width / 3).max(WHOLE_WIDTH) } else { 1 };

        let spare = width.saturating_sub(label_width + 2 * GAP + reserved_whole);
        let caption_width = most(&|piece| width_of(&piece.caption)).min(spare.max(width / 2));
        let spare = spare.saturating_sub(caption_width + GAP);
        let stones_width = |stones: Stones| most(&|piece| stones.width_of(&piece.picture));
        let mut choices = Stones::choices(scale, longest, spare).into_iter();
        let stones = choices.find(|&stones| stones_width(stones) <= spare).unwrap_or(Stones::Omitted);

        let change = |piece: &Piece| if let Picture::Change { widest, .. } = piece.picture { widest + 2 } else { 0 };
        let picture_width = stones_width(stones).max(most(&change).min(spare));
        let has_air = scale < Scale::Small && !matches!(stones, Stones::Sprites | Stones::Omitted);
        let mut layout = Self { stones, has_air, longest, label_width, caption_width, picture_width, whole_width: 0 };
        layout.whole_width = whole.max(reserved_whole).min(width.saturating_sub(layout.width()));
        layout
    }

    pub fn width(&self) -> usize {
        self.whole_column() + self.whole_width
    }

    pub fn draw(&self, pieces: &[Piece]) -> Vec<Line> {
        let rows = pieces.iter().map(|piece| self.row(piece));
        let air = if self.has_air { vec![Line::default()] } else { Vec::new() };
        Itertools::intersperse(rows, air).flatten().collect()
    }

    fn picture_column(&self) -> usize {
        self.label_width + GAP + self.caption_width + GAP
    }

    fn whole_column(&self) -> usize {
        self.picture_column() + if self.picture_width == 0 { 0 } else { self.picture_width + GAP }
    }

    fn row(&self, piece: &Piece) -> Vec<Line> {
        let is_tall = self.stones == Stones::Sprites && matches!(piece.picture, Picture::Row(..));
        let height = if is_tall { sprite::HEIGHT } else { 1 };
        let (mut canvas, middle) = (Canvas::new(self.width(), height), height / 2);

        canvas.put_line(middle, 0, &label(piece));
        let caption = Line::of(&piece.caption, Tone::Strong).clip(self.caption_width);
        canvas.put_line(middle, self.label_width + GAP, &caption.right_aligned(self.caption_width));
        match (&piece.picture, self.stones) {
            (Picture::Change { after: Some(after), .. }, _) => {
                let change = Line::of(format!("→ {after}"), Tone::Lit).clip(self.picture_width);
                canvas.put_line(middle, self.picture_column(), &change);
            }
            (_, Stones::Omitted) => {}
            (Picture::Row(_, runs), Stones::Bar(width)) => {
                canvas.put_line(middle, self.picture_column(), &self.bar(runs, width));
            }
            (Picture::Row(style, runs), _) => self.put_stones(&mut canvas, *style, runs),
            _ => {}
        }
        canvas.put_line(middle, self.whole_column(), &piece.marks.whole.clone().clip(self.whole_width));
        canvas.lines()
    }

    fn put_stones(&self, canvas: &mut Canvas, style: RowStyle, runs: &[Run]) {
        let mut column = self.picture_column();
        for &run in runs {
            let tone = match tone_of(run) {
                // A block of the text's own colour is glaring on a dark theme, and a blot on a light one.
                Tone::Plain if matches!(self.stones, Stones::Sprites) => Tone::Accent,
                tone => tone,
            };
            if matches!(run, Run::Cut | Run::Tick) {
                // It goes in the gap between two stones, if there is one, so that they stay where they are.
                column += usize::from(self.stones == Stones::Packed);
                (0..sprite::HEIGHT).for_each(|line| canvas.put(line, column - 1, symbol(style, run), tone));
            }
            for _ in 0..count(run) {
                for (line, text) in self.stones.shape(style, run).into_iter().enumerate() {
                    canvas.put(line, column, text, tone);
                }
                column += self.stones.pitch();
            }
        }
    }

    /// Every run has a column at least, so that even a small move shows.
    fn bar(&self, runs: &[Run], width: usize) -> Line {
        let runs = runs.iter().copied().filter(|&run| count(run) > 0 || matches!(run, Run::Cut)).collect_vec();
        let scaled = |stones: u64| (u128::from(stones) * width as u128).div_ceil(self.longest.max(1).into()) as usize;
        let total = scaled(runs.iter().map(|&run| count(run)).sum()).max(runs.len());

        let (mut line, mut stones) = (Line::default(), 0);
        for (index, &run) in runs.iter().enumerate() {
            stones += count(run);
            let end = scaled(stones).max(line.width() + 1).min(total - (runs.len() - 1 - index));
            let (glyph, tone) = match run {
                Run::Kept(_) if self.has_air => ("█", Tone::Accent),
                Run::Kept(_) => ("━", Tone::Plain),
                Run::OutOfReach(_) => ("─", Tone::Faint),
                _ => (symbol(RowStyle::Heap, run), Tone::Lit),
            };
            line.push(glyph.repeat(end - line.width()), tone);
        }
        line
    }
}

impl Stones {
    /// The best first.
    fn choices(scale: Scale, longest: u64, spare: usize) -> Vec<Self> {
        let (mut choices, longest_bar) = match scale {
            _ if longest == 0 => return Vec::new(),
            Scale::Large => (vec![Self::Sprites, Self::Wide, Self::Spaced, Self::Packed], 48),
            Scale::Medium => (vec![Self::Wide, Self::Spaced, Self::Packed], 48),
            Scale::Small if longest <= LONGEST_SPACED_ROW => (vec![Self::Spaced, Self::Packed], 24),
            Scale::Small => (vec![Self::Packed], 24),
            Scale::Tight if longest <= LONGEST_SPACED_ROW => (vec![Self::Packed], 0),
            Scale::Tight => (Vec::new(), 0),
        };
        choices.retain(|_| longest <= LONGEST_ROW);
        let bar = spare.min(longest_bar);
        choices.extend((bar >= SHORTEST_BAR).then_some(Self::Bar(bar)));
        choices
    }

    fn pitch(self) -> usize {
        match self {
            Self::Sprites => sprite::WIDTH + 1,
            Self::Wide => 3,
            Self::Spaced => 2,
            Self::Packed | Self::Bar(_) | Self::Omitted => 1,
        }
    }

    /// Enough for any preview of the picture.
    fn width_of(self, picture: &Picture) -> usize {
        let Picture::Row(_, runs) = picture else { return 0 };
        let length = row_length(picture) as usize;
        match self {
            Self::Omitted => 0,
            Self::Bar(width) => width,
            Self::Packed => length + MOST_CUTS + runs.iter().filter(|run| matches!(run, Run::Tick)).count(),
            _ => (length * self.pitch()).saturating_sub(1),
        }
    }

    /// The lines of one stone.
    fn shape(self, style: RowStyle, run: Run) -> Vec<&'static str> {
        match (self, style, run) {
            (Self::Sprites, RowStyle::Heap, Run::Kept(_)) => sprite::STONE.to_vec(),
            (Self::Sprites, RowStyle::Heap, Run::Taken(_)) => sprite::TAKEN_STONE.to_vec(),
            (Self::Sprites, RowStyle::Pins, Run::Kept(_)) => sprite::DISC.to_vec(),
            (Self::Sprites, RowStyle::Pins, Run::Taken(_)) => sprite::TAKEN_DISC.to_vec(),
            (Self::Sprites, _, Run::OutOfReach(_)) => sprite::HOLLOW_STONE.to_vec(),
            (Self::Sprites, _, Run::Added(_)) => sprite::ADDED_STONE.to_vec(),
            (Self::Wide, RowStyle::Heap, Run::Kept(_)) => vec!["██"],
            (Self::Wide, RowStyle::Heap, Run::Taken(_)) => vec!["··"],
            (Self::Wide, RowStyle::Heap, Run::OutOfReach(_)) => vec!["▒▒"],
            (Self::Wide, RowStyle::Heap, Run::Added(_)) => vec!["++"],
            _ => vec![symbol(style, run)],
        }
    }
}

fn count(run: Run) -> u64 {
    match run {
        Run::Kept(count) | Run::Taken(count) | Run::OutOfReach(count) | Run::Added(count) | Run::Spare(count) => count,
        Run::Cut | Run::Tick => 0,
    }
}

fn symbol(style: RowStyle, run: Run) -> &'static str {
    match run {
        Run::Kept(_) if style == RowStyle::Pins => "●",
        Run::Kept(_) => "■",
        Run::Taken(_) => "·",
        Run::OutOfReach(_) => "□",
        Run::Added(_) => "+",
        Run::Spare(_) => " ",
        Run::Cut => "│",
        Run::Tick => "╎",
    }
}

fn tone_of(run: Run) -> Tone {
    match run {
        Run::Kept(_) | Run::Spare(_) => Tone::Plain,
        Run::Taken(_) | Run::Added(_) | Run::Cut => Tone::Lit,
        Run::OutOfReach(_) | Run::Tick => Tone::Faint,
    }
}

pub fn row_length(picture: &Picture) -> u64 {
    if let Picture::Row(_, runs) = picture { runs.iter().map(|&run| count(run)).sum() } else { 0 }
}

/// The picture, if it is a row. Rows are drawn only if all can be, up to `longest`, so that their lengths compare.
pub fn in_line(picture: &Picture, longest: u64) -> Line {
    let (Picture::Row(style, runs), ..=LONGEST_ROW) = (picture, longest) else { return Line::default() };
    let gap = if longest <= LONGEST_SPACED_ROW { " " } else { "" };
    runs.iter().fold(Line::default(), |line, &run| {
        let repeats = if matches!(run, Run::Cut | Run::Tick) { 1 } else { count(run) as usize };
        line.with(format!("{}{gap}", symbol(*style, run)).repeat(repeats), tone_of(run))
    })
}
