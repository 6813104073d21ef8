//! A file or a folder for each screen. A screen updates its own state and says where to go next; drawing changes nothing.
//!
//! Only `router` imports the screens. They share `question` and `cases`, and import `panes` and `input`.

mod cases;
mod crack;
mod explorer;
mod help;
mod home;
mod lessons;
mod notebook;
mod play;
mod question;
mod round;
mod router;
mod scene;
mod screen;
mod session;
mod settings;
mod stats;
mod stepper;
mod topic_menu;
mod transition;

pub use help::Help;
pub use home::screen::HomeScreen;
pub use round::screen::RoundScreen;
pub use router::open;
pub use scene::Scene;
pub use screen::Screen;
pub use session::Session;
pub use transition::{Destination, Transition};
