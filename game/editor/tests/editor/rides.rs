//! The player's rooms in timed rides.

use bots::{Bot, Skill};
use dungeon::Boon;
use laststop_editor::{Flaw, Level, Library, Report, Trial};
use world::{Ending, Input, Setup, TICKS_A_SECOND, TripStatus, World};

use crate::{level, rules};

const MAP: &str = "###+### ....... .aaaaa. .aaaaa. ....... ##.#.## ....... ....... ....... ....... .......";
const THINGS: &str = "start = [{ at = [[3, 10]] }]\ntreasure = [{ value = 1000, at = [[0, 1]] }]\n\
                      enemy = [{ kind = 'archer', at = [[2, 2], [4, 2]] }, { kind = 'bat', at = [[0, 6]] }]";

fn marked(level: &Level) -> Library {
    let (mut library, Report::Won(rating)) = (Library::default(), Trial::new(level.clone()).finish(&rules()))
    else {
        panic!()
    };
    let slot = library.keep(level).unwrap();
    let entry = library.entry_mut(slot).unwrap();
    (entry.for_rides, entry.rating) = (true, Some(rating));
    library
}

#[test]
fn a_room_is_told_why_it_is_unfit() {
    let flaw = |map: &str, things: &str| level(map, things).unfit_for_rides(&rules().content);
    assert_eq!(flaw(MAP, THINGS), None);
    assert_eq!(flaw("..... ..... ..... ..... .....", ""), Some(Flaw::RideSize));
    assert_eq!(flaw(MAP, &THINGS.replace("[3, 10]", "[3, 9]")), Some(Flaw::RideStart));
    assert_eq!(flaw(&MAP.replace('+', "."), THINGS), Some(Flaw::RideDoors));
    assert_eq!(flaw(&MAP.replace("##.#.##", "##+#.##"), THINGS), Some(Flaw::RideDoors));
    assert_eq!(flaw(MAP, "start = [{ at = [[3, 10]] }]"), Some(Flaw::RideEnemies));
}

#[test]
fn a_room_that_is_changed_waits_to_be_rated_again() {
    let (rules, mut level) = (rules(), level(MAP, THINGS));
    let mut library = marked(&level);
    assert_eq!(library.ride_rooms(&rules.content).len(), 1);
    level.furnish(&rules.content, 1);
    library.entry_mut(0).unwrap().store(&level);
    assert!(library.entries()[0].for_rides && library.ride_rooms(&rules.content).is_empty());
}

#[test]
fn a_marked_room_turns_up_in_rides_which_still_end_on_time() {
    const END: u32 = 420;
    let (rules, mut visits) = (rules(), 0);
    let rooms = marked(&level(MAP, THINGS)).ride_rooms(&rules.content);
    for seed in 0..4 {
        let setup = Setup { rooms: rooms.clone(), ..Setup::new(seed) };
        let (mut world, mut bot, mut own) =
            (World::new(&rules, &setup), Bot::new(Skill::Casual, seed), Vec::new());
        for tick in 0..(END + 2) * TICKS_A_SECOND {
            let trip = TripStatus::timer(tick / TICKS_A_SECOND, END);
            world.tick(&rules, &Input { controls: bot.play(&rules, world.scene()), trip }, &mut Vec::new());
            let room = &world.scene().room;
            if room.layout.painted.is_some() && own.last() != Some(&room.number) {
                assert_eq!(room.course.gifts[0].boon, Boon::Treasure(30), "an author cannot mint coins");
                own.push(room.number);
                // A killed app comes back into the same room.
                world = World::restore(&rules, &world.snapshot()).unwrap();
            }
        }
        assert_eq!(world.scene().ending, Some(Ending::Victory));
        assert!(own.iter().all(|&number| number < world.scene().room.number), "the hero got out of each");
        visits += own.len();
    }
    assert!((3..=8).contains(&visits), "{visits}");
}

#[test]
fn a_room_whose_treasure_is_quick_but_whose_monsters_are_not_is_left_out_of_rides() {
    let (rules, mut rooms) = (rules(), marked(&level(MAP, THINGS)).ride_rooms(&rules().content));
    std::sync::Arc::make_mut(&mut rooms[0].layout).spawns[0].attributes.health = 5000;
    for seed in 0..4 {
        let setup = Setup { rooms: rooms.clone(), ..Setup::new(seed) };
        let (mut world, mut bot) = (World::new(&rules, &setup), Bot::new(Skill::Casual, seed));
        for tick in 0..300 * TICKS_A_SECOND {
            let trip = TripStatus::timer(tick / TICKS_A_SECOND, 420);
            world.tick(&rules, &Input { controls: bot.play(&rules, world.scene()), trip }, &mut Vec::new());
            assert!(world.scene().room.layout.painted.is_none());
        }
    }
}
