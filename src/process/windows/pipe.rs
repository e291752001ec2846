//! Windows has no pipe that lies in a folder, so there every run gets a fresh process.

use std::io;
use std::path::Path;

pub enum Pipe {}

impl Pipe {
    pub fn create(_path: &Path) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn send(&self, _bytes: &[u8]) -> io::Result<usize> {
        match *self {}
    }

    pub fn receive(&self, _bytes: &mut [u8]) -> io::Result<usize> {
        match *self {}
    }
}
