//! Why a node could not be written or read, and where.

use std::fmt;

/// A result whose error is a [`Failure`].
pub type Result<T = (), E = Failure> = std::result::Result<T, E>;

/// A cause, and the place that it gathers while it unwinds. It is what `last_error()` shows.
#[derive(Debug)]
pub struct Failure(Box<Details>);

/// Boxed, since results pass through the inner loops and nearly all of them are `Ok`.
#[derive(Debug)]
struct Details {
    cause: String,
    /// Both are innermost first.
    nodes: Vec<String>,
    properties: Vec<String>,
}

impl Failure {
    /// Pass any text of a peer's through `packetdef::quoted` first.
    #[cold]
    pub fn new(cause: impl Into<String>) -> Self {
        Self(Box::new(Details { cause: cause.into(), nodes: Vec::new(), properties: Vec::new() }))
    }

    /// Those of steps that did not hold one another back, as one with a line for each.
    pub fn all(failures: impl Iterator<Item = Self>) -> Result {
        let lines: Vec<_> = failures.map(|failure| failure.to_string()).collect();
        if lines.is_empty() { Ok(()) } else { Err(Self::new(lines.join("\n"))) }
    }

    /// Names the call of `EntityRules` that would lift this refusal.
    #[cold]
    pub fn see(mut self, method: &str, arguments: &[&str]) -> Self {
        let arguments: Vec<_> = arguments.iter().map(|it| format!("{:?}", brief(it))).collect();
        self.0.cause += &format!(" (see {method}({}))", arguments.join(", "));
        self
    }

    /// Puts a node's name, or a path of names, in front of the place.
    #[cold]
    pub fn in_node(mut self, name: impl fmt::Display) -> Self {
        self.0.nodes.push(brief(&name.to_string()).to_owned());
        self
    }

    /// Names the entity, once the place inside it is complete.
    #[cold]
    pub fn in_entity(self, id: u32) -> Self {
        Self::new(format!("entity {id}: {self}"))
    }

    /// Puts a property in front of those of the resources inside it.
    #[cold]
    pub fn in_property(mut self, name: impl fmt::Display) -> Self {
        self.0.properties.push(brief(&name.to_string()).to_owned());
        self
    }
}

/// A peer's name for something, cut to a length that suits an error.
fn brief(name: &str) -> &str {
    &name[..name.floor_char_boundary(200)]
}

impl From<packetdef::Error> for Failure {
    fn from(error: packetdef::Error) -> Self {
        Self::new(error.to_string())
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (noun, steps, joint) in
            [("node", &self.0.nodes, "/"), ("property", &self.0.properties, ":")]
        {
            if !steps.is_empty() {
                let steps: Vec<_> = steps.iter().rev().map(String::as_str).collect();
                write!(f, "{noun} {:?}: ", steps.join(joint))?;
            }
        }
        f.write_str(&self.0.cause)
    }
}
