//! Quests and the story in words, for the screens and for `laststop quests`.

use std::rc::Rc;

use content::{BeatSpec, Content, ContentError, Id};
use ride::Language;
use world::{Dealing, Greeting, Quest, Rules, Step};

use crate::Texts;

/// Names in the texts, which quests take in turn.
const OUTLAWS: u32 = 8;

#[derive(Clone, Copy)]
pub struct Wording<'a> {
    pub content: &'a Content,
    pub texts: &'a Texts,
}

impl Wording<'_> {
    pub fn name(self, who: &str) -> Rc<str> {
        self.texts.of(&["cast", who])
    }

    pub fn faction(self, who: &str) -> Rc<str> {
        self.texts.of(&["faction", self.content.cast.get(who).map_or("", |member| &member.faction)])
    }

    pub fn greeting(self, who: &str, greeting: &Greeting) -> Rc<str> {
        let line = |line| self.texts.of(&["cast", who, line]);
        let about =
            |line, slot, words: Rc<str>| self.texts.format(&["cast", who, line], &[(slot, (*words).into())]);
        match greeting {
            Greeting::Hello => line("hello"),
            Greeting::Origin(origin) => line(origin),
            Greeting::Gear(gear) => {
                about("gear", "gear", self.texts.of(&["upgrade", self.content.upgrades.name(*gear)]))
            }
            Greeting::Memory(Dealing::Helped(thing)) => {
                about("helped", "thing", self.texts.of(&["thing", thing]))
            }
            Greeting::Memory(Dealing::Refused) => line("refused"),
            Greeting::Memory(Dealing::Crossed) => line("crossed"),
            Greeting::Friend => line("friend"),
            Greeting::Foe => line("foe"),
        }
    }

    /// What is wanted, and why.
    pub fn request(self, quest: &Quest) -> [Rc<str>; 2] {
        [
            self.filled(&["ask", &quest.kind], quest),
            self.texts.of(&["cast", &quest.giver, "why", &quest.thing]),
        ]
    }

    pub fn task(self, quest: &Quest, step: &Step) -> Rc<str> {
        self.filled(&["task", &step.task], quest)
    }

    /// Why a step of a sub-quest has to come first.
    pub fn detour(self, quest: &Quest, step: &Step) -> Option<Rc<str>> {
        Some(self.filled(&["ask", step.detour.as_ref()?], quest))
    }

    /// How long it takes and what it pays, and whom it will cross.
    pub fn terms(self, quest: &Quest) -> Rc<str> {
        let time = self.texts.minutes((quest.seconds(self.content) / 60.0).round().max(1.0) as u32);
        let terms = self
            .texts
            .with("quest-terms", &[("time", (*time).into()), ("n", quest.reward(self.content).into())]);
        if self.content.quests.get(&quest.kind).is_some_and(|kind| kind.against) {
            self.texts.pair(
                &terms,
                &self.texts.with("quest-crosses", &[("who", (*self.name(&quest.rival)).into())]),
            )
        } else {
            terms
        }
    }

    pub fn beat(self, beat: Id<BeatSpec>) -> [Rc<str>; 2] {
        ["1", "2"].map(|line| self.texts.of(&["story", self.content.story.name(beat), line]))
    }

    pub fn reply(self, beat: Id<BeatSpec>, reply: u8) -> Rc<str> {
        self.texts.of(&["story", self.content.story.name(beat), "reply", &(reply + 1).to_string()])
    }

    pub fn chapter(self, beat: Id<BeatSpec>) -> Rc<str> {
        self.texts.count("story-chapter", self.content.story[beat].chapter as u32)
    }

    fn filled(self, key: &[&str], quest: &Quest) -> Rc<str> {
        let slots = [
            ("thing", self.texts.of(&["thing", &quest.thing])),
            ("friend", self.name(&quest.friend)),
            ("rival", self.name(&quest.rival)),
            ("outlaw", self.texts.of(&["outlaw", &(quest.id % OUTLAWS + 1).to_string()])),
        ];
        let [thing, friend, rival, outlaw] = slots.each_ref().map(|(slot, words)| (*slot, (**words).into()));
        self.texts.format(key, &[thing, friend, rival, outlaw, ("wording", (quest.id % 2).into())])
    }
}

/// Each offer as a player would meet it: the greeting, the request, and the lines of the HUD.
pub fn read_quests(
    rules: &Rc<Rules>,
    language: Language,
    offers: &[(Greeting, Quest)],
) -> Result<Vec<String>, ContentError> {
    let words = Wording { content: &rules.content, texts: &Texts::load(rules, language)? };
    let read = |(greeting, quest): &(Greeting, Quest)| {
        let (who, [what, why]) = (&quest.giver, words.request(quest));
        let greeting = words.greeting(who, greeting);
        let mut page =
            format!("{} ({}): {greeting}\n    {what}\n    {why}\n", words.name(who), words.faction(who));
        for step in &quest.steps {
            let detour = words.detour(quest, step).map(|why| format!("  ({why})")).unwrap_or_default();
            page.push_str(&format!("      [ ] {} 0/{}{detour}\n", words.task(quest, step), step.count));
        }
        format!("{page}    {}\n", words.terms(quest))
    };
    Ok(offers.iter().map(read).collect())
}

/// The texts that quests, the cast and the story call for, each with the file that does.
pub fn keys(content: &Content) -> Vec<(String, String)> {
    const LINES: [&str; 11] = [
        "about", "hello", "gear", "helped", "refused", "crossed", "friend", "foe", "thanks", "tale-1",
        "tale-2",
    ];
    let mut keys = Vec::new();
    for (id, member) in content.cast.iter() {
        let whys = member.wishes.keys().map(|thing| format!("why-{thing}"));
        let lines = LINES.map(String::from).into_iter().chain(member.notices.iter().cloned()).chain(whys);
        keys.extend(
            lines.map(|line| (format!("cast-{}-{line}", content.cast.name(id)), content.cast.path(id))),
        );
    }
    for (id, beat) in content.story.iter() {
        let replies = (1..=beat.replies.len()).map(|reply| format!("reply-{reply}"));
        let lines = ["1", "2"].map(String::from).into_iter().chain(replies);
        keys.extend(
            lines.map(|line| (format!("story-{}-{line}", content.story.name(id)), content.story.path(id))),
        );
    }
    keys
}
