//! How much time and memory counting may take, and why it may give no answer.

/// The most bytes that the tallies of one position may hold. With the input and the program, it fits in 400 MB.
pub const ROOM: usize = 220 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoOdds {
    /// No layout fits.
    Impossible,
    /// The budget ran out.
    TooTangled,
}

/// How much counting may be done. A unit is about one multiplication.
#[derive(Clone, Copy, Debug)]
pub struct Budget(usize);

impl Budget {
    pub const GAME: Self = Self(3_000_000);
    pub const COMMAND: Self = Self(100_000_000);

    /// Lets a task spend up to `most`. What it leaves is kept.
    pub(super) fn lend<T>(&mut self, most: usize, task: impl FnOnce(&mut Self) -> T) -> T {
        let mut part = Self(most.min(self.0));
        self.0 -= part.0;
        let result = task(&mut part);
        self.0 += part.0;
        result
    }

    pub(super) fn spend(&mut self, work: usize) -> Result<(), NoOdds> {
        self.0 = self.0.checked_sub(work).ok_or(NoOdds::TooTangled)?;
        Ok(())
    }
}
