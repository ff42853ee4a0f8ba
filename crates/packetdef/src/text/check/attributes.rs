//! The check that each attribute of a field has something in its type to act on.

use super::{Checked, refuse_if};
use crate::shape::{Mistake, TextFormat};
use crate::text::form::Form;

pub(super) const fn check(form: &Form, format: &TextFormat) -> Checked<()> {
    let value = without_option(form);
    let (leaf, nullable) = innermost(form);
    let grows = matches!(value, Form::List { fixed: None, .. });
    refuse_if!(
        format.null.is_some() && !nullable,
        "`null` needs an `Option`: wrap the type in one"
    );
    refuse_if!(
        format.range.is_some() && !matches!(leaf, Form::Integer),
        "`range` needs an integer: remove it, or change the type"
    );
    refuse_if!(
        format.space.is_some() && !matches!(leaf, Form::Text { owned: true }),
        "`space` needs text that can be changed: use `String`, `CompactString` or `Cow<str>`"
    );
    refuse_if!(
        format.to_end && !matches!(value.core(), Form::Text { .. } | Form::Coded),
        "`to_end` needs text: use `String` or the like; a list of records runs to the end by itself"
    );
    refuse_if!(
        format.length.is_some() && !grows && !matches!(value, Form::Text { .. }),
        "`length` needs text or a list that can grow: remove it, or change the type"
    );
    refuse_if!(
        format.inline && !matches!(form, Form::List { fixed: None, .. }),
        "`extra` needs a list: use `Extra` or `Vec<String>`"
    );
    refuse_if!(
        (format.counted || format.end.is_some()) && !grows,
        "`counted` and `end` need a list that can grow: use `Vec` or `SmallVec`"
    );
    refuse_if!(
        format.separator.is_some() && !has_parts(value),
        "`separator` needs a record or a list: for what stands before a field, use `before`"
    );
    refuse_if!(
        format.item_separator.is_some()
            && !matches!(value, Form::List { item, .. } if has_parts(without_option(item))),
        "`item_separator` needs a list of records or of lists: for what joins the items, use `separator`"
    );
    Ok(())
}

const fn without_option(form: &Form) -> &Form {
    if let Form::Nullable(inner) = form { inner } else { form }
}

const fn has_parts(form: &Form) -> bool {
    matches!(form, Form::Record(_) | Form::Choice(..) | Form::List { .. })
}

/// What is inside all options and lists, and whether there was an option on the way.
const fn innermost(form: &Form) -> (&Form, bool) {
    match form {
        Form::Nullable(inner) => (innermost(inner).0, true),
        Form::List { item, .. } => innermost(item),
        _ => (form, false),
    }
}
