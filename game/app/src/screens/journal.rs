//! The journal: open quests step by step, what the cast thinks of the hero, and the story so far.

use canvas::{GOLD, SNOW, Style};
use content::{Content, HeroSpec};
use macroquad::math::{Rect, Vec2, vec2};
use ride::Profile;
use world::{Chronicle, Quest, Regard, Scene};

use super::talk;
use crate::ui::theme::{DUSK, LILAC, LINE, MINT, PILL, RAIL, WELL};
use crate::ui::{Symbol, Ui, cells, take_row};
use crate::wording::Wording;
use crate::{Command, JournalTab, Sheet};

const TABS: [(JournalTab, &str); 3] = [
    (JournalTab::Quests, "journal-quests"),
    (JournalTab::Cast, "journal-cast"),
    (JournalTab::Story, "journal-story"),
];

#[derive(Clone, Copy)]
pub struct Journal<'a> {
    content: &'a Content,
    chronicle: &'a Chronicle,
    hero: &'a HeroSpec,
    leaf: usize,
}

impl<'a> Journal<'a> {
    /// Of the ride that is on screen, if that has one, or else of the profile.
    pub fn new(content: &'a Content, profile: &'a Profile, scene: Option<&'a Scene>, leaf: usize) -> Self {
        let (chronicle, hero) = match scene.filter(|scene| scene.quests.chronicle != Chronicle::default()) {
            Some(scene) => (&scene.quests.chronicle, scene.hero.kind),
            None => (&profile.chronicle, profile.locker.hero(content)),
        };
        Self { content, chronicle, hero: &content.heroes[hero], leaf }
    }

    pub fn paint(self, ui: &mut Ui, tab: JournalTab) {
        ui.sheet("journal-title", [ui.list_height(usize::MAX), 76.0], |ui, [body, tabs]| {
            match tab {
                JournalTab::Quests => self.quests(ui, body),
                JournalTab::Cast => self.cast(ui, body),
                JournalTab::Story => self.story(ui, body),
            }
            for ((other, key), cell) in TABS.into_iter().zip(cells(tabs, TABS.len())) {
                ui.button(Command::Open(Sheet::Journal(other)), cell, Ui::look(other == tab), key);
            }
        });
    }

    fn quests(self, ui: &mut Ui, mut area: Rect) {
        let open = &self.chronicle.open;
        let Some(quest) = open.get(ui.leaves(&mut area, self.leaf, open.len())) else {
            return ui.note("journal-idle", area);
        };
        let (words, unit) = (Wording { content: self.content, texts: ui.texts }, area.h / 20.0);
        let motive = quest.tag(self.content).map_or("", |tag| self.content.motives.name(tag.motive));
        let aside = ui.texts.pair(&words.faction(&quest.giver), &ui.texts.of(&["motive", motive]));
        talk::speaker(ui, take_row(&mut area, 80.0), self.content, &quest.giver, &aside, 88.0);
        talk::speech(ui, take_row(&mut area, unit * 7.0), &words.request(quest));
        steps(ui, area, words, quest);
    }

    fn cast(self, ui: &mut Ui, area: Rect) {
        let Self { content, chronicle, .. } = self;
        let mut factions: Vec<&str> =
            content.factions.iter().map(|(id, _)| content.factions.name(id)).collect();
        // The first leaf shows the faction of which the most have been met.
        factions.sort_by_key(|&faction| {
            let met = chronicle.cast.keys().filter_map(|who| content.cast.get(who));
            std::cmp::Reverse(met.filter(|member| member.faction == faction).count())
        });
        let rows = factions.into_iter().flat_map(|faction| {
            let members = content.cast.iter().filter(move |(_, member)| member.faction == faction);
            [None]
                .into_iter()
                .chain(members.map(|(id, _)| Some(content.cast.name(id))))
                .map(move |who| (faction, who))
        });
        ui.list(area, self.leaf, rows.enumerate(), |ui, row, _, (faction, who)| {
            let Some(who) = who else { return self.faction(ui, row, faction) };
            ui.canvas.plate(row, 22.0, WELL);
            let (face, words) =
                (vec2(row.x + 48.0, row.center().y), Rect { x: row.x + 78.0, w: row.w - 78.0, ..row });
            let Some(known) = chronicle.cast.get(who) else {
                ui.canvas.badge(face, 38.0, PILL);
                return ui.two_lines(words, &ui.texts.get("journal-unmet"), "", DUSK);
            };
            talk::portrait(ui, content, who, face, 78.0);
            ui.two_lines(words, &ui.texts.of(&["cast", who]), &ui.texts.of(&["cast", who, "about"]), DUSK);
            let dealings = ui
                .texts
                .with("journal-dealings", &[("n", known.helped.into()), ("of", known.crossed.into())]);
            ui.line(
                &dealings,
                vec2(row.right() - 22.0, row.center().y - 15.0),
                270.0,
                Style::new(22.0, MINT).right(),
            );
        });
    }

    fn faction(self, ui: &mut Ui, row: Rect, faction: &str) {
        let standing = self.chronicle.standing(self.content, faction, self.hero);
        let key = match Regard::of(standing) {
            Regard::Foe => "regard-foe",
            Regard::Stranger => "regard-stranger",
            Regard::Friend => "regard-friend",
        };
        let number = |number: i32| crate::texts::Arg::Number(number.into());
        let regard = ui.texts.with(key, &[("n", number(standing)), ("of", number(Regard::FRIEND))]);
        ui.canvas.plate(row, 22.0, PILL);
        ui.two_lines(
            row,
            &ui.texts.of(&["faction", faction]),
            &ui.texts.of(&["faction", faction, "help"]),
            DUSK,
        );
        ui.line(
            &regard,
            vec2(row.right() - 22.0, row.center().y - 15.0),
            320.0,
            Style::new(25.0, GOLD).right(),
        );
    }

    /// The newest part comes first.
    fn story(self, ui: &mut Ui, mut area: Rect) {
        let mut told = self.chronicle.story.iter().rev().filter_map(|name| self.content.story.id(name));
        let Some(beat) = told.nth(ui.leaves(&mut area, self.leaf, told.clone().count())) else {
            return ui.note("journal-untold", area);
        };
        let (words, who) =
            (Wording { content: self.content, texts: ui.texts }, &self.content.story[beat].speaker);
        let size = area.h * 0.3;
        talk::speaker(ui, take_row(&mut area, size), self.content, who, &words.chapter(beat), size);
        talk::speech(ui, Rect { h: area.h.min(240.0), ..area }, &words.beat(beat));
    }
}

/// Those of a sub-quest are set in.
fn steps(ui: &mut Ui, area: Rect, words: Wording, quest: &Quest) {
    let height = (area.h / quest.steps.len() as f32).min(54.0);
    let next = quest.steps.iter().position(|step| !step.is_done());
    for (index, step) in quest.steps.iter().enumerate() {
        let inset = if step.detour.is_some() { 60.0 } else { 24.0 };
        let at = area.point() + vec2(inset, height * (index as f32 + 0.5));
        let colour = if Some(index) == next { SNOW } else { LILAC };
        if step.is_done() {
            ui.canvas.disc(at, 15.0, LINE);
            Symbol::Tick.paint(ui.canvas, at, 18.0, SNOW);
        } else {
            ui.canvas.ring(at, 15.0, 5.0, if Some(index) == next { MINT } else { RAIL });
        }
        ui.line(
            &words.task(quest, step),
            at + Vec2::X * 30.0,
            area.w - inset - 120.0,
            Style::new(27.0, colour).left(),
        );
        let progress = super::hud::progress(ui.texts, step);
        ui.line(&progress, vec2(area.right() - 16.0, at.y), 70.0, Style::new(27.0, colour).right());
    }
}
