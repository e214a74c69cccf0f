//! The story: a beat a ride, chosen by what the player has done.

use content::{BeatSpec, Content, HeroSpec, Id};

use super::{Chronicle, Dealing};

impl Chronicle {
    /// `None` once the story has ended.
    pub fn next_beat(&self, content: &Content, hero: &HeroSpec) -> Option<Id<BeatSpec>> {
        let favourite = self.favourite(content, hero).map(|(faction, _)| content.factions.name(faction));
        let is_due = |beat: &BeatSpec| {
            beat.chapter == self.story.len() + 1
                && beat.after.iter().all(|deed| self.deeds.contains(deed))
                && beat.favourite.as_deref().is_none_or(|faction| Some(faction) == favourite)
        };
        let due = content.story.iter().filter(|(_, beat)| is_due(beat));
        due.max_by_key(|(_, beat)| beat.conditions()).map(|(id, _)| id)
    }

    /// `reply` is the index of one of the beat's replies.
    pub fn answer(&mut self, content: &Content, beat: Id<BeatSpec>, reply: usize) {
        let reply = &content.story[beat].replies[reply];
        self.story.push(content.story.name(beat).to_owned());
        self.deeds.extend(reply.deed.clone());
        for (faction, &change) in &reply.reputation {
            self.earn(faction, change);
        }
        if let Some(who) = &reply.crosses {
            self.remember(who, Dealing::Crossed);
        }
    }
}
