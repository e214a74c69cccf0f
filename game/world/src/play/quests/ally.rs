//! The friend whom a good name brings to the boss fight.

use content::Help;

use crate::play::Play;
use crate::{Act, Ally, Loot, Quality, QuestEvent, Regard, ShotKind, Timer, Weapon};

const SECONDS_BETWEEN: f32 = 13.0;
const FROM_THE_MIDDLE: f32 = 4.0;
const HALT_SECONDS: f32 = 3.0;
/// Of the boss's full health.
const STRIKE_SHARE: f32 = 0.03;

impl Play<'_> {
    pub(super) fn advance_ally(&mut self) {
        if !matches!(self.scene.finale.act, Act::Duel | Act::StandOff(_)) {
            return;
        }
        let Some(ally) = &mut self.scene.quests.ally else {
            self.call_ally();
            return;
        };
        if ally.timer.advance(self.dt) {
            ally.timer = Timer::new(SECONDS_BETWEEN);
            let ally = *ally;
            self.help(ally);
        }
    }

    /// Of the faction that thinks most of the hero, whoever owes them most.
    fn call_ally(&mut self) -> Option<()> {
        let (content, chronicle) = (self.content, &self.scene.quests.chronicle);
        let (faction, standing) = chronicle.favourite(content, self.hero_spec())?;
        let members =
            content.cast.iter().filter(|(_, member)| member.faction == content.factions.name(faction));
        let debt = |who: &_| chronicle.cast.get(content.cast.name(*who)).map_or(0, |known| known.helped);
        let who = members
            .map(|(who, _)| who)
            .max_by_key(debt)
            .filter(|_| Regard::of(standing) == Regard::Friend)?;
        let (centre, hero) = (self.scene.room.layout.centre, self.scene.hero.body.at);
        let taken = [hero, self.scene.room.head()];
        let at = self.field(false).0.spot(centre, FROM_THE_MIDDLE, &taken);
        self.scene.quests.ally = Some(Ally { who, at, timer: Timer::new(SECONDS_BETWEEN / 2.0) });
        self.tell(QuestEvent::Ally { who });
        Some(())
    }

    fn help(&mut self, ally: Ally) -> Option<()> {
        let index = self.boss_index()?;
        let boss = &self.scene.monsters[index];
        let (mut at, blow) = (boss.body.at, (boss.attributes.health as f32 * STRIKE_SHARE) as i32);
        match self.content.factions.get(&self.content.cast[ally.who].faction)?.help {
            Help::Halt => {
                self.scene.shots.retain(|shot| !matches!(shot.kind, ShotKind::Hostile(_)));
                self.daze(index, HALT_SECONDS);
            }
            Help::Feed => {
                at = ally.at.midpoint(self.scene.hero.body.at);
                self.put(Loot::Heart, at);
            }
            Help::Strike => self.wound(index, blow.max(1), Weapon::Trap, Quality::Critical),
        }
        self.tell(QuestEvent::Help { at });
        Some(())
    }
}
