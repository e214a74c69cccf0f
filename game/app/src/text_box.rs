//! Text that the player is entering.

/// In letters; more than any link that `trip` reads, so that too long a one is refused and not cut.
const LONGEST: usize = 8200;
/// The end of a long text is shown, since that is where typing goes on.
const LETTERS_SHOWN: usize = 34;

#[derive(Default)]
pub struct TextBox(String);

impl TextBox {
    pub fn set(&mut self, text: &str) {
        self.0.clear();
        self.push(text);
    }

    pub fn push(&mut self, text: &str) {
        let room = LONGEST.saturating_sub(self.0.chars().count());
        self.0.extend(text.chars().map(|letter| if letter.is_control() { ' ' } else { letter }).take(room));
    }

    pub fn erase(&mut self) {
        self.0.pop();
    }

    pub fn text(&self) -> &str {
        self.0.trim()
    }

    pub fn shown(&self) -> &str {
        &self.0[self.0.char_indices().nth_back(LETTERS_SHOWN).map_or(0, |(index, _)| index)..]
    }
}
