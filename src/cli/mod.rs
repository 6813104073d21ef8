//! The command line: a file for each subcommand. It may import every other layer.

mod cases;
mod check;
mod class;
mod compare;
mod crack;
mod dispatch;
mod drill;
mod explain;
mod explore;
mod games;
mod help;
mod list;
mod manual;
mod output;
mod output_file;
mod period;
mod play;
mod profiles;
mod progress;
mod reproduce;
mod setup;
mod sheet;
mod solve;
mod stress;
mod table;
mod waiting;

pub use dispatch::run;
