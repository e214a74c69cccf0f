use std::time::Duration;

use laststop_app::{Command, Erasure, Hall, JournalTab, Page, Panel, Phase, Question, Sheet};
use ride::{Commute, Daily, FakePlatform, Location, Logbook, LoggedRide, Profile, Ware};
use trip::{Correction, Memory, Place, Point};
use world::{Deed, Ending, Nemesis, Rank};

use crate::player::{OPEN_FLOOR, Player, monday};

const STATION: Command = hall(Hall::Concourse);
const GIVE_UP: [Command; 4] =
    [Command::Open(Sheet::Pause), Command::EndRun, Command::Done, Command::BankHeld];

const fn hall(hall: Hall) -> Command {
    Command::Open(Sheet::Station(hall))
}

fn logged(commute: Commute, pace: u32) -> LoggedRide {
    LoggedRide {
        started: monday(8).datetime(),
        commute,
        minutes: 18,
        hero: "pip".into(),
        ending: Ending::Victory,
        rank: Rank::B,
        score: 18 * pace,
        pace,
    }
}

/// Some twenty rides in.
fn seasoned(profile: &mut Profile, content: &content::Content) {
    (profile.loot, profile.totals.rides, profile.heat_earned) = (1500, 20, 2);
    let met = content.monsters.iter().step_by(2).map(|(id, _)| content.monsters.name(id).to_owned());
    profile.bestiary = met.zip(3..).collect();
    let commutes = [Commute::To("Work".into()), Commute::Timer(15), Commute::Daily].into_iter().cycle();
    commutes
        .zip([900, 1400, 1250, 1100, 800, 950])
        .for_each(|(commute, pace)| profile.logbook.add(logged(commute, pace)));
    let nemesis =
        Nemesis { boss: "conductor".into(), escapes: 2, deed: Deed::Trampled, quirk: "stormy".into() };
    profile.bestiary.insert(nemesis.boss.clone(), 2);
    profile.rivals.nemesis = Some(nemesis);
}

/// Calls `check` in every hall, as a newcomer and as a regular, and on a result and its card.
pub fn tour(player: &mut Player, check: impl Fn(&mut Player)) {
    use Command::{Back, LookAt, Open, Turn, Walk};
    let newcomer =
        [hall(Hall::Wanted), Back, hall(Hall::Rides), Back, hall(Hall::Bestiary), Back, hall(Hall::Kiosk)];
    let regular = [
        &[hall(Hall::Heroes), LookAt(1), Back, hall(Hall::Kiosk), Back, hall(Hall::Heat), Back][..],
        &[hall(Hall::Daily), Back, hall(Hall::Wanted), Back, hall(Hall::Bestiary), Turn(1), Back],
        &[Open(Sheet::Journal(JournalTab::Cast)), Back, Open(Sheet::Studio(Panel::Levels)), Back],
        &[hall(Hall::Rides), Walk(Hall::Records)],
    ];
    let (phone, pixels) =
        (FakePlatform { storage: Default::default(), ..player.phone.clone() }, player.pixels);
    let settings = player.app.session().profile().settings;
    let walk = |commands: &[Command], change: fn(&mut Profile, &content::Content)| {
        let mut player = Player::having(phone.clone(), |profile, content| {
            profile.settings = settings;
            change(profile, content);
        });
        player.pixels = pixels;
        player.wait(0.1);
        for &command in [STATION].iter().chain(commands) {
            player.tap(command);
            if command != Back {
                check(&mut player);
            }
        }
        player
    };
    walk(&newcomer, |_, _| {});
    let phone = walk(&regular.concat(), seasoned).phone;
    let mut player = Player::taking_over_on(phone, "2", |scene| scene.ending.is_some());
    player.pixels = pixels;
    player.wait(2.5);
    check(&mut player);
    player.tap(Open(Sheet::Card));
    check(&mut player);
}

#[test]
fn the_way_in_is_clear_of_the_other_buttons_for_either_hand() {
    for left_hand in [false, true] {
        let mut phone = FakePlatform::default();
        phone.abilities.install = ride::Install::Prompt;
        let player = Player::having(phone, |profile, _| profile.settings.left_hand = left_hand);
        let controls = player.app.controls();
        assert!(player.sees(STATION) && player.sees(Command::Install));
        let clashes = |rect| controls.iter().filter(|other| other.1.overlaps(rect)).count() > 1;
        assert_eq!(controls.iter().find(|control| clashes(&control.1)), None);
    }
}

#[test]
fn doors_open_on_a_ride_that_already_takes_the_thumb_and_a_calm_one_only_fades() {
    let transition = |is_calm| {
        let mut player =
            Player::having(FakePlatform::default(), |profile, _| profile.settings.reduced_motion = is_calm);
        let play = player.spot(Command::Play);
        [Phase::Down, Phase::Up].into_iter().for_each(|phase| player.touch(phase, play));
        player.touch(Phase::Down, OPEN_FLOOR);
        player.wait(0.1);
        assert!(!player.scene().is_halted());
        player.app.describe()["transition"].clone()
    };
    assert_eq!([false, true].map(transition), ["doors", "fade"]);
}

#[test]
fn no_hall_shows_a_key_in_place_of_its_text() {
    tour(&mut Player::new(), |player| {
        let is_key =
            |text: &str| text.contains('-') && !text.contains(' ') && text.starts_with(char::is_lowercase);
        assert_eq!(player.lettering().into_iter().map(|line| line.text).find(|text| is_key(text)), None);
    });
}

#[test]
fn loot_buys_a_hero_once_who_then_rides() {
    let mut player = Player::having(FakePlatform::default(), |profile, content| {
        profile.loot = u64::from(Ware::heroes(content)[1].price(content)) + 7;
    });
    let rules = player.app.session().rules().clone();
    let heroes = Ware::heroes(&rules.content);
    player.tap_all(&[STATION, hall(Hall::Heroes), Command::LookAt(1), Command::Buy(heroes[1])]);
    assert!(!player.sees(Command::Buy(heroes[1])));
    player.tap(Command::LookAt(2));
    assert!(!player.sees(Command::Buy(heroes[2])) && !player.sees(Command::Take(heroes[2])));

    let mut player = player.reopen();
    assert_eq!(player.profile().loot, 7);
    player.tap(Command::Play);
    assert_eq!(Ware::Hero(player.scene().hero.kind), heroes[1]);
    player.tap_all(&GIVE_UP);
    player.tap_all(&[STATION, hall(Hall::Heroes), Command::LookAt(0), Command::Take(heroes[0])]);
    player.tap_all(&[Command::Back, Command::Back, Command::Play]);
    assert_eq!(Ware::Hero(player.scene().hero.kind), heroes[0]);
}

#[test]
fn a_bought_upgrade_comes_along_unless_it_is_left_at_home() {
    let mut player = Player::having(FakePlatform::default(), |profile, _| profile.loot = 100_000);
    let ware = Ware::upgrades(&player.app.session().rules().content)[0];
    let unlocked = |player: &mut Player, command| {
        player.tap_all(&[STATION, hall(Hall::Kiosk), command, Command::Back, Command::Back, Command::Play]);
        let count = player.saved_setup()["unlocked"].as_array().unwrap().len();
        player.tap_all(&GIVE_UP);
        count
    };
    let choices = [Command::Buy(ware), Command::Take(ware), Command::Take(ware)];
    assert_eq!(choices.map(|command| unlocked(&mut player, command)), [1, 0, 1]);
}

#[test]
fn a_real_win_earns_heat_fills_the_bestiary_and_says_so() {
    let mut player = Player::new();
    player.tap_all(&[Command::Play, Command::Correct(Correction::Here)]);
    player.strike();
    player.wait_for(Page::Result, 8);
    player.wait(0.5);
    player.tap_all(&[Command::Done, STATION, hall(Hall::Heat)]);
    assert!(player.profile().totals.victories == 1 && !player.sees(Command::Heat(1)));

    let mut player = Player::taking_over("3", |scene| scene.finale.act == world::Act::Fallen);
    player.wait_for(Page::Result, 8);
    player.wait(0.5);
    let (news, kills) = (player.app.describe()["news"].to_string(), player.scene().tally.kills);
    assert!(news.contains("New heat level") && news.contains("new in the bestiary"), "{news}");
    let boss = player.ride().outcome(player.app.session().rules()).boss;
    player.tap_all(&[Command::Done, STATION, hall(Hall::Heat), Command::Heat(1)]);
    assert!(!player.sees(Command::Heat(2)));
    let bestiary = &player.profile().bestiary;
    assert!(
        bestiary[&boss] == 1 && (kills / 3..=kills + 1).contains(&bestiary.values().sum()),
        "{bestiary:?}"
    );
    assert_eq!(player.profile().logbook.rides()[0].commute, Commute::Timer(5));
    player.tap_all(&[Command::Back, Command::Back, Command::Play]);
    assert_eq!(player.ride().heat(), 1);
}

#[test]
fn the_daily_is_the_same_for_everybody_on_a_date() {
    let daily = |hour, change: fn(&mut Profile, &content::Content)| {
        let mut player =
            Player::having(FakePlatform { date: monday(hour).timestamp(), ..Default::default() }, change);
        player.tap_all(&[STATION, hall(Hall::Daily), Command::PlayDaily]);
        (player.saved_setup(), player.ride().state_hash())
    };
    let maxed = |profile: &mut Profile, content: &content::Content| {
        seasoned(profile, content);
        (profile.loot, profile.settings.heat, profile.settings.assist) = (1_000_000, 2, 2);
        [Ware::heroes(content), Ware::upgrades(content)]
            .concat()
            .into_iter()
            .for_each(|ware| profile.buy(ware, content));
    };
    assert_eq!(daily(1, |_, _| {}), daily(23, maxed));
    let [today, tomorrow] = [1, 25].map(|hour| daily(hour, |_, _| {}).0);
    assert!(["seed", "hero", "biome"].iter().all(|field| today[field] != tomorrow[field]));
    assert_eq!(today["fixed_threat"], true);
}

#[test]
fn the_daily_cannot_be_stretched_warns_of_no_stop_and_keeps_its_own_best() {
    let mut player = Player::new();
    player.tap_all(&[STATION, hall(Hall::Daily), Command::PlayDaily]);
    player.tap_all(&[Command::Open(Sheet::Trip), Command::Correct(Correction::Minutes(5)), Command::Back]);
    assert!(player.seconds_left() < 300 && player.notice().contains("equally long"));
    player.tap(Command::Correct(Correction::Here));
    player.strike();
    player.wait_for(Page::Result, 8);
    player.wait(0.5);
    let score = player.scene().tally.score;
    assert!(!player.sees(Command::Correct(Correction::StillRiding)));
    player.tap(Command::Done);
    assert!(!player.phone.buzzes.contains(&ride::Buzz::Alert));
    assert!(player.app.session().memory().rides().is_empty() && player.profile().last_trip.is_none());
    assert_eq!(player.profile().daily.best_of(Daily::today(&player.phone)), Some(score));
    player.phone.sleep(Duration::from_secs(24 * 3600));
    assert_eq!(player.profile().daily.best_of(Daily::today(&player.phone)), None);
}

#[test]
fn the_log_is_bounded_but_keeps_its_records() {
    let mut logbook = Logbook::default();
    let record = logged(Commute::To("Work".into()), 5000);
    logbook.add(record.clone());
    (0..500).for_each(|pace| logbook.add(logged(Commute::To("Work".into()), pace)));
    assert_eq!(
        (logbook.rides().len(), logbook.best_on(&record.commute)),
        (Logbook::MAX_RIDES, Some(&record))
    );
    (0..500).for_each(|minutes| logbook.add(logged(Commute::Timer(minutes), 1)));
    assert_eq!(logbook.rides().len(), Logbook::MAX_RIDES);
}

#[test]
fn the_log_follows_what_is_renamed_and_erased_in_the_route_memory() {
    let mut memory = Memory::default();
    memory.save_place(Place { name: "Work".into(), point: Point::new(51.53, -0.12).unwrap() });
    let mut player =
        Player::remembering(FakePlatform { location: Location::Precise, ..Default::default() }, memory);
    player.tap_all(&[Command::PickPlace(0), Command::Play]);
    player.tap_all(&GIVE_UP);
    for minutes in [5, 10] {
        player.tap_all(&[Command::PickMinutes(minutes), Command::Play]);
        player.idle(minutes * 60 + 20);
        player.tap_all(&[Command::Done, Command::BankHeld]);
    }
    let commutes = |player: &Player| {
        Vec::from_iter(player.profile().logbook.rides().iter().map(|ride| ride.commute.clone()))
    };
    player.tap_all(&[Sheet::Places, Sheet::Place(0), Sheet::Ask(Question::Rename(0))].map(Command::Open));
    player.write("s");
    player.tap(Command::Answer);
    assert_eq!(commutes(&player), [Commute::To("Works".into()), Commute::Timer(5), Commute::Timer(10)]);

    let erase = |erasure| [Command::Open(Sheet::Erase(erasure)), Command::Forget(erasure)];
    player.tap_all(&erase(Erasure::Place(0)));
    player.tap_all(&[
        Command::Back,
        Command::Open(Sheet::Settings),
        Command::Tab(laststop_app::SettingsTab::Device),
    ]);
    player.tap(Command::Open(Sheet::Memory));
    player.tap_all(&erase(Erasure::Ride(1)));
    assert_eq!(commutes(&player), [Commute::Timer(5)]);
    player.tap_all(&erase(Erasure::Everything));
    assert_eq!(commutes(&player), []);
}

#[test]
fn the_card_is_the_same_wherever_and_whenever_the_ride_was() {
    let card = |name: &str, lat, hour| {
        let mut memory = Memory::default();
        memory.save_place(Place { name: name.into(), point: Point::new(lat, 13.4).unwrap() });
        let phone = FakePlatform {
            location: Location::Precise,
            date: monday(hour).timestamp(),
            ..Default::default()
        };
        let mut player = Player::remembering(phone, memory);
        player.tap_all(&[Command::PickPlace(0), Command::Play, Command::Open(Sheet::Pause), Command::EndRun]);
        assert!(format!("{:?}", player.ride().plan()).contains(name));
        player.tap_all(&[Command::Open(Sheet::Card), Command::Share, Command::SharePicture]);
        let mut drawn = String::new();
        player.app.share_card(&mut player.phone, |card| {
            drawn = format!("{:?}", card.canvas);
            laststop_app::Image::gen_image_color(4, 5, Default::default())
        });
        assert!(player.phone.exported[0].bytes.starts_with(b"\x89PNG") && player.sees(Command::SharePicture));
        (drawn, player.phone.clipboard, player.phone.exported)
    };
    assert!(card("Clinic", 52.5, 7) == card("Night school", -33.9, 24 * 3 + 22));
}

#[test]
fn losing_the_daily_makes_no_nemesis() {
    let mut player = Player::new();
    player.tap_all(&[STATION, hall(Hall::Daily), Command::PlayDaily]);
    player.phone.sleep(Duration::from_secs(255));
    player.wait(0.5);
    player.touch(Phase::Down, OPEN_FLOOR);
    player.wait_for(Page::Result, 60);
    player.touch(Phase::Cancelled, OPEN_FLOOR);
    assert_eq!(player.scene().finale.act, world::Act::Escaped);
    player.wait(1.0);
    player.tap(Command::Done);
    assert_eq!(player.profile().rivals.nemesis, None);
}
