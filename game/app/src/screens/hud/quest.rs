//! The one line that says what to do next, and what characters say in passing.

use std::rc::Rc;

use canvas::{GOLD, INK, Pose, SNOW, Style};
use content::Content;
use macroquad::math::{Rect, Vec2, vec2};
use world::{Act, Event, QuestEvent, Scene, Step};

use crate::screens::talk::portrait;
use crate::ui::Ui;
use crate::ui::motion::{approach, arrival, presence};
use crate::ui::theme::{LEMON, LILAC, MINT, PAPER, PILL, WELL};
use crate::wording::Wording;
use crate::{Command, JournalTab, Sheet, Texts};

const HEIGHT: f32 = 44.0;
const BARK_SECONDS: f32 = 4.2;

pub fn progress(texts: &Texts, step: &Step) -> Rc<str> {
    texts.with("quest-progress", &[("n", u32::from(step.done).into()), ("of", u32::from(step.count).into())])
}

/// Over a station of the metro line.
pub fn mark(ui: &mut Ui, at: Vec2) {
    ui.canvas.badge(at, 21.0, MINT);
    ui.canvas.shout("!", at, Style::new(28.0, SNOW));
}

struct Bark {
    who: String,
    words: Rc<str>,
    age: f32,
}

#[derive(Default)]
pub struct QuestLine {
    bark: Option<Bark>,
    /// How far the line has come out, and how full its gauge is, from 0 to 1.
    shown: f32,
    level: f32,
}

impl QuestLine {
    pub fn observe(&mut self, event: &Event, scene: &Scene, content: &Content, texts: &Texts) {
        match *event {
            Event::Quest(QuestEvent::Talk) | Event::BossLaidOpen => self.bark = None,
            Event::Quest(event) => {
                if let Some((who, words)) = bark(event, scene, Wording { content, texts }) {
                    self.bark = Some(Bark { who: who.to_owned(), words, age: 0.0 });
                }
            }
            _ => {}
        }
    }

    /// Words stay for as long as the world is halted, so that looking up costs none of them. They
    /// also wait while a monster has the floor.
    pub fn follow(&mut self, scene: &Scene, is_hushed: bool, seconds: f32) {
        if let Some(bark) = &mut self.bark {
            let waits =
                scene.is_halted() && scene.ending.is_none() && (1.0..BARK_SECONDS - 1.0).contains(&bark.age);
            bark.age += if waits || is_hushed { 0.0 } else { seconds };
        }
        self.bark.take_if(|bark| bark.age >= BARK_SECONDS);
        let quests = &scene.quests;
        let has_news = quests.caller().is_some() || quests.chronicle.next_step().is_some();
        approach(&mut self.shown, f32::from(has_news && is_timely(scene)), seconds);
        let effort = quests.errand.as_ref().map_or(0.0, |errand| errand.effort);
        let level = |(_, step): (_, &Step)| (f32::from(step.done) + effort) / f32::from(step.count);
        approach(&mut self.level, quests.chronicle.next_step().map_or(0.0, level), seconds);
    }

    pub fn height(&self) -> f32 {
        self.shown * (HEIGHT + 8.0)
    }

    /// Who it is for, what to do, and the step if it is set out in this room.
    pub fn words<'a>(scene: &'a Scene, words: Wording<'a>) -> Option<(&'a str, Rc<str>, Option<&'a Step>)> {
        let quests = Some(&scene.quests).filter(|_| is_timely(scene))?;
        if let Some(caller) = quests.caller() {
            let who = words.content.cast.name(caller.who);
            return Some((who, words.texts.with("quest-talk", &[("who", (*words.name(who)).into())]), None));
        }
        let (quest, step) = quests.chronicle.next_step()?;
        Some(match quests.errand {
            Some(_) => (&quest.giver, words.task(quest, step), Some(step)),
            None => (&quest.giver, words.texts.get("quest-onward"), None),
        })
    }

    pub fn paint(&self, ui: &mut Ui, top: f32, content: &Content, scene: &Scene) {
        let Some((who, text, step)) = Self::words(scene, Wording { content, texts: ui.texts }) else {
            return;
        };
        let row = Rect::new(ui.layout.column.x + 18.0, top, 684.0, HEIGHT);
        ui.targets.add(Command::Open(Sheet::Journal(JournalTab::Quests)), row);
        ui.posed(Pose { alpha: self.shown, ..Pose::REST }, |ui| {
            ui.canvas.plate(row, 22.0, PILL);
            portrait(ui, content, who, vec2(row.x + 24.0, row.center().y), 52.0);
            let is_urgent = step.is_some() || scene.quests.caller().is_some();
            let style = Style::new(27.0, if is_urgent { SNOW } else { LILAC }).left();
            ui.line(
                &text,
                vec2(row.x + 62.0, row.center().y),
                if step.is_some() { 470.0 } else { 600.0 },
                style,
            );
            if let Some(step) = step {
                let gauge = Rect::new(row.right() - 142.0, row.center().y - 8.0, 72.0, 16.0);
                ui.canvas.plate(gauge, 8.0, WELL);
                ui.canvas.rect(Rect { w: gauge.w * self.level, ..gauge }, 8.0, GOLD);
                let end = vec2(row.right() - 16.0, row.center().y);
                ui.line(&progress(ui.texts, step), end, 48.0, Style::new(27.0, LEMON).right());
            }
        });
    }

    /// Over the near wall, where it hides no door. It takes no touch.
    pub fn paint_bark(&self, ui: &mut Ui, content: &Content) {
        let Some(Bark { who, words, age }) = &self.bark else { return };
        let column = ui.layout.column;
        let rise = if ui.layout.view.landscape { 200.0 } else { 96.0 };
        let rect = Rect::new(column.x + 60.0, column.bottom() - rise, column.w - 78.0, 96.0);
        let face = vec2(rect.x + 6.0, rect.center().y - 4.0);
        ui.posed(Pose::about(face, 0.8 + 0.2 * arrival(*age), presence(*age, BARK_SECONDS)), |ui| {
            ui.canvas.button(rect, 28.0, PAPER.face, 0.0);
            portrait(ui, content, who, face, 100.0);
            let area = Rect::new(rect.x + 70.0, rect.y + 16.0, rect.w - 88.0, rect.h - 36.0);
            ui.paragraph(words, area, Style::new(27.0, INK).left());
        });
    }

    pub fn is_barking(&self) -> bool {
        self.bark.is_some()
    }
}

/// Not while the boss is on stage, and with no pointing onwards once the ride is decided.
fn is_timely(scene: &Scene) -> bool {
    let (act, quests) = (scene.finale.act, &scene.quests);
    let is_at_hand = quests.errand.is_some() || quests.caller().is_some();
    !act.is_on_stage() && scene.ending.is_none() && (is_at_hand || act != Act::Fallen)
}

/// Who says what about an event.
fn bark<'a>(event: QuestEvent, scene: &'a Scene, words: Wording<'a>) -> Option<(&'a str, Rc<str>)> {
    let (Wording { content, texts }, quests) = (words, &scene.quests);
    let name = |who| content.cast.name(who);
    Some(match event {
        QuestEvent::Visit => {
            let visitor = quests.visitor.as_ref()?;
            (name(visitor.who), words.greeting(name(visitor.who), &visitor.greeting))
        }
        QuestEvent::Taken(tag) if quests.visitor.is_none() => (name(tag.giver), texts.get("quest-resumed")),
        QuestEvent::Errand => {
            let (quest, step) = quests.chronicle.next_step()?;
            (&quest.giver, words.detour(quest, step)?)
        }
        QuestEvent::Tale { who, line } => {
            (name(who), texts.of(&["cast", name(who), "tale", if line == 0 { "1" } else { "2" }]))
        }
        QuestEvent::Done(tag) => (name(tag.giver), texts.of(&["cast", name(tag.giver), "thanks"])),
        QuestEvent::Ally { who } => (name(who), texts.of(&["faction", &content.cast[who].faction, "ally"])),
        _ => return None,
    })
}
