//! Whole runs of the real rules and content, played by bots.

mod attacks;
mod bosses;
mod combat;
mod finale;
mod heroes;
mod limits;
mod monsters;
mod offers;
mod promises;
mod quests;
mod rooms;
mod run;
mod scripts;
