//! Whole rides: through a session on a fake phone, and through the real command and real files.

mod command;
mod crashes;
mod files;
mod fixtures;
mod generate;
mod levels;
mod packs;
mod phone;
mod quests;
mod replays;
mod riding;
mod saves;
mod timing;
mod transfer;
mod trials;
