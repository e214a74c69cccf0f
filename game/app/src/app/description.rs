//! What is on screen, in words, for tests that drive a packaged game from outside.

use ride::Ride;
use serde_json::{Value, json};

use super::App;
use crate::screens::hud::QuestLine;
use crate::screens::result;
use crate::wording::Wording;

impl App {
    /// `controls` gives the middle of each in units, of which the screen is `width` across.
    pub fn describe(&self) -> Value {
        let controls =
            self.controls().iter().map(|(command, rect)| (format!("{command:?}"), json!(rect.center())));
        let words = Wording { content: &self.rules.content, texts: &self.texts };
        json!({
            "page": format!("{:?}", self.page),
            "width": self.view.size.x,
            "controls": Value::from_iter(controls),
            "notice": self.notices.showing(),
            "hint": self.run.hud.hint(self.hands().device).map(|(key, _)| self.texts.get(&key).to_string()),
            "call": self.run.hud.call(),
            "news": Value::from_iter(self.run.news.iter().map(|news| result::news::words(news, &self.rules.content, &self.texts).to_string())),
            "quest": self.session.ride().and_then(|ride| QuestLine::words(ride.scene(), words)).map(|line| line.1.to_string()),
            "transition": self.transition.showing(),
            "profile": self.session.profile(),
            "level": self.describe_level(),
            "places": self.session.memory().places(),
            "ride": self.session.ride().map(describe_ride),
        })
    }

    /// `corner` is the middle of the far left cell on the board, and `cell` the step to the next.
    fn describe_level(&self) -> Option<Value> {
        let (work, lens) = (self.studio.work.as_ref()?, self.studio.bench.lens);
        let play = self.studio.playing.as_ref().map(|playing| {
            let (hero, course) = (playing.scene().hero.body.at, &playing.scene().room.course);
            let verdict = course.verdict().map(|verdict| format!("{verdict:?}"));
            json!({ "hero": hero, "treasures": Vec::from_iter(course.treasures()), "verdict": verdict })
        });
        Some(json!({
            "file": work.level().to_file(),
            "corner": lens.rect_of(work.level().whole()).point() + lens.cell() / 2.0,
            "cell": lens.cell(),
            "play": play,
        }))
    }
}

fn describe_ride(ride: &Ride) -> Value {
    let (scene, outlook) = (ride.scene(), ride.outlook());
    json!({
        "goal": ride.plan().goal,
        "seconds": ride.now().seconds(),
        "secondsLeft": outlook.forecast.likely,
        "guessing": outlook.guessing,
        "alerts": outlook.alerts,
        "ending": ride.ending(),
        "rank": result::rank(ride).map(|rank| format!("{rank:?}")),
        "hero": scene.hero.body.at,
        "score": scene.tally.score,
    })
}
