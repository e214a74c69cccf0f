use super::Model;

impl Model {
    /// As printed by `cargo xtask arrival`, for the 168 rides that `docs/arrival.md` credits.
    pub const FITTED: Self = Self {
        likely: [
            0.347, -0.116, 0.380, 0.421, -0.484, -0.314, -0.255, -0.206, -0.517, 0.819, -0.254, 0.349,
            -0.320, -0.417, -0.010, 0.270, 0.006, -0.018,
        ],
        early: [-0.806, -0.271, -0.794],
        late: [1.216, 0.521, -0.347],
    };
}
