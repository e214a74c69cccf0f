//! Requests, replies and polling. The replies in `replies/` are written from the services' documentation.

use std::time::Duration;

use jiff::Timestamp;
use laststop_services::motis::{self, Call, Departure, Follower, News};
use laststop_services::{Failure, Query, Reply, Request, Response, Server, photon};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use trip::Point;

const SEARCH: &str = include_str!("replies/search.json");
const STOPS: &str = include_str!("replies/stops.json");
const DEPARTURES: &str = include_str!("replies/departures.json");
const TRIP: &str = include_str!("replies/trip.json");
/// The call at Market Square after Harbour, due at 8:12.
const MARKET: &str = "/legs/0/intermediateStops/2";

fn server() -> Server {
    "https://example.org".parse().unwrap()
}

fn at(second: u64) -> Timestamp {
    "2027-01-04T08:00:00Z".parse::<Timestamp>().unwrap() + Duration::from_secs(second)
}

fn ok(body: &str) -> Reply {
    Ok(Response { status: 200, body: body.into() })
}

fn query(text: &str) -> Query {
    Query::new(text, None).unwrap()
}

fn parameters<T>(request: &Request<T>) -> Vec<(String, String)> {
    form_urlencoded::parse(request.url().split_once('?').unwrap().1.as_bytes()).into_owned().collect()
}

fn departures() -> Vec<Departure> {
    let stops = motis::stops(&server(), &query("harbour")).read(&ok(STOPS)).unwrap();
    motis::departures(&server(), &stops[0], at(0)).read(&ok(DEPARTURES)).unwrap()
}

fn calls() -> Vec<Call> {
    motis::calls(&server(), &departures()[0]).read(&ok(TRIP)).unwrap()
}

fn follower(call: usize) -> Follower {
    Follower::new(server(), &departures()[0], &calls()[call], Duration::ZERO)
}

/// The trip, with these fields set in the object at `pointer`.
fn trip_with(pointer: &str, fields: Value) -> Reply {
    let mut trip: Value = serde_json::from_str(TRIP).unwrap();
    let object = trip.pointer_mut(pointer).unwrap().as_object_mut().unwrap();
    object.extend(fields.as_object().unwrap().clone());
    ok(&trip.to_string())
}

/// The second of each question in so many, and what came of it. With no `reply`, none ever comes.
fn follow(mut follower: Follower, seconds: u64, reply: Option<&Reply>) -> Vec<(u64, Option<News>)> {
    let mut asked = Vec::new();
    for second in 0..seconds {
        let (clock, mut is_asked) = (Duration::from_secs(second), false);
        follower.poll(clock, |_| {
            is_asked = true;
            7
        });
        if is_asked {
            assert_eq!(follower.receive(8, &ok(TRIP), clock, at(second)), None, "another's reply");
            asked.push((second, reply.and_then(|reply| follower.receive(7, reply, clock, at(second)))));
        }
    }
    asked
}

fn first_news(call: usize, reply: &Reply) -> Option<News> {
    follow(follower(call), 31, Some(reply))[0].1
}

fn waits(asked: &[(u64, Option<News>)]) -> Vec<u64> {
    asked.windows(2).map(|pair| pair[1].0 - pair[0].0).collect()
}

#[test]
fn hits_are_told_apart_and_unusable_ones_are_left_out() {
    let hits = photon::search(&server(), &query("market")).read(&ok(SEARCH)).unwrap();
    let words: Vec<_> = hits.iter().map(|hit| [&hit.place.name, &hit.kind, &hit.whereabouts]).collect();
    let expected = [
        ["Market Square", "bus stop", "Mill Lane, Exampleton, Utopia"],
        ["Market Square", "square", "Northshire, Utopia"],
        ["Market Street 12", "", "Old Town, Exampleton"],
    ];
    assert_eq!(words, expected);
    assert_eq!(hits[0].place.point, Point { lat: 50.02, lon: 10.51 });
}

#[test]
fn a_position_is_sent_only_if_given_and_only_rounded() {
    let near = Query::new("a b", Some(Point { lat: 51.530_812, lon: -0.023_8 }.into())).unwrap();
    assert_eq!(photon::search(&server(), &query("a b")).url(), "https://example.org/api?q=a%20b&limit=8");
    assert_eq!(
        photon::search(&server(), &near).url(),
        "https://example.org/api?q=a%20b&limit=8&lat=51.5&lon=0.0"
    );
    assert_eq!(
        motis::stops(&server(), &near).url(),
        "https://example.org/api/v1/geocode?text=a%20b&type=STOP&place=51.5%2C0.0"
    );
    assert_eq!([" ", &"a".repeat(Query::MAX_LETTERS + 1)].map(|text| Query::new(text, None)), [None, None]);
}

#[test]
fn only_what_can_be_boarded_and_left_is_offered() {
    let stops = motis::stops(&server(), &query("harbour")).read(&ok(STOPS)).unwrap();
    assert_eq!(
        stops.iter().map(|stop| [&stop.name, &stop.whereabouts]).collect::<Vec<_>>(),
        [["Harbour", "Exampleton"]]
    );
    let asked = parameters(&motis::departures(&server(), &stops[0], at(0)));
    assert_eq!([&asked[0].1, &asked[1].1], ["ex_harbour:1&2", "2027-01-04T07:57:00Z"]);

    let departures = departures();
    let board: Vec<_> = departures.iter().map(|it| (&*it.line, &*it.headsign, it.time, it.is_live)).collect();
    assert_eq!(board, [("M1", "Circle line", at(120), true), ("M2", "Airport", at(360), false)]);
    assert_eq!(parameters(&motis::calls(&server(), &departures[0]))[0].1, "20270104_07:55_ex_M1+a/b");

    let ahead: Vec<_> = calls().into_iter().map(|call| (call.place.name, call.time)).collect();
    let expected = [("Market Square", at(720)), ("University", at(1200)), ("Market Square", at(1800))];
    assert_eq!(ahead, expected.map(|(name, time)| (name.to_owned(), time)));
}

#[test]
fn the_chosen_call_is_followed_round_a_loop_and_to_another_platform() {
    let due = |seconds| Some(News::Due { seconds, is_live: true });
    assert_eq!([0, 2].map(|call| first_news(call, &ok(TRIP))), [due(690), due(1770)]);
    let moved = json!({"stopId": "ex_market:b", "name": "Market Square East", "arrival": "2027-01-04T09:27:00+01:00"});
    assert_eq!(first_news(0, &trip_with(MARKET, moved)), due(1590));
}

#[test]
fn a_cancellation_is_news_and_an_absurd_time_is_not() {
    for (pointer, fields) in [
        ("/legs/0", json!({"cancelled": true})),
        (MARKET, json!({"cancelled": true})),
        (MARKET, json!({"dropoffType": "NOT_ALLOWED"})),
    ] {
        assert_eq!(first_news(0, &trip_with(pointer, fields)), Some(News::Cancelled));
    }
    for arrival in ["1970-01-01T00:00:00Z", "2028-01-04T08:12:00Z", "soon"] {
        assert_eq!(first_news(0, &trip_with(MARKET, json!({"arrival": arrival}))), None, "{arrival}");
    }
}

#[test]
fn polling_quickens_near_the_stop_and_backs_off_from_trouble() {
    let live = waits(&follow(follower(2), 1800, Some(&ok(TRIP))));
    assert!(live.is_sorted_by(|a, b| a >= b) && live.len() < 30, "{live:?}");
    assert_eq!((live[0], live[live.len() - 1]), (120, 30));
    let timetabled = trip_with("/legs/0", json!({"realTime": false}));
    assert_eq!(waits(&follow(follower(0), 700, Some(&timetabled))), [120; 5]);

    let status = |status| Ok(Response { status, body: Vec::new() });
    for failing in [Err("offline".into()), status(500), ok("{}"), ok(r#"{"legs": []}"#)] {
        assert_eq!(waits(&follow(follower(2), 1100, Some(&failing))), [30, 60, 120, 240, 300, 300]);
    }
    assert_eq!(waits(&follow(follower(2), 700, Some(&status(429)))), [300, 300]);
    assert_eq!(waits(&follow(follower(2), 400, None)), [60, 90, 150]);
}

#[test]
fn a_saved_follower_asks_at_once() {
    let loaded = serde_json::from_str(&serde_json::to_string(&follower(0)).unwrap()).unwrap();
    assert_eq!(follow(loaded, 1, Some(&ok(TRIP))), [(0, Some(News::Due { seconds: 720, is_live: true }))]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_stays_one_parameter(text in "[a-z][ &=#?%+/\\\\\"\r\n\\PC]{0,40}") {
        let (search, stops) = (photon::search(&server(), &query(&text)), motis::stops(&server(), &query(&text)));
        for (url, parameters) in [(search.url(), parameters(&search)), (stops.url(), parameters(&stops))] {
            prop_assert!(url.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'#'));
            prop_assert_eq!((parameters.len(), parameters[0].1.as_str()), (2, text.trim()));
        }
    }

    #[test]
    fn a_reply_that_is_cut_short_is_never_believed(length in 0..TRIP.trim_end().len()) {
        let reply = ok(&TRIP[..length]);
        prop_assert_eq!(motis::calls(&server(), &departures()[0]).read(&reply), Err(Failure::Garbled));
    }
}
