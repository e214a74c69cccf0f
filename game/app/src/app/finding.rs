//! Asking the services: for a place by name, and for a departure to follow.

use ride::{Location, Platform, Session};
use services::motis::{self, News};
use services::{Query, Reply, Request, Vicinity, photon};

use super::App;
use crate::draft::Reading;
use crate::finder::{Asked, entry};
use crate::{Consent, Service, Sheet};

impl App {
    /// Asks for what the sheet on top lists, or is about to.
    pub(super) fn search(&mut self, platform: &mut dyn Platform) {
        let choices = self.session.profile().services.clone();
        let near = self.session.rough_position().filter(|_| choices.sends_vicinity).map(Vicinity::from);
        let Self { session, finder, sheets, .. } = self;
        let (transit, now) = (&choices.transit_server, platform.wall_time().timestamp());
        match sheets.last() {
            Some(Sheet::AddPlace | Sheet::Hits) => {
                let Reading::Name(name) = self.form.draft.read() else { return };
                let request =
                    Query::new(&name, near).map(|query| photon::search(&choices.search_server, &query));
                ask_once(&mut finder.hits, request, session, platform);
                self.open(Sheet::Hits, platform);
            }
            _ if !choices.uses_transit => {}
            Some(Sheet::Stops) => {
                let request =
                    Query::new(finder.stop_text.text(), near).map(|query| motis::stops(transit, &query));
                ask_once(&mut finder.stops, request, session, platform);
                self.leaf = 0;
            }
            Some(Sheet::Departures) => {
                let request = finder.stop.as_ref().map(|stop| motis::departures(transit, stop, now));
                finder.departures = request.map(|request| session.look_up(request, platform));
            }
            Some(Sheet::Calls) => {
                let request = finder.departure.as_ref().map(|departure| motis::calls(transit, departure));
                finder.calls = request.map(|request| session.look_up(request, platform));
            }
            _ => {}
        }
    }

    /// Takes an entry of the list on top, and goes on to the next step.
    pub(super) fn pick_found(&mut self, index: usize, platform: &mut dyn Platform) -> Option<()> {
        let finder = &mut self.finder;
        match self.sheets.last()? {
            Sheet::Hits => {
                self.form.draft.take_hit(entry(&finder.hits, index)?.place);
                self.sheets.pop();
            }
            Sheet::Stops => {
                finder.stop = Some(entry(&finder.stops, index)?);
                self.sheets.push(Sheet::Departures);
                self.search(platform);
            }
            Sheet::Departures => {
                finder.departure = Some(entry(&finder.departures, index)?);
                self.sheets.push(Sheet::Calls);
                self.search(platform);
            }
            Sheet::Calls => {
                let call = entry(&finder.calls, index)?;
                // The list may have been on screen for long enough that the stop is passed.
                if call.seconds_from(platform.wall_time().timestamp()) == 0 {
                    return None;
                }
                self.session.start_following(finder.departure.as_ref()?, &call, platform);
                self.begin_run();
            }
            _ => {}
        }
        Some(())
    }

    pub(super) fn receive(&mut self, id: u32, reply: &Reply, platform: &dyn Platform) {
        self.finder.receive(id, reply);
        if self.session.receive(id, reply, platform) == Some(News::Cancelled) {
            self.notices.push(self.texts.get("notice-cancelled"));
        }
    }

    pub(super) fn consent(&mut self, consent: Consent, is_given: bool) {
        let choices = &mut self.session.profile_mut().services;
        match consent {
            Consent::Vicinity => choices.sends_vicinity = is_given,
            Consent::Transit => choices.uses_transit = is_given,
        }
    }

    /// Whether a search that may carry a position is being put together.
    pub(super) fn is_searching_nearby(&self, location: Location) -> bool {
        let choices = &self.session.profile().services;
        let is_search = |sheet: &Sheet| match sheet {
            Sheet::AddPlace | Sheet::Hits => true,
            sheet => *sheet == Sheet::Stops && choices.uses_transit,
        };
        choices.sends_vicinity
            && !matches!(location, Location::Unavailable | Location::Denied)
            && self.sheets.last().is_some_and(is_search)
    }

    /// The game cannot open a page itself, so it hands the address over.
    pub(super) fn give_credit(&mut self, service: Service, platform: &mut dyn Platform) {
        if self.shell.abilities.share_sheet {
            platform.share(service.credit());
        } else {
            platform.copy(service.credit());
            self.notices.push(self.texts.get("notice-link-copied"));
        }
    }
}

/// Spares the server a question that it is answering, or has just answered.
fn ask_once<T>(
    asked: &mut Asked<T>,
    request: Option<Request<Vec<T>>>,
    session: &mut Session,
    platform: &mut dyn Platform,
) {
    let Some(request) = request else { return };
    let stands = asked
        .as_ref()
        .is_some_and(|last| last.url() == request.url() && !matches!(last.answer(), Some(Err(_))));
    if !stands {
        *asked = Some(session.look_up(request, platform));
    }
}
