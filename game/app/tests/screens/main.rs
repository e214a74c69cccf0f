//! The screens, worked by touch and by keys through whole frames.

mod menus;
mod player;
mod riding;
