//! The screens, worked by touch and by keys through whole frames.

mod device;
mod finale;
mod menus;
mod offers;
mod places;
mod player;
mod riding;
mod services;
