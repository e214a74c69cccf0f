//! The screens, worked by touch and by keys through whole frames.

mod device;
mod menus;
mod places;
mod player;
mod riding;
mod services;
