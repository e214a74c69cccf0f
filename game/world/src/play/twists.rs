//! What heat adds to a kill, and what makes a fall in the stand-off count.

use super::Play;
use crate::threat::Twist;
use crate::{Act, AttackRef, Blow, Finale, Monster, Shape, Telegraph, Timer, Warning};

const BOMB_RADIUS: f32 = 1.3;
const BOMB_SECONDS: f32 = 1.0;
const BOMB_DAMAGE: f32 = 10.0;
/// A hero who falls to this many hits on one spot is not fighting, however strong their build.
/// Such a fall counts even in the stand-off, and after one hit more it loses the duel outright.
const ROOTED: u8 = 3;
/// Nor is one who stays within so many tiles of a spot for so many seconds, even if never hit.
const CAMP: (f32, f32) = (1.0, 20.0);

impl Play<'_> {
    /// The boss does not stay for a hero who will not move.
    pub(super) fn mind_camping(&mut self) {
        let (at, (spot, seconds)) = (self.scene.hero.body.at, self.backstage.camp);
        let is_camping =
            matches!(self.scene.finale.act, Act::Duel | Act::StandOff(_)) && at.distance(spot) < CAMP.0;
        self.backstage.camp = if is_camping { (spot, seconds + self.dt) } else { (at, 0.0) };
        if self.backstage.camp.1 > CAMP.1 {
            self.scene.finale.falls = Finale::FALLS_TO_LOSE;
        }
    }

    pub(super) fn twist_fall(&mut self) {
        let (hits, finale) = (self.scene.hero.battered.1, &mut self.scene.finale);
        let counts = self.backstage.threat.has(Twist::LastTrain) || hits >= ROOTED;
        match finale.act {
            Act::Duel | Act::StandOff(_) if hits > ROOTED => finale.falls = Finale::FALLS_TO_LOSE,
            Act::StandOff(_) if counts => finale.falls += 1,
            _ => {}
        }
    }

    pub(super) fn twist_kill(&mut self, slain: &Monster) {
        if self.backstage.threat.has(Twist::SignalFailure) {
            self.return_dash();
        }
        if self.backstage.threat.has(Twist::PartingBomb)
            && !self.content.monsters[slain.kind].attacks.is_empty()
        {
            let (attack, damage) = (AttackRef::Chosen(slain.kind, 0), BOMB_DAMAGE * slain.threat);
            self.scene.telegraphs.push(Telegraph {
                id: self.backstage.next_id(),
                shape: Shape::Circle { at: self.scene.hero.body.at, radius: BOMB_RADIUS },
                timer: Timer::new(BOMB_SECONDS),
                warning: Warning::Bomb { from: slain.body.at },
                blow: Blow { owner: slain.id, attack, damage, skill: slain.attributes.attack },
            });
        }
    }
}
