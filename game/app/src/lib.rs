//! Screens, gestures and sound cues.
