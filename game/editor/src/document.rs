//! A level with its history.

use crate::Level;
use crate::limits::Excess;

const STEPS_KEPT: usize = 200;

pub struct Document {
    level: Level,
    /// The level as the last finished step left it.
    settled: Level,
    past: Vec<Level>,
    future: Vec<Level>,
}

impl Document {
    pub fn new(level: Level) -> Self {
        Self { settled: level.clone(), level, past: Vec::new(), future: Vec::new() }
    }

    /// With the step that is under way.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Without the step that is under way.
    pub fn settled(&self) -> &Level {
        &self.settled
    }

    /// Adds a change to the step that is under way, unless it would break a limit.
    pub fn change(&mut self, change: impl FnOnce(&mut Level)) -> Result<(), Excess> {
        let mut changed = self.level.clone();
        change(&mut changed);
        changed.check_limits()?;
        self.level = changed;
        Ok(())
    }

    /// Ends the step, which one undo then takes back. A step that changed nothing is none.
    pub fn settle(&mut self) {
        if self.level != self.settled {
            self.past.push(std::mem::replace(&mut self.settled, self.level.clone()));
            self.past.drain(..self.past.len().saturating_sub(STEPS_KEPT));
            self.future.clear();
        }
    }

    /// Takes back the step that is under way, and leaves no trace of it.
    pub fn abandon(&mut self) {
        self.level = self.settled.clone();
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.settle();
        if let Some(level) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.settled, level));
            self.abandon();
        }
    }

    pub fn redo(&mut self) {
        self.settle();
        if let Some(level) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.settled, level));
            self.abandon();
        }
    }
}
