//! One file for each screen. A screen updates its own state and says where to go next; drawing changes nothing.

mod asking;
mod asking_view;
mod drill;
mod drill_view;
mod exam;
mod explorer;
mod feedback;
mod game_choice;
mod help;
mod lesson;
mod lesson_list;
mod menu;
mod notebook;
mod picker;
mod picking;
mod playing;
mod predicting;
mod router;
mod scene;
mod scratch;
mod screen;
mod session;
mod settings;
mod stats;
mod step;
mod stepper;
mod summary;

pub use drill_view::DrillScreen;
pub use help::Help;
pub use menu::Menu;
pub use router::open;
pub use scene::Scene;
pub use screen::Screen;
pub use session::Session;
pub use step::{Destination, Step};
