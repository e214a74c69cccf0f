//! From fixes, timers and memory to a forecast of the time left.
