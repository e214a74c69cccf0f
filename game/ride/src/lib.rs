//! The one loop that joins a trip to a world, with saves, replays and the platform's interface.
