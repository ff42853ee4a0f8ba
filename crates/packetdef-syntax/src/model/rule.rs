//! A `valid` rule: a condition on the numbers of one layout.

use std::fmt;

use syn::ext::IdentExt;
use syn::{BinOp, Expr, Ident, Member};

use super::attributes::{integer, ungrouped};

const GRAMMAR: &str = "a comparison such as `max_hp >= hp`: it may have fields, whole numbers (also for \
    the values of enums and `bool`s), `+`, `-`, `*`, brackets, `&&` and `||`";

/// A rule, or a part of one. It displays as a definition spells it.
pub enum Term {
    /// A whole number.
    Number(i64),
    /// A field of the layout, and then those of the records inside it.
    Field(Vec<Ident>),
    /// A term in brackets.
    Bracketed(Box<Term>),
    /// Two terms and what joins them.
    Joined(Box<Term>, BinOp, Box<Term>),
}

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Number,
    Condition,
}

/// How an operator is spelled, what it takes and what it gives.
fn signature(operator: &BinOp) -> Option<(&'static str, Sort, Sort)> {
    use Sort::{Condition, Number};
    Some(match operator {
        BinOp::Add(_) => ("+", Number, Number),
        BinOp::Sub(_) => ("-", Number, Number),
        BinOp::Mul(_) => ("*", Number, Number),
        BinOp::Eq(_) => ("==", Number, Condition),
        BinOp::Ne(_) => ("!=", Number, Condition),
        BinOp::Lt(_) => ("<", Number, Condition),
        BinOp::Le(_) => ("<=", Number, Condition),
        BinOp::Gt(_) => (">", Number, Condition),
        BinOp::Ge(_) => (">=", Number, Condition),
        BinOp::And(_) => ("&&", Condition, Condition),
        BinOp::Or(_) => ("||", Condition, Condition),
        _ => return None,
    })
}

pub(super) fn rule(value: &Expr) -> Result<Term, &'static str> {
    term(value, Sort::Condition).ok_or(GRAMMAR)
}

fn term(value: &Expr, sort: Sort) -> Option<Term> {
    match ungrouped(value) {
        Expr::Paren(inner) => Some(Term::Bracketed(Box::new(term(&inner.expr, sort)?))),
        Expr::Binary(both) => {
            let (_, takes, _) = signature(&both.op).filter(|&(.., gives)| gives == sort)?;
            let (left, right) = (term(&both.left, takes)?, term(&both.right, takes)?);
            Some(Term::Joined(Box::new(left), both.op, Box::new(right)))
        }
        _ if sort == Sort::Condition => None,
        other => integer(other).map(Term::Number).or_else(|| path(other).map(Term::Field)),
    }
}

fn path(value: &Expr) -> Option<Vec<Ident>> {
    match ungrouped(value) {
        Expr::Path(first) => Some(vec![first.path.get_ident()?.clone()]),
        Expr::Field(access) if let Member::Named(name) = &access.member => {
            Some([path(&access.base)?, vec![name.clone()]].concat())
        }
        _ => None,
    }
}

impl Term {
    /// Whether it compares two numbers.
    pub fn is_comparison(&self) -> bool {
        let Self::Joined(_, operator, _) = self else { return false };
        matches!(signature(operator), Some((_, Sort::Number, Sort::Condition)))
    }

    /// The fields of the layout that it names.
    pub fn fields(&self) -> Vec<&Ident> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Field(path) => vec![&path[0]],
            Self::Bracketed(inner) => inner.fields(),
            Self::Joined(left, _, right) => [left.fields(), right.fields()].concat(),
        }
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Field(path) => {
                let names: Vec<_> = path.iter().map(|name| name.unraw().to_string()).collect();
                f.write_str(&names.join("."))
            }
            Self::Bracketed(inner) => write!(f, "({inner})"),
            Self::Joined(left, operator, right) => {
                let (spelled, ..) = signature(operator).ok_or(fmt::Error)?;
                write!(f, "{left} {spelled} {right}")
            }
        }
    }
}
