//! Questions: what is shown, how an answer is read, and who marks and explains it.
//!
//! Each module of `kinds` turns a position into a `Task`. Nothing else knows one kind from another.
//! It imports nothing from the rest of `drill`.

mod answer;
mod asked;
mod exhibit;
mod kinds;
mod mirror;
mod notes;
mod opponent;
mod pad;
mod pattern_table;
mod position_coach;
mod selections;
mod task;

use exhibit::Exhibit;
use pattern_table::Cases;
use position_coach::{AfterMove, Focus, PositionCoach};
use task::{Coach, Exact, Marker, Recap, ShownRules, Task, candidate_of, known, position_of};

pub use answer::{Answer, Choice, Form};
pub use asked::{Aside, Question};
pub use exhibit::{Frame, Replay};
pub use kinds::{kinds, question_about};
pub use mirror::Mirror;
pub use notes::{BoardSpot, Noted, Notes, Sheet};
pub use opponent::best_move;
pub use pad::Pad;
pub use pattern_table::PatternTable;
pub use task::{Trial, Verdict};
