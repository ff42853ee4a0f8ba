//! All the mistakes of one definition.

use std::cell::RefCell;
use std::fmt::Display;

use proc_macro2::Span;

#[derive(Default)]
pub struct Mistakes(RefCell<Vec<syn::Error>>);

impl Mistakes {
    pub fn add(&self, span: Span, message: impl Display) {
        self.0.borrow_mut().push(syn::Error::new(span, message));
    }

    pub fn add_if(&self, condition: bool, span: Span, message: impl Display) {
        if condition {
            self.add(span, message);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.borrow().is_empty()
    }

    pub fn into_errors(self) -> Vec<syn::Error> {
        self.0.into_inner()
    }
}
