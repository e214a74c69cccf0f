//! A folder of like items, and the typed indices that name them while a run lasts.

use std::fmt;
use std::marker::PhantomData;
use std::ops::Index;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::error::{Fault, from_toml};
use crate::{Content, ContentError, Pack, did_you_mean};

/// A place in a [`Catalog`]. It holds only for the same content: stored data uses names.
#[derive(Serialize, Deserialize)]
#[serde(bound = "", transparent)]
pub struct Id<T> {
    index: u16,
    #[serde(skip)]
    of: PhantomData<fn() -> T>,
}

impl<T> Id<T> {
    fn new(index: usize) -> Self {
        Self { index: index as u16, of: PhantomData }
    }

    /// For tables that run parallel to the catalog.
    pub fn index(self) -> usize {
        self.index.into()
    }
}

// Derives would ask the same of `T`.
impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<T> Eq for Id<T> {}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{}", self.index)
    }
}

/// The items of one folder, sorted by name.
#[derive(Debug)]
pub struct Catalog<T> {
    folder: &'static str,
    items: Vec<(String, T)>,
}

impl<T: DeserializeOwned> Catalog<T> {
    pub fn load(pack: &Pack, folder: &'static str) -> Result<Self, ContentError> {
        let mut items = Vec::new();
        for (path, name) in pack.list(folder, "toml") {
            items.push((name.to_owned(), from_toml(path, pack.text(path)?)?));
        }
        items.sort_by(|a, b| a.0.cmp(&b.0));
        Ok(Self { folder, items })
    }
}

impl<T> Catalog<T> {
    pub fn id(&self, name: &str) -> Option<Id<T>> {
        self.items.binary_search_by(|item| item.0.as_str().cmp(name)).ok().map(Id::new)
    }

    pub fn get(&self, name: &str) -> Option<&T> {
        self.id(name).map(|id| &self[id])
    }

    pub fn name(&self, id: Id<T>) -> &str {
        &self.items[id.index()].0
    }

    pub(crate) fn folder(&self) -> &'static str {
        self.folder
    }

    pub fn path(&self, id: Id<T>) -> String {
        format!("{}/{}.toml", self.folder, self.name(id))
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Id<T>, &T)> + Clone {
        self.items.iter().enumerate().map(|(index, item)| (Id::new(index), &item.1))
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.items.iter_mut().map(|item| &mut item.1)
    }

    pub fn len(&self) -> usize {
        self.items.len()
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// Follows a reference from another item.
    pub(crate) fn find(&self, name: &str) -> Result<&T, Fault> {
        self.get(name).ok_or_else(|| Fault { near: format!("\"{name}\""), cause: self.lacks(name) })
    }

    /// Says that there is no such item, and which one may be meant.
    pub fn lacks(&self, name: &str) -> String {
        let names = self.items.iter().map(|item| item.0.as_str());
        format!("there is no `{name}` in {}/{}", self.folder, did_you_mean(name, names))
    }

    pub(crate) fn check(
        &self,
        content: &Content,
        check: impl Fn(&T, &Content) -> Result<(), Fault>,
    ) -> Result<(), ContentError> {
        for (name, item) in &self.items {
            if let Err(fault) = check(item, content) {
                let path = format!("{}/{name}.toml", self.folder);
                let (source, error) = (content.pack.text(&path)?, ContentError::new(&path, fault.cause));
                // The value may be spelt another way, which leaves its field to go by.
                let field = fault.near.split(' ').next().unwrap_or_default().trim_matches('"');
                let exact = error.near(source, &fault.near);
                return Err(if exact.line.is_some() { exact } else { exact.near(source, field) });
            }
        }
        Ok(())
    }
}

impl<T> Index<Id<T>> for Catalog<T> {
    type Output = T;

    fn index(&self, id: Id<T>) -> &T {
        &self.items[id.index()].1
    }
}
