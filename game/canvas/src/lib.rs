//! Rounded shapes, glows and text as distance fields in one batch.
