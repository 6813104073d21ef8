use itertools::Itertools;

use super::PartView;
use crate::games::Registry;
use crate::theory::Allowance;

#[test]
fn values_stand_where_the_previewed_move_leaves_them() {
    let registry = Registry::with_built_in(crate::bank::built_in_games, Allowance::default());
    let values = |text: &str, typed: &str| {
        let (name, position) = text.split_once(' ').unwrap();
        let game = registry.open(name, position).unwrap();
        let (chosen, slot) = (game.read_move(typed).unwrap(), game.sum.slot(0));
        let view = PartView::of(slot.rules, slot.part, Some(&chosen.changes[0].1));
        let values = game.kits[0].drawing.values(&view);
        values.iter().map(|((row, column), mark)| format!("{row},{column}={mark}")).join(" ")
    };
    assert_eq!(values("staircase 2 1 3", "2-1"), "0,0=3 0,2=3");
    assert_eq!(values("silver-dollar 2 5 9", "9>7"), "0,6=1 0,1=1");
    assert_eq!(values("ruler 4 6", "turn 5 6"), "0,3=4 0,4=1");
    assert_eq!(values("wythoff 1,2", "A>1,1"), "0,0=0 0,1=1 0,2=2 1,0=1 1,1=2 1,2=0");
}
