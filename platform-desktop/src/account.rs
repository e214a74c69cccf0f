//! A run told on standard output: as a story, or as one JSON object for each event.

use std::io::{self, BufWriter, StdoutLock, Write};

use content::Content;
use ride::Ending;
use serde::Serialize;
use world::{Event, Outcome, QuestEvent, QuestTag, Scene};

/// The `kind` of a choice that is no upgrade.
const REPLY: &str = "reply";

pub struct Account<'a> {
    content: &'a Content,
    json: bool,
    out: BufWriter<StdoutLock<'static>>,
}

/// The events that are published, with content named by id.
#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Entry<'a> {
    Room { kind: &'a str },
    Chapter { kind: &'a str },
    Cleared,
    Kill { kind: &'a str },
    Feat,
    Pickup,
    Choice { kind: &'a str },
    Hurt { health: f32 },
    Down { loot_dropped: u32 },
    Plan { rooms_ahead: u32, strength: f32 },
    BossEnters { kind: &'a str },
    BossHit { health: f32 },
    BossPhase { phase: u8 },
    RoundBegins,
    RoundEnds { won: bool },
    BossLeaves { kind: &'a str },
    BossLaidOpen,
    BossFalls,
    Quest(QuestEntry<'a>),
    QuestDone(QuestEntry<'a>),
    QuestDropped(QuestEntry<'a>),
    Alert,
    End { ending: Ending, score: u32, loot: u32, rank: world::Rank, state_hash: String },
}

#[derive(Serialize)]
struct QuestEntry<'a> {
    id: u32,
    motive: &'a str,
    strategy: &'a str,
    giver: &'a str,
}

#[derive(Serialize)]
struct Line<'a> {
    t: f64,
    #[serde(flatten)]
    entry: &'a Entry<'a>,
}

impl<'a> Account<'a> {
    pub fn new(content: &'a Content, json: bool) -> Self {
        Self { content, json, out: BufWriter::with_capacity(1 << 16, io::stdout().lock()) }
    }

    /// A line for a person, which JSON leaves out.
    pub fn remark(&mut self, text: &str) -> io::Result<()> {
        if self.json { Ok(()) } else { writeln!(self.out, "{text}") }
    }

    pub fn events(&mut self, t: f64, scene: &Scene, events: &[Event]) -> io::Result<()> {
        let content = self.content;
        events
            .iter()
            .filter_map(|event| Entry::of(event, content))
            .try_for_each(|entry| self.tell(t, scene, &entry))
    }

    pub fn alert(&mut self, t: f64, scene: &Scene) -> io::Result<()> {
        self.tell(t, scene, &Entry::Alert)
    }

    pub fn end(
        &mut self,
        t: f64,
        scene: &Scene,
        ending: Ending,
        outcome: &Outcome,
        state_hash: u64,
    ) -> io::Result<()> {
        let (tally, rank, state_hash) = (outcome.tally, outcome.rank, format!("{state_hash:016x}"));
        self.tell(t, scene, &Entry::End { ending, score: tally.score, loot: tally.loot(), rank, state_hash })
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    fn tell(&mut self, t: f64, scene: &Scene, entry: &Entry) -> io::Result<()> {
        if self.json {
            serde_json::to_writer(&mut self.out, &Line { t, entry })?;
            writeln!(self.out)
        } else if let Some(sentence) = entry.sentence(scene) {
            writeln!(self.out, "{:>3}:{:02}  {sentence}", t as u32 / 60, t as u32 % 60)
        } else {
            Ok(())
        }
    }
}

impl<'a> Entry<'a> {
    fn of(event: &Event, content: &'a Content) -> Option<Self> {
        let quest = |tag: QuestTag| QuestEntry {
            id: tag.id,
            motive: content.motives.name(tag.motive),
            strategy: &content.quests[tag.kind].strategy,
            giver: content.cast.name(tag.giver),
        };
        Some(match *event {
            Event::Room { kind } => Self::Room { kind: content.rooms.name(kind) },
            Event::Chapter { biome } => Self::Chapter { kind: content.biomes.name(biome) },
            Event::Ware { kind, .. } => Self::Choice { kind: content.wares.name(kind) },
            Event::Cleared => Self::Cleared,
            Event::Kill { kind, .. } => Self::Kill { kind: content.monsters.name(kind) },
            Event::Feat { .. } => Self::Feat,
            Event::Pickup { .. } => Self::Pickup,
            Event::Choice { upgrade } => Self::Choice { kind: content.upgrades.name(upgrade) },
            Event::Quest(QuestEvent::Reply) => Self::Choice { kind: REPLY },
            Event::Quest(QuestEvent::Taken(tag)) => Self::Quest(quest(tag)),
            Event::Quest(QuestEvent::Done(tag)) => Self::QuestDone(quest(tag)),
            Event::Quest(QuestEvent::LeftOpen(tag)) => Self::QuestDropped(quest(tag)),
            Event::Hurt { health, .. } => Self::Hurt { health },
            Event::Down { loot_dropped } => Self::Down { loot_dropped },
            Event::Plan { rooms_ahead, strength } => Self::Plan { rooms_ahead, strength },
            Event::BossEnters { kind } => Self::BossEnters { kind: content.monsters.name(kind) },
            Event::BossHit { health } => Self::BossHit { health },
            Event::BossPhase { phase } => Self::BossPhase { phase },
            Event::RoundBegins => Self::RoundBegins,
            Event::RoundEnds { won } => Self::RoundEnds { won },
            Event::BossLeaves { kind } => Self::BossLeaves { kind: content.monsters.name(kind) },
            Event::BossLaidOpen => Self::BossLaidOpen,
            Event::BossFalls { .. } => Self::BossFalls,
            _ => return None,
        })
    }

    /// `None` for what happens too often to read.
    fn sentence(&self, scene: &Scene) -> Option<String> {
        let (tally, words) = (&scene.tally, |id: &str| id.replace('_', " "));
        Some(match self {
            Self::Room { kind } => format!(
                "Room {}: {} ({} more planned, score {})",
                tally.rooms,
                words(kind),
                scene.line.rooms_ahead,
                tally.score
            ),
            Self::Quest(QuestEntry { motive, strategy, giver, .. }) => {
                format!("  Quest from {giver}: {}, for {motive}", words(strategy))
            }
            Self::QuestDone(quest) => format!("  The quest from {} is done", quest.giver),
            Self::QuestDropped(quest) => format!("  The quest from {} waits for the next ride", quest.giver),
            Self::Choice { kind: REPLY } => return None,
            Self::Chapter { kind } => format!("  Chapter {} begins: {}", scene.chapter.number, words(kind)),
            Self::Choice { kind } => format!("  Chosen: {}", words(kind)),
            Self::Down { loot_dropped } => format!("  The hero goes down, and drops {loot_dropped} loot"),
            Self::BossEnters { kind } => format!("The {} enters", words(kind)),
            Self::BossPhase { phase } => format!("  The duel's phase {} begins", phase + 1),
            Self::RoundEnds { won: true } => "  A round of the stand-off is won, and a chest with it".into(),
            Self::RoundEnds { won: false } => "  A round of the stand-off ends with no chest".into(),
            Self::BossLeaves { kind } => format!("The {} gets away", words(kind)),
            Self::BossLaidOpen => "  The boss is laid open".into(),
            Self::BossFalls => "The boss falls".into(),
            Self::Alert => "Your stop is coming up".into(),
            Self::End { ending, score, loot, rank, state_hash } => format!(
                "{}\n\nRank {rank:?}, score {score}, loot {loot}.\n\
                 Rooms {}, kills {}, feats {}, hits taken {}, falls {}. State {state_hash}.",
                match ending {
                    Ending::Victory => "Victory",
                    Ending::Escaped => "The boss has escaped",
                    Ending::Held => "The finale is held for the next start",
                    Ending::Silence => "Nothing has been heard of the trip for an hour; the finale is held",
                },
                tally.rooms,
                tally.kills,
                tally.feats,
                tally.hits_taken,
                tally.falls
            ),
            _ => return None,
        })
    }
}
