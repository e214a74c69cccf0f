//! Both services through the desktop's own HTTP client, against servers on this machine.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use jiff::Timestamp;
use ride::{FakePlatform, Options, Platform, Response, Session, Signal};
use services::motis::{self, News};
use services::{Failure, Query, Reply, Request, Server, photon};
use world::Rules;

use super::Desktop;

const SEARCH: &str = include_str!("../../../game/services/tests/replies/search.json");
const STOPS: &str = include_str!("../../../game/services/tests/replies/stops.json");
const DEPARTURES: &str = include_str!("../../../game/services/tests/replies/departures.json");
const TRIP: &str = include_str!("../../../game/services/tests/replies/trip.json");

#[derive(Clone)]
enum Answer {
    Whole(u16, String),
    /// A few bytes at a time.
    Dribbled(&'static str),
    /// Promises more than it sends, and hangs up.
    CutShort(&'static str),
    /// Sends its head, and then nothing for as long as the client listens.
    Stalled,
    /// Sends spaces, with no stated length, for as long as the client listens.
    Endless,
    HangUp,
}

fn ok(body: &str) -> Answer {
    Answer::Whole(200, body.into())
}

impl Answer {
    fn give(self, mut stream: TcpStream) -> std::io::Result<()> {
        let head =
            |status: u16, length: usize| format!("HTTP/1.1 {status} X\r\nContent-Length: {length}\r\n\r\n");
        match self {
            Self::Whole(status, body) => {
                stream.write_all((head(status, body.len()) + body.as_str()).as_bytes())
            }
            Self::Dribbled(body) => {
                stream.set_nodelay(true)?;
                (head(200, body.len()) + body)
                    .as_bytes()
                    .chunks(7)
                    .try_for_each(|bytes| stream.write_all(bytes))
            }
            Self::CutShort(body) => stream.write_all((head(200, body.len() + 1) + body).as_bytes()),
            Self::Stalled => {
                stream.write_all(head(200, 1).as_bytes()).and_then(|()| stream.read_exact(&mut [0]))
            }
            Self::Endless => {
                stream.write_all(b"HTTP/1.1 200 X\r\nConnection: close\r\n\r\n")?;
                loop {
                    stream.write_all(&[b' '; 4096])?;
                }
            }
            Self::HangUp => Ok(()),
        }
    }
}

/// Gives these answers in turn, and passes on the head of each request.
fn serve(answers: Vec<Answer>) -> (Server, Receiver<Vec<String>>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let server = format!("http://{}", listener.local_addr().unwrap()).parse().unwrap();
    let (sender, heads) = mpsc::channel();
    thread::spawn(move || {
        for (answer, stream) in answers.into_iter().zip(listener.incoming().flatten()) {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            _ = sender.send(lines.take_while(|line| !line.is_empty()).collect());
            // The client may hang up first.
            _ = answer.give(stream);
        }
    });
    (server, heads)
}

fn fetch(url: &str) -> Reply {
    let mut desktop = Desktop::default();
    desktop.fetch(7, url);
    let Ok(Signal::Fetched(7, reply)) = desktop.inbox.1.recv() else { panic!("no reply") };
    reply
}

fn get<T>(request: &Request<T>) -> Result<T, Failure> {
    request.read(&fetch(request.url()))
}

/// How many places and how many stops are found, side by side, by servers with these answers.
fn found(places: Answer, stops: Answer) -> [Result<usize, Failure>; 2] {
    let query = Query::new("harbour", None).unwrap();
    thread::scope(|scope| {
        let places = scope.spawn(|| get(&photon::search(&serve(vec![places]).0, &query)));
        let stops = get(&motis::stops(&serve(vec![stops]).0, &query));
        [places.join().unwrap().map(|hits| hits.len()), stops.map(|stops| stops.len())]
    })
}

#[test]
fn a_search_arrives_as_typed_from_a_named_client() {
    let (server, heads) = serve(vec![ok(SEARCH)]);
    let hits = get(&photon::search(&server, &Query::new("Café & bar?\r\nX: #1+", None).unwrap())).unwrap();
    assert_eq!(hits[0].place.name, "Market Square");
    let head = heads.recv().unwrap();
    assert_eq!(head[0], "GET /api?q=Caf%C3%A9%20%26%20bar%3F%0D%0AX%3A%20%231%2B&limit=8 HTTP/1.1");
    assert!(head.contains(&format!("user-agent: {}", services::user_agent())), "{head:?}");
}

#[test]
fn a_reply_is_read_if_it_is_empty_dribbled_or_as_long_as_may_be() {
    assert_eq!(found(ok(r#"{"features": []}"#), ok("[]")), [Ok(0), Ok(0)]);
    assert_eq!(found(Answer::Dribbled(SEARCH), Answer::Dribbled(STOPS)), [Ok(3), Ok(1)]);
    let padded = |body: &str| ok(&(" ".repeat(Response::MAX_BYTES - body.len()) + body));
    assert_eq!(found(padded(SEARCH), padded(STOPS)), [Ok(3), Ok(1)]);
}

#[test]
fn a_wrong_huge_or_failing_reply_has_its_own_failure() {
    assert_eq!(found(ok(STOPS), ok(SEARCH)), [Err(Failure::Garbled); 2]);
    for (answer, failure) in [
        (ok(""), Failure::Garbled),
        (ok("<html>Sign in to use the train's Wi-Fi</html>"), Failure::Garbled),
        (ok(&"[".repeat(100_000)), Failure::Garbled),
        (ok(&" ".repeat(Response::MAX_BYTES + 1)), Failure::NoAnswer),
        (Answer::Endless, Failure::NoAnswer),
        (Answer::CutShort("[]"), Failure::NoAnswer),
        (Answer::HangUp, Failure::NoAnswer),
        (Answer::Whole(429, String::new()), Failure::Busy),
        (Answer::Whole(404, r#"{"error": "not found"}"#.into()), Failure::Refused(404)),
        (Answer::Whole(500, SEARCH.into()), Failure::Refused(500)),
    ] {
        assert_eq!(found(answer.clone(), answer), [Err(failure); 2]);
    }
}

#[test]
fn the_client_itself_stops_reading_at_the_limit() {
    for answer in [ok(&" ".repeat(Response::MAX_BYTES + 1)), Answer::Endless] {
        let reply = fetch(serve(vec![answer]).0.as_str());
        assert!(reply.is_err_and(|cause| cause.contains("larger")));
    }
}

#[test]
fn a_stalled_server_is_given_up() {
    assert_eq!(found(Answer::Stalled, Answer::Stalled), [Err(Failure::NoAnswer); 2]);
}

#[test]
fn a_ride_follows_its_vehicle_through_failures_and_a_delay_to_the_stop() {
    let delayed = TRIP.replace(r#""arrival": "2027-01-04T08:12"#, r#""arrival": "2027-01-04T08:15"#);
    let trouble = [Answer::HangUp, ok("{}"), Answer::Whole(502, String::new())];
    let answers = [STOPS, DEPARTURES, TRIP].map(ok).into_iter().chain(trouble).chain(vec![ok(&delayed); 30]);
    let (server, heads) = serve(answers.collect());
    let now: Timestamp = "2027-01-04T08:00:00Z".parse().unwrap();
    let stops = get(&motis::stops(&server, &Query::new("harbour", None).unwrap())).unwrap();
    let departures = get(&motis::departures(&server, &stops[0], now)).unwrap();
    let calls = get(&motis::calls(&server, &departures[0])).unwrap();

    let mut phone = FakePlatform { date: now, ..FakePlatform::default() };
    let mut session = Session::open(Rc::new(Rules::built_in().unwrap()), Options::default(), &mut phone);
    let choices = &mut session.profile_mut().services;
    (choices.transit_server, choices.uses_transit) = (server, true);
    session.start_following(&departures[0], &calls[0], &mut phone);

    let (mut news, mut guessed) = (Vec::new(), false);
    while session.ride().unwrap().outlook().forecast.likely > 0 {
        phone.sleep(Duration::from_secs(1));
        session.begin_frame(&mut phone);
        while session.next_tick(&mut phone).is_some() {}
        guessed |= session.ride().unwrap().outlook().guessing;
        if let Some((id, url)) = phone.requests.pop() {
            news.push(session.receive(id, &fetch(&url), &phone));
        }
    }
    assert_eq!(news[..4], [None, None, None, Some(News::Due { seconds: 660, is_live: true })]);
    assert!(guessed && phone.clock.as_secs().abs_diff(900) <= 1, "{:?}", phone.clock);
    let last = heads.try_iter().last().unwrap();
    assert_eq!(last[0], "GET /api/v6/trip?tripId=20270104_07%3A55_ex_M1%2Ba%2Fb&detailedLegs=false HTTP/1.1");
}
