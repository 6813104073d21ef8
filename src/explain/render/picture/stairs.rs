//! A staircase that rises from the ground on the left. Coins stand on each tread, above its count and its mark.

use std::ops::Range;

use super::canvas::{Canvas, mark_at, mark_width, signed};
use super::{Block, Scale};
use crate::explain::render::{Room, window};
use crate::explain::{Cell, Marks, Step};
use crate::text::{Line, Tone};

/// Beneath the first tread: the ground, and the steps' numbers.
const LINES_BENEATH: usize = 2;
/// A longer count would make every tread too wide if it were written both before and after a move.
const MOST_PAIRED_DIGITS: usize = 3;
const LEAST_WINDOW: usize = 3;

/// How a coin that stays, leaves or arrives is drawn, and how coins pile up.
struct Coins {
    staying: &'static str,
    leaving: &'static str,
    arriving: &'static str,
    /// Of one coin, with the gap after it.
    pitch: usize,
    /// How many may stand side by side. The fewest that let every pile fit is chosen.
    abreast: Range<usize>,
    tallest_pile: usize,
}

const ROUND: Coins =
    Coins { staying: "●", leaving: "○", arriving: "◉", pitch: 1, abreast: 3..6, tallest_pile: 4 };
/// Seen from the side, as in a stack.
const FLAT: Coins =
    Coins {
        staying: "▄▄▄", leaving: "╌╌╌", arriving: "▄▄▄+", pitch: 4, abreast: 1..3, tallest_pile: 12
    };

struct Layout<'a> {
    steps: &'a [Step],
    marks: &'a Marks,
    shown: Range<usize>,
    coins: &'static Coins,
    abreast: usize,
    tallest_pile: usize,
    /// The lines from one tread to the next. With none, the steps stand in a row.
    rise: usize,
    tread_width: usize,
    height: usize,
}

pub fn draw(steps: &[Step], marks: &Marks, scale: Scale, room: Room) -> Option<Block> {
    let layout = Layout::new(steps, marks, scale, room.height)?;
    (layout.width() <= room.width).then(|| Block { anchor: layout.tread_line(steps.len() - 1), lines: layout.draw() })
}

/// As many steps as fit, around the cursor or else the step that is picked out.
pub fn draw_window(steps: &[Step], marks: &Marks, room: Room) -> Option<Vec<Line>> {
    let mut layout = Layout::new(steps, marks, Scale::Tight, room.height)?;
    let count = (room.width.checked_sub(1)? / (layout.tread_width + 1)).checked_sub(1)?;
    let picked = || steps.iter().rposition(|step| step.highlight.is_some() || step.after != step.coins);
    let focus = marks.cursor.map(|(_, step)| step).or_else(picked).unwrap_or(0);
    layout.shown = window(steps.len(), focus, count);
    (count >= LEAST_WINDOW).then(|| layout.draw())
}

/// The most coins that one move can leave on each step.
fn fullest(steps: &[Step]) -> impl Iterator<Item = u64> {
    let above = |step: usize| steps.get(step + 1).map_or(0, |above| above.coins);
    steps.iter().enumerate().map(move |(index, step)| step.coins.saturating_add(above(index)))
}

fn digits(number: u64) -> usize {
    number.checked_ilog10().unwrap_or(0) as usize + 1
}

impl<'a> Layout<'a> {
    fn new(steps: &'a [Step], marks: &'a Marks, scale: Scale, most_height: usize) -> Option<Self> {
        let (coins, rise, least_width) = match scale {
            Scale::Large => (&FLAT, 2, 9),
            Scale::Medium => (&ROUND, 2, 7),
            Scale::Small => (&ROUND, 1, 5),
            Scale::Tight => (&ROUND, 0, 5),
        };
        let tallest_pile = if rise == 0 { 2 } else { coins.tallest_pile };
        let bare = LINES_BENEATH + 1 + rise * steps.len().checked_sub(1)?;
        if bare + 1 > most_height {
            return None;
        }

        let height_for = |abreast: usize| {
            let pile = |most: u64| most.div_ceil(abreast as u64).min(tallest_pile as u64 + 1) as usize;
            let tops = fullest(steps).enumerate().map(|(step, most)| {
                let lines = pile(most);
                (LINES_BENEATH + 1 + rise * step + lines.min(tallest_pile), lines <= tallest_pile)
            });
            tops.fold((bare, true), |(height, all_whole), (top, is_whole)| (height.max(top), all_whole && is_whole))
        };
        let shows_all = |&abreast: &usize| matches!(height_for(abreast), (height, true) if height <= most_height);
        let abreast = match coins.abreast.clone().find(shows_all) {
            Some(abreast) => abreast,
            // Round coins are smaller, so more of them show.
            None if scale == Scale::Large => return None,
            None => coins.abreast.end - 1,
        };

        let count_width = |(step, most): (&Step, u64)| match digits(most) {
            wide if wide > MOST_PAIRED_DIGITS => wide + 2,
            wide => digits(step.coins) + 1 + wide,
        };
        let counts = steps.iter().zip(fullest(steps)).map(count_width);
        let tread_width = counts.fold(least_width.max(mark_width(marks) + 3), usize::max);
        let height = height_for(abreast).0.min(most_height);
        Some(Self { steps, marks, shown: 0..steps.len(), coins, abreast, tallest_pile, rise, tread_width, height })
    }

    fn width(&self) -> usize {
        self.riser_column(self.shown.end) + 1
    }

    /// The column before a step's tread. The ground lies before the first.
    fn riser_column(&self, step: usize) -> usize {
        self.tread_width + (step - self.shown.start) * (self.tread_width + 1)
    }

    fn tread_line(&self, step: usize) -> usize {
        self.height - 1 - LINES_BENEATH - self.rise * step
    }

    /// Where a text of this width starts, in the middle of the tread that starts at `left`.
    fn centred(&self, left: usize, width: usize) -> usize {
        left + self.tread_width.saturating_sub(width) / 2
    }

    fn draw(&self) -> Vec<Line> {
        let mut canvas = Canvas::new(self.width(), self.height);
        if self.shown.start == 0 {
            self.put_ground(&mut canvas);
        } else {
            canvas.put(self.height - 1, self.tread_width, "‹", Tone::Accent);
        }
        if self.shown.end < self.steps.len() {
            canvas.put(self.height - 1, self.width() - 1, "›", Tone::Accent);
        }
        self.shown.clone().for_each(|step| self.put_tread(&mut canvas, step));
        self.shown.clone().for_each(|step| self.put_contents(&mut canvas, step));
        canvas.lines()
    }

    fn put_ground(&self, canvas: &mut Canvas) {
        let line = self.tread_line(0) + 1;
        canvas.put(line, 0, &format!("{}╯", "─".repeat(self.tread_width)), Tone::Plain);
        canvas.put(line + 1, 0, &"▒".repeat(self.tread_width + 1), Tone::Faint);

        // Coins that leave a step and reach no other have left the game.
        let is_from_above = self.steps[1..].iter().any(|step| step.after != step.coins);
        let fallen = if is_from_above { 0 } else { self.steps[0].coins.saturating_sub(self.steps[0].after) };
        self.put_pile(canvas, line, 0, Step { coins: 0, after: fallen, highlight: None });
    }

    fn put_tread(&self, canvas: &mut Canvas, step: usize) {
        let (line, riser) = (self.tread_line(step), self.riser_column(step));
        let edge = if self.rise == 0 && step > 0 { "←" } else { "╭" };
        canvas.put(line, riser, &format!("{edge}{}", "─".repeat(self.tread_width)), Tone::Plain);
        if step > 0 && self.rise > 0 {
            (1..self.rise).for_each(|down| canvas.put(line + down, riser, "│", Tone::Plain));
            canvas.put(line + self.rise, riser, "╯", Tone::Plain);
        }
    }

    fn put_contents(&self, canvas: &mut Canvas, index: usize) {
        let (step, line, left) = (self.steps[index], self.tread_line(index), self.riser_column(index) + 1);
        let mut put = |line: usize, cell: Cell| canvas.put_cell(line, self.centred(left, cell.width()), &cell);

        let change = format!("{}→{}", step.coins, step.after);
        let count = match step.highlight {
            _ if step.after != step.coins && change.chars().count() <= self.tread_width => Cell::new(change, Tone::Lit),
            _ if step.after != step.coins => Cell::new(format!("→{}", step.after), Tone::Lit),
            Some(tone) => Cell::new(step.coins, tone).bracketed(true),
            None => Cell::new(step.coins, Tone::Strong),
        };
        put(line, count);
        put(self.height - 1, Cell::new(index + 1, Tone::Faint));
        if let Some(mark) = mark_at(self.marks, (0, index)) {
            put(line + 1, signed(mark));
        }

        self.put_pile(canvas, line, left, step);
        if step.after < step.coins {
            canvas.put(line - 1, left - 1, "↙", Tone::Lit);
        }
    }

    /// The coins on a tread, the changed ones on top. A pile too tall to draw is cut short, and its count tells the rest.
    fn put_pile(&self, canvas: &mut Canvas, tread: usize, left: usize, step: Step) {
        let (staying, total) = (step.coins.min(step.after), step.coins.max(step.after));
        let changed = if step.after < step.coins { self.coins.leaving } else { self.coins.arriving };
        let plain = if step.highlight == Some(Tone::Lit) { Tone::Lit } else { Tone::Accent };
        let look = |coin: u64| if coin < staying { (self.coins.staying, plain) } else { (changed, Tone::Lit) };

        if total > (tread.min(self.tallest_pile) * self.abreast) as u64 {
            let ((first, first_tone), (last, last_tone)) = (look(0), look(total - 1));
            let hint = Line::of(first, first_tone).with("…", Tone::Faint).with(last, last_tone);
            return canvas.put_line(tread - 1, self.centred(left, hint.width()), &hint);
        }

        let width = (total as usize).clamp(1, self.abreast) * self.coins.pitch - usize::from(self.coins.pitch > 1);
        let start = self.centred(left, width);
        for coin in 0..total as usize {
            let (text, tone) = look(coin as u64);
            canvas.put(tread - 1 - coin / self.abreast, start + coin % self.abreast * self.coins.pitch, text, tone);
        }
    }
}
