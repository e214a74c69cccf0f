//! Searching by name, and following a departure.

use laststop_app::{Command, Consent, KeyCode, Page, Question, Service, SettingsTab, Sheet};
use ride::{FakePlatform, Location, Response, Signal};
use trip::demo::Track;
use trip::{Goal, Place, Point, Replay};

use crate::player::{Player, monday};

use Command::{Back, Open, PickFound, Search};

const SEARCH: &str = include_str!("../../../services/tests/replies/search.json");
const STOPS: &str = include_str!("../../../services/tests/replies/stops.json");
const DEPARTURES: &str = include_str!("../../../services/tests/replies/departures.json");
const TRIP: &str = include_str!("../../../services/tests/replies/trip.json");
/// The stop that is ridden to, which the trip reaches at 8:12.
const MARKET: Point = Point { lat: 50.02, lon: 10.5 };

fn player(location: Location) -> Player {
    Player::with(FakePlatform { date: monday(8).timestamp(), location, ..FakePlatform::default() })
}

fn delayed() -> String {
    TRIP.replace(r#""arrival": "2027-01-04T08:12"#, r#""arrival": "2027-01-04T08:20"#)
}

/// Answers the latest request, and gives its URL.
fn answer(player: &mut Player, body: &str) -> String {
    let (id, url) = player.phone.requests.last().expect("a request").clone();
    player.signal(Signal::Fetched(id, Ok(Response { status: 200, body: body.into() })));
    url
}

fn searching(text: &str) -> Player {
    let mut player = player(Location::Precise);
    player.tap(Open(Sheet::AddPlace));
    player.write(text);
    player
}

/// Calls `check` on each page on the way to following the vehicle to Market Square.
fn board(player: &mut Player, trip: &str, check: impl Fn(&mut Player)) {
    player.tap_all(&[Open(Sheet::OtherTrip), Open(Sheet::Stops)]);
    check(player);
    player.tap(Command::Consent(Consent::Transit, true));
    player.write("harbour");
    player.tap(Search);
    for reply in [STOPS, DEPARTURES, trip] {
        answer(player, reply);
        check(player);
        player.tap(PickFound(0));
    }
    player.phone.requests.clear();
}

fn on_board(location: Location, trip: &str) -> Player {
    let mut player = player(location);
    board(&mut player, trip, |_| {});
    player
}

/// Calls `check` on every page that lists a server's answer.
pub fn tour(player: &mut Player, check: impl Fn(&mut Player)) {
    player.tap(Open(Sheet::AddPlace));
    player.write("market");
    check(player);
    player.tap(Search);
    answer(player, SEARCH);
    check(player);
    player.tap_all(&[Back, Back]);
    board(player, TRIP, check);
}

/// From now, at 10 m/s towards the stop from so far south of it.
fn drive(player: &mut Player, metres: f64) {
    let so_far = player.ride().now();
    let track = Track::new(MARKET.moved(metres, 180.0), player.phone.date).wait(so_far.seconds() as u32);
    let mut fixes = Replay::new(track.ride(metres, 0.0, 10.0).wait(60).into_fixes());
    while fixes.poll(so_far).is_some() {}
    player.phone.fixes = Some(fixes);
}

#[test]
fn nothing_is_sent_until_search_is_pressed_and_a_hit_is_saved_under_its_name() {
    let mut player = searching("market square");
    player.wait(5.0);
    assert!(player.phone.requests.is_empty() && !player.phone.tracking);
    player.tap(Search);
    assert_eq!(answer(&mut player, SEARCH), "https://photon.komoot.io/api?q=market%20square&limit=8");
    player.tap_all(&[Command::Credit(Service::Search), Back, Search]);
    assert_eq!(
        (player.phone.requests.len(), &*player.phone.clipboard),
        (1, "https://www.openstreetmap.org/copyright")
    );
    player.tap_all(&[PickFound(1), Command::SavePlace, Command::Play]);
    let place = Place { name: "Market Square".into(), point: Point { lat: 50.7, lon: 11.2 } };
    assert_eq!(player.ride().plan().goal, Goal::Destination(place));
}

#[test]
fn a_rounded_position_is_sent_only_while_the_player_agrees() {
    let mut player = searching("market");
    let here = Track::new(Point { lat: 50.0312, lon: 10.4876 }, player.phone.date);
    player.phone.fixes = Some(Replay::new(here.into_fixes()));
    player.tap_all(&[Command::Consent(Consent::Vicinity, true), Search]);
    assert!(answer(&mut player, SEARCH).ends_with("&limit=8&lat=50.0&lon=10.5"));
    player.tap_all(&[Back, Command::Consent(Consent::Vicinity, false), Search]);
    assert!(answer(&mut player, SEARCH).ends_with("&limit=8") && !player.phone.tracking);
}

#[test]
fn a_failed_search_can_be_tried_again_and_an_overtaken_one_is_ignored() {
    let mut player = searching("market");
    player.tap_all(&[Search, Back]);
    player.write("s");
    player.tap(Search);
    let [first, second] = [0, 1].map(|index| player.phone.requests[index].0);
    player.signal(Signal::Fetched(first, Ok(Response { status: 200, body: SEARCH.into() })));
    assert!(!player.sees(PickFound(0)) && !player.sees(Search));
    player.signal(Signal::Fetched(second, Err("offline".into())));
    player.tap(Search);
    answer(&mut player, SEARCH);
    assert!(player.sees(PickFound(0)) && player.phone.requests.len() == 3);
}

#[test]
fn a_shared_link_that_only_names_a_place_is_offered_as_a_search() {
    let mut player = player(Location::Unasked);
    player.signal(Signal::Opened("geo:0,0?q=Market+Square".into()));
    assert!(player.phone.requests.is_empty());
    player.tap(Search);
    assert!(answer(&mut player, SEARCH).contains("?q=Market%20Square&"));
}

#[test]
fn the_server_is_the_player_s_to_choose() {
    let mut player = player(Location::Precise);
    let question = Sheet::Ask(Question::Server(Service::Search));
    player.tap_all(&[
        Open(Sheet::Settings),
        Command::Tab(SettingsTab::Device),
        Open(Sheet::Servers),
        Open(question),
        Command::ClearText,
    ]);
    player.write("ftp://example.org");
    player.tap_all(&[Command::Answer, Command::ClearText]);
    player.write("example.org/photon/");
    player.press(KeyCode::Enter);

    let mut player = player.reopen();
    player.tap(Open(Sheet::AddPlace));
    player.write("market");
    player.tap(Search);
    assert!(answer(&mut player, SEARCH).starts_with("https://example.org/photon/api?q="));
    player.tap_all(&[
        Back,
        Back,
        Open(Sheet::Settings),
        Command::Tab(SettingsTab::Device),
        Open(Sheet::Servers),
    ]);
    player.tap_all(&[Open(question), Command::ClearText, Command::Answer]);
    assert_eq!(player.app.session().profile().services, Default::default());
}

#[test]
fn timetables_are_not_asked_before_they_are_allowed_or_after() {
    let mut player = player(Location::Unasked);
    player.tap_all(&[Open(Sheet::OtherTrip), Open(Sheet::Stops)]);
    player.write("harbour");
    assert!(!player.sees(Search) && player.sees(Command::Credit(Service::Transit)));
    assert!(player.phone.requests.is_empty());

    let mut player = on_board(Location::Unasked, TRIP);
    player.tap_all(&[
        Open(Sheet::Pause),
        Open(Sheet::Settings),
        Command::Tab(SettingsTab::Device),
        Open(Sheet::Servers),
    ]);
    player.tap(Command::Consent(Consent::Transit, false));
    player.idle(200);
    assert!(player.phone.requests.is_empty());
}

#[test]
fn a_departure_is_followed_with_no_location_and_across_a_restart() {
    let player = on_board(Location::Unasked, TRIP);
    assert!(!player.phone.tracking && (710..720).contains(&player.seconds_left()));
    let mut player = player.reopen();
    answer(&mut player, &delayed());
    assert!((1185..1200).contains(&player.seconds_left()) && !player.ride().outlook().guessing);

    // Underground, the last word counts down, as a guess.
    player.idle(200);
    assert!((985..1000).contains(&player.seconds_left()) && player.ride().outlook().guessing);
}

#[test]
fn a_late_trip_that_is_cancelled_is_told_and_handed_back_to_the_clock() {
    for location in [Location::Unasked, Location::Precise] {
        let mut player = on_board(location, TRIP);
        player.idle(30);
        answer(&mut player, &delayed());
        player.idle(800);
        let mut player = player.reopen();
        answer(&mut player, &delayed().replacen(r#""cancelled": false"#, r#""cancelled": true"#, 1));
        assert!(player.notice().contains("cancelled"));
        player.phone.requests.clear();
        let mut player = player.reopen();
        player.idle(200);
        assert!(player.phone.requests.is_empty() && (150..170).contains(&player.seconds_left()));
    }
}

#[test]
fn location_takes_over_from_a_feed_that_has_gone_quiet() {
    let mut player = on_board(Location::Precise, TRIP);
    drive(&mut player, 12_000.0);
    player.idle(170);
    assert!((540..550).contains(&player.seconds_left()));
    player.idle(20);
    assert!(player.seconds_left() > 700 && !player.ride().outlook().guessing, "{}", player.seconds_left());
    assert_eq!(player.app.page(), Page::Play);
}

#[test]
fn a_bare_timetable_counts_only_until_location_shows_the_vehicle_under_way() {
    let timetabled = TRIP.replace(r#""realTime": true"#, r#""realTime": false"#);
    let mut player = on_board(Location::Precise, &timetabled);
    assert!((710..720).contains(&player.seconds_left()));
    drive(&mut player, 12_000.0);
    player.idle(100);
    answer(&mut player, &timetabled);
    assert!(player.seconds_left() > 800, "{}", player.seconds_left());
}
