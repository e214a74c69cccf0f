use trip::Point;

/// What to search for.
#[derive(Clone, Debug, PartialEq)]
pub struct Query {
    pub(crate) text: String,
    pub(crate) near: Option<Vicinity>,
}

impl Query {
    pub const MAX_LETTERS: usize = 200;

    /// `None` for a text that is blank, or longer than [`Query::MAX_LETTERS`].
    pub fn new(text: &str, near: Option<Vicinity>) -> Option<Self> {
        let text = text.trim();
        (1..=Self::MAX_LETTERS).contains(&text.chars().count()).then(|| Self { text: text.into(), near })
    }
}

/// A position rounded to a tenth of a degree, about 11 km. No finer one can be put in a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vicinity {
    tenths: [i16; 2],
}

impl From<Point> for Vicinity {
    fn from(point: Point) -> Self {
        Self { tenths: [point.lat, point.lon].map(|degrees| (degrees * 10.0).round() as i16) }
    }
}

impl Vicinity {
    /// Latitude, then longitude.
    pub(crate) fn degrees(self) -> [String; 2] {
        self.tenths.map(|tenths| format!("{:.1}", f64::from(tenths) / 10.0))
    }
}
