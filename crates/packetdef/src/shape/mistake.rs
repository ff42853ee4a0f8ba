//! Mistakes in a definition that only its fields' types reveal.

/// The outcome of a compile-time check. The derive calls [`blame`](Self::blame) once for each
/// field, with that field's span, so that the compiler points at the right one.
#[derive(Debug, Clone, Copy)]
pub struct Mistake {
    pub(crate) variant: usize,
    pub(crate) field: usize,
    pub(crate) message: Option<&'static str>,
}

impl Mistake {
    pub(crate) const NONE: Self = Self { variant: 0, field: 0, message: None };

    pub(crate) const fn new(message: &'static str) -> Self {
        Self { message: Some(message), ..Self::NONE }
    }

    /// Stops the compilation if the mistake is this field's.
    #[track_caller]
    pub const fn blame(&self, variant: usize, field: usize) {
        if let Some(message) = self.message
            && self.variant == variant
            && self.field == field
        {
            panic!("{}", message);
        }
    }

    /// For a mistake that is no field's.
    #[track_caller]
    pub const fn blame_type(&self) {
        self.blame(self.variant, self.field);
    }
}
