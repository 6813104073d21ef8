//! The keys of the screen beneath, and the terms and notation.

use super::{Scene, Screen, Session, Transition};
use crate::explain::render;
use crate::text::{Line, Text, Tone, width_of};
use crate::theory::Budget;
use crate::tui::input::actions::{Action, Context};
use crate::tui::input::binding::Binding;
use crate::tui::panes::layout;
use crate::tui::panes::view::{Pane, Scroll, View};

pub struct Help {
    beneath: Context,
    bindings: Vec<Binding>,
    scroll: Scroll,
}

impl Help {
    pub fn new(beneath: Context, bindings: Vec<Binding>) -> Self {
        Self { beneath, bindings, scroll: Scroll::default() }
    }

    /// One pane, or on a wide screen the keys beside the terms.
    fn panes(&self, scene: Scene) -> [Pane; 2] {
        let [main, side] = layout::main_and_side(scene.area).map(|area| scene.within(area));
        let keys = self.bindings.iter().map(|binding| (binding.shown.into(), binding.help.clone()));
        let terms = [
            ("W, L".into(), msg!("term-labels")),
            ("mex".into(), msg!("term-mex")),
            ("g".into(), msg!("term-grundy")),
            ("⊕".into(), msg!("term-xor")),
            ("N, P".into(), msg!("term-outcomes")),
        ];
        let keys = entries(keys.chain([("hjkl q".into(), msg!("key-letters"))]).collect(), main);
        let heading = |heading: Text| vec![scene.locale.line(&heading, Tone::Strong)];
        let terms = entries(terms.into(), side);
        let forms = match self.beneath {
            Context::Crack(_) | Context::Guessing => [heading(msg!("help-formulas")), entries(formula_forms(), side)],
            _ => [heading(msg!("help-moves")), entries(move_forms(), side)],
        }
        .concat();

        let (first, second) = if scene.is_wide() {
            (keys, side.pane(&msg!("help-terms"), render::stack([terms, forms])))
        } else {
            (render::stack([keys, [heading(msg!("help-terms")), terms].concat(), forms]), Pane::default())
        };
        [main.pane(&msg!("help-keys"), first).focused(true), second]
            .map(|pane| pane.scrolled(self.scroll, scene.locale))
    }
}

fn move_forms() -> Vec<(String, Text)> {
    vec![
        ("A>2  7>2".into(), msg!("form-leave")),
        ("A>2,4".into(), msg!("form-split")),
        ("A-2  7-2".into(), msg!("form-take")),
        ("1 4 5".into(), msg!("form-whole")),
        ("none  -1".into(), msg!("form-none")),
    ]
}

fn formula_forms() -> Vec<(String, Text)> {
    vec![
        ("n % 3 != 0".into(), msg!("formula-result")),
        ("let s = 0;".into(), msg!("formula-let")),
        ("if c {1} else {0}".into(), msg!("formula-if")),
        ("for x in a {…}".into(), msg!("formula-for")),
        ("fn f(x) {x / 2}".into(), msg!("formula-fn")),
        ("a[0]  a.len()".into(), msg!("formula-list")),
        ("xor(a)".into(), msg!("formula-of-lists")),
        ("popcount(n)".into(), msg!("formula-of-numbers")),
    ]
}

fn entries(entries: Vec<(String, Text)>, scene: Scene) -> Vec<Line> {
    let margin = entries.iter().map(|(name, _)| width_of(name)).max().unwrap_or(0).max(9) + 4;
    let entry = |(name, meaning): (String, Text)| {
        scene.locale.hang(
            Line::of(name, Tone::Accent).indent(2).pad_to(margin),
            &meaning,
            Tone::Plain,
            scene.room.width,
        )
    };
    entries.into_iter().flat_map(entry).collect()
}

impl Screen for Help {
    fn context(&self, _session: &Session) -> Context {
        Context::Help
    }

    fn update(&mut self, action: Action, _session: &mut Session, scene: Scene, _budget: &Budget) -> Transition {
        let panes = self.panes(scene);
        panes.iter().max_by_key(|pane| pane.hidden).inspect(|longest| self.scroll.by(action, longest));
        if action == Action::Back { Transition::Leave } else { Transition::Stay }
    }

    fn view(&self, _session: &Session, scene: Scene) -> View {
        scene.view(&msg!("menu-help"), self.panes(scene))
    }
}
