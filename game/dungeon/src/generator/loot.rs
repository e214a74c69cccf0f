//! Puts coins in the chests, and in a few of the props that break.

use content::{Container, Content};
use rand::Rng;

use crate::dice::Dice;
use crate::placer::{LANE, Site};
use crate::{Order, Prop};

/// A lane this close leaves no space for another prop to stand in the way.
const WITHIN_REACH: f32 = LANE + 0.3;

/// Tells whether there were enough breakable props within reach.
pub(super) fn hide(site: &mut Site, content: &Content, order: &Order, rng: &mut impl Rng) -> bool {
    let amounts = &content.rooms[order.kind].loot;
    let props = &mut site.layout.props;
    let mut stashes = Vec::new();
    for index in 0..props.len() {
        let prop = &props[index];
        let Some(spec) = content.props.get(&prop.kind) else { continue };
        match spec.container {
            Container::Opens => props[index].loot = order.loot(rng.roll(amounts.chest)),
            Container::Breaks
                if !in_stack(prop, props) && site.lanes.come_near(prop.shape(spec), WITHIN_REACH) =>
            {
                stashes.push(index);
            }
            Container::Breaks | Container::None => {}
        }
    }
    let enough = stashes.len() as i32 >= amounts.stashes.min;
    for _ in 0..rng.roll(amounts.stashes).min(stashes.len() as i32) {
        let index = stashes.swap_remove(rng.below(stashes.len() as u32) as usize);
        props[index].loot = order.loot(rng.roll(amounts.stash));
    }
    enough
}

/// Smashing the foot of a stack would leave its top in the air.
fn in_stack(prop: &Prop, props: &[Prop]) -> bool {
    props.iter().any(|other| other.lift > 0.0 && other.at == prop.at)
}
