use super::Model;

impl Model {
    pub const FITTED: Self = Self { likely: [0.0; 18], early: [-0.5; 3], late: [0.5; 3], lead: 30.0, lead_on_known_route: 30.0 };
}
