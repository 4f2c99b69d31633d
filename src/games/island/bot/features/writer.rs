//! Fills a list of features, one after another.

pub struct Writer<'a>(std::slice::IterMut<'a, f32>);

impl<'a> Writer<'a> {
    pub fn new(features: &'a mut [f32]) -> Self {
        Self(features.iter_mut())
    }

    /// Writes a value as a share of what counts as `large` for it.
    pub fn put(&mut self, value: impl Into<f32>, large: f32) {
        let slot = self.0.next();
        #[cfg(test)]
        assert!(slot.is_some(), "there are more features than room for them");
        if let Some(slot) = slot {
            *slot = value.into() / large;
        }
    }

    pub fn flag(&mut self, holds: bool) {
        self.put(u8::from(holds), 1.0);
    }

    /// A lead over the best rival, of which only a little matters.
    pub fn lead(&mut self, own: u8, rival: u8) {
        const FAR_AHEAD: f32 = 3.0;
        const FAR_BEHIND: f32 = -4.0;
        let lead = f32::from(own) - f32::from(rival);
        self.put(lead.clamp(FAR_BEHIND, FAR_AHEAD), FAR_AHEAD);
    }
}
