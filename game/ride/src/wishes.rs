//! Choices made at launch, which go before the profile's own.

use world::Setup;

#[derive(Clone, Debug, Default)]
pub struct Wishes {
    pub hero: Option<String>,
    pub heat: Option<u8>,
    pub boss: Option<String>,
}

impl Wishes {
    pub(crate) fn over(&self, setup: Setup) -> Setup {
        let Self { hero, heat, boss } = self.clone();
        Setup {
            hero: hero.unwrap_or(setup.hero),
            heat: heat.unwrap_or(setup.heat),
            boss: boss.unwrap_or(setup.boss),
            ..setup
        }
    }
}
