use super::Model;

impl Model {
    /// As printed by `cargo xtask arrival`, for the 168 rides that `docs/arrival.md` credits.
    pub const FITTED: Self = Self {
        likely: [
            0.319, -0.157, 0.386, 0.453, -0.472, -0.303, -0.261, -0.207, -0.538, 0.839, -0.259, 0.361,
            -0.327, -0.426, -0.011, 0.270, 0.006, -0.013,
        ],
        early: [-0.819, -0.268, -0.781],
        late: [1.200, 0.523, -0.342],
        lead: 25.0,
        lead_on_known_route: 30.000,
    };
}
