//! Players with reaction time and error, who see only what is on screen.
