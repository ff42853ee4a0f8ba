//! Each construct that NosTale's packets use, in the shape that it has there.

mod absence;
mod layouts;
mod lists;
mod nesting;
mod text;
