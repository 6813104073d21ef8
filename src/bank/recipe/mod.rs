//! The random parts of a puzzle: expressions, templates, and the recipes for positions and graphs.
//!
//! It makes text and knows no game. Of the rest of `bank`, it imports only `random`.

pub mod expression;
pub mod graphs;
pub mod position;
pub mod template;
