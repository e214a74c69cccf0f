//! Room layouts, the generator that makes them, and the space in which bodies move.
