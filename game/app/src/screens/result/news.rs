//! What the ride has brought, and what the next one might.

use std::rc::Rc;

use canvas::{Pose, SNOW, Style};
use content::Content;
use macroquad::math::{Rect, vec2};
use ride::News;

use crate::Texts;
use crate::screens::nemesis;
use crate::screens::station::{commute_name, heat_name, ware_icon, ware_name};
use crate::ui::Ui;
use crate::ui::motion::arrival;
use crate::ui::theme::{LEMON, PILL};

pub const LINE: f32 = 56.0;
const ICON: f32 = 54.0;
const MOST_ICONS: usize = 4;
/// The lines come in one by one, once the figures have been counted.
const FIRST_SECONDS: f32 = 0.7;
const SECONDS_APART: f32 = 0.25;

pub fn paint(ui: &mut Ui, area: Rect, news: &[News], content: &Content) {
    ui.canvas.plate(area, 24.0, PILL);
    for (index, item) in news.iter().enumerate() {
        let middle = area.center().y + (index as f32 - (news.len() - 1) as f32 / 2.0) * LINE;
        let arrived = arrival(ui.page_age - FIRST_SECONDS - SECONDS_APART * index as f32);
        ui.posed(
            Pose { shift: vec2((1.0 - arrived) * 40.0, 0.0), scale: 1.0, alpha: arrived.min(1.0) },
            |ui| {
                let mut x = area.x + 14.0;
                for model in models(item, content) {
                    ui.icon(model, vec2(x + ICON / 2.0, middle), ICON);
                    x += ICON - 6.0;
                }
                let colour = if matches!(item, News::Met(_) | News::NextWare(_, 1..) | News::NextBiome(_)) {
                    SNOW
                } else {
                    LEMON
                };
                let words = words(item, content, ui.texts);
                ui.name(
                    &words,
                    vec2(x + 18.0, middle),
                    area.right() - x - 34.0,
                    Style::new(26.0, colour).left(),
                );
            },
        );
    }
}

fn models<'a>(news: &News, content: &'a Content) -> Vec<&'a str> {
    match news {
        News::HeatEarned(_) => vec!["home_flame"],
        News::DailyBest(_) => vec!["home_calendar"],
        News::CommuteBest(_) => vec!["home_trophy"],
        News::Met(kinds) => {
            kinds.iter().take(MOST_ICONS).map(|&kind| &*content.monsters[kind].model).collect()
        }
        News::Wanted(_) => vec!["home_poster"],
        News::NextBiome(biome) => vec![&content.biomes[*biome].icon],
        News::NextWare(ware, _) => vec![ware_icon(*ware, content)],
    }
}

pub fn words(news: &News, content: &Content, texts: &Texts) -> Rc<str> {
    let naming =
        |key, name: Rc<str>, n: u32| texts.with(key, &[("name", name.as_ref().into()), ("n", n.into())]);
    match *news {
        News::HeatEarned(level) => naming("news-heat", heat_name(texts, level), 0),
        News::DailyBest(old) => texts.count("news-daily", old),
        News::CommuteBest(ref commute) => naming("news-commute", commute_name(commute, texts), 0),
        News::Met(ref kinds) => {
            naming("news-met", texts.of(&["monster", content.monsters.name(kinds[0])]), kinds.len() as u32)
        }
        News::Wanted(ref boss) => naming("news-wanted", nemesis::name(texts, boss), 0),
        News::NextBiome(biome) => naming("news-next", texts.of(&["biome", content.biomes.name(biome)]), 0),
        News::NextWare(ware, 0) => naming("news-affordable", ware_name(ware, content, texts), 0),
        News::NextWare(ware, short) => naming("news-saving", ware_name(ware, content, texts), short),
    }
}
