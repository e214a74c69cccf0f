//! The page's database as a [`Storage`].

use std::io;

use ride::{File, Storage};

use crate::page::{self, Call};

#[derive(Default)]
pub struct Saves {
    /// Why the database could not be opened.
    pub unreadable: Option<String>,
    pub written: Option<io::Result<()>>,
}

impl Storage for Saves {
    /// The page has by now taken the saves over from any other tab.
    fn claim(&mut self) -> io::Result<bool> {
        self.unreadable.take().map_or(Ok(true), |cause| Err(io::Error::other(cause)))
    }

    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(page::read_file(name))
    }

    fn write(&mut self, files: Vec<File>) {
        write(&files);
    }

    fn poll(&mut self) -> Option<io::Result<()>> {
        self.written.take()
    }
}

pub fn write(files: &[File]) {
    files.iter().for_each(page::stage_file);
    page::call(Call::Write);
}
