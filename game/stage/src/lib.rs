//! The world in 3D: models, room meshes, light, poses and effects.
