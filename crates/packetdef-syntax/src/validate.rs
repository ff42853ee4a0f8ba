//! Mistakes that the attributes alone reveal. Those that depend on a field's type are found by
//! `const` checks in `packetdef`, since a macro sees only the type's name.

use proc_macro2::Span;

use crate::mistakes::Mistakes;
use crate::model::{Body, Definition, Field, Presence, Record, Term, Variant, snake_case};

pub fn definition(definition: &Definition, mistakes: &Mistakes) {
    whole_type(definition, mistakes);
    if definition.text {
        definition.records().into_iter().for_each(|record| field_order(record, mistakes));
    } else {
        refuse_text_attributes(definition, mistakes);
    }
    for record @ Record { fields, rules, .. } in definition.records() {
        former_names(fields.iter().map(|it| (it.name.clone(), &it.formerly, it.span)), mistakes);
        for name in rules.iter().flat_map(Term::fields) {
            let message = "this layout has no such field for `valid` to judge";
            mistakes.add_if(record.position_of(name).is_none(), name.span(), message);
        }
        mistakes.add_if(
            !rules.is_empty()
                && !definition.binary
                && (!definition.text || definition.codec.is_some()),
            definition.ident.span(),
            "a wire that is written by hand does not check `valid`: remove it",
        );
    }
    for field in definition.fields() {
        field_attributes(field, mistakes);
        mistakes.add_if(
            !definition.binary && (field.binary.len.is_some() || field.binary.flexible.is_some()),
            field.span,
            "`len` and `flint` are for the binary wire: give the type `binary` or an `id`, or remove them",
        );
        mistakes.add_if(
            !definition.binary
                && !definition.text
                && (field.text.range.is_some() || field.text.length.is_some()),
            field.span,
            "a wire that is written by hand does not check `range` and `length`: remove them",
        );
    }
    match &definition.body {
        Body::Newtype(field) => newtype(field, mistakes),
        Body::Choice(variants) => choice(variants, definition.binary, mistakes),
        Body::Record(_) | Body::Enumeration(_) => {}
    }
}

/// Each of `siblings` is a name, an earlier one, and where they stand.
fn former_names<'m>(
    siblings: impl Iterator<Item = (String, &'m Option<String>, Span)> + Clone,
    mistakes: &Mistakes,
) {
    let mut taken: Vec<_> = siblings.clone().map(|(name, ..)| name).collect();
    for (former, span) in siblings.filter_map(|(_, former, span)| Some((former.clone()?, span))) {
        let message = format!("stored JSON could mean two things by `{former}`: rename one");
        mistakes.add_if(taken.contains(&former), span, message);
        taken.push(former);
    }
}

/// An attribute that would have no effect is a mistake.
fn refuse_text_attributes(definition: &Definition, mistakes: &Mistakes) {
    // A type with no wire at all, or whose header was refused, has had its error.
    if !definition.binary && !mistakes.is_empty() {
        return;
    }
    let ignores_extra = definition.records().iter().any(|record| record.ignore_extra);
    let of_type = definition.text_only.or(ignores_extra.then_some("ignore_extra"));
    let of_fields = definition.fields().into_iter().map(|field| {
        // In a type that is only reflected, `optional` leaves a key out of the JSON.
        (field.span, field.text_only.filter(|&name| definition.binary || name != "optional"))
    });
    for (span, name) in [(definition.ident.span(), of_type)].into_iter().chain(of_fields) {
        if let Some(name) = name {
            let advice = "remove it, or give the type a `header` or `text`";
            mistakes.add(
                span,
                format!("`{name}` is for the text wire, which this type lacks: {advice}"),
            );
        }
    }
}

pub fn has_wire(definition: &Definition, mistakes: &Mistakes) {
    // A header or an id that was refused has been reported already.
    mistakes.add_if(
        !definition.text && !definition.binary && mistakes.is_empty(),
        definition.ident.span(),
        "say what this is: a packet with `#[packet(header = \"...\")]` or `#[packet(id = ...)]`, or a part of one with `#[packet(text)]` or `#[packet(binary)]`",
    );
}

pub fn has_no_wire(definition: &Definition, mistakes: &Mistakes) {
    let message = "`Reflect` gives no wire: derive `Packet` instead";
    mistakes.add_if(definition.text || definition.binary, definition.ident.span(), message);
}

fn whole_type(definition: &Definition, mistakes: &Mistakes) {
    let Definition { packet, body, .. } = definition;
    let refuse = |condition, message| mistakes.add_if(condition, definition.ident.span(), message);
    refuse(
        packet.header.is_none()
            && (packet.prefix || packet.trailing_space || !packet.aliases.is_empty()),
        "`alias`, `prefix` and `trailing_space` need a `header`",
    );
    refuse(
        !packet.is_packet() && (packet.authority.is_some() || !packet.examples.is_empty()),
        "`authority` and `example` are for packets: add a `header` or an `id`",
    );
    refuse(
        packet.is_packet() && (definition.codec.is_some() || matches!(body, Body::Enumeration(_))),
        "a packet has fields: put this value in a struct, and give that the header or id",
    );
    refuse(
        definition.separator.is_some()
            && (definition.codec.is_some() || definition.records().is_empty()),
        "`separator` joins fields, and this type is one token: remove it",
    );

    let headers: Vec<_> = packet.header.iter().chain(&packet.aliases).collect();
    let hides =
        |a: &str, b: &str| a == b || (packet.prefix && (a.starts_with(b) || b.starts_with(a)));
    refuse(
        headers.iter().enumerate().any(|(count, a)| headers[..count].iter().any(|b| hides(a, b))),
        "one of this packet's headers hides another: remove that `alias`",
    );
}

fn field_order(record: &Record, mistakes: &Mistakes) {
    let mut previous: Option<&Field> = None;
    for (_, field) in record.in_text_order() {
        let refuse = |condition, message: &str| mistakes.add_if(condition, field.span, message);
        if let Some(previous) = previous {
            let name = &previous.name;
            refuse(
                previous.text.position == field.text.position,
                &format!(
                    "`{name}` has index {} too: give one of them another",
                    field.text.position
                ),
            );
            refuse(
                previous.presence == Presence::Optional
                    && previous.default.is_none()
                    && field.default.is_some(),
                &format!(
                    "`{name}` is absent by default, so this must be too: give both a `default`"
                ),
            );
            refuse(
                previous.presence == Presence::Extra,
                &format!("`{name}` takes all surplus tokens: move this field before it"),
            );
            refuse(
                previous.presence == Presence::Optional && field.presence == Presence::Required,
                &format!(
                    "`{name}` may be missing, so this may be too: mark it `optional`, or move it up"
                ),
            );
        }
        refuse(
            field.text.before.is_some() && (previous.is_none() || field.text.gap > 0),
            "`before` separates a field from the one just before it, and there is none: remove it",
        );
        refuse(
            record.ignore_extra && field.presence == Presence::Extra,
            "surplus tokens are either kept or dropped: remove `extra` or `ignore_extra`",
        );
        previous = Some(field);
    }
}

fn field_attributes(field: &Field, mistakes: &Mistakes) {
    let text = &field.text;
    let refuse = |condition, message| mistakes.add_if(condition, field.span, message);
    refuse(
        text.counted && text.end.is_some(),
        "a list has a count or a sentinel: remove `counted` or `end`",
    );
    refuse(text.end.as_deref() == Some(""), "an empty sentinel cannot be seen: spell it");
    refuse(text.space == Some(b' '), "`space` names what stands for a space, such as '^'");
    refuse(
        text.before.is_some() && text.double_space,
        "`before` replaces the space that `double_space` would double: remove one",
    );
    refuse(
        text.return_packet && (text.describes_value() || text.to_end || text.codec.is_some()),
        "a return packet follows its own definition: remove the attributes that say how it is spelled",
    );
    refuse(
        text.codec.is_some() && text.describes_value(),
        "the codec spells the whole field: remove the other attributes that say how it is spelled",
    );
    let is_placed = text.before.is_some() || text.gap > 0 || text.double_space || text.to_end;
    let is_joined =
        text.separator.is_some() || text.counted || text.end.is_some() || text.length.is_some();
    refuse(
        field.presence == Presence::Extra && (is_placed || is_joined),
        "`extra` takes the surplus tokens as they stand: remove the attributes that place or bound it",
    );
}

fn newtype(field: &Field, mistakes: &Mistakes) {
    let text = &field.text;
    let is_placed =
        text.index.is_some() || text.before.is_some() || text.double_space || text.to_end;
    mistakes.add_if(
        is_placed || text.return_packet || field.presence != Presence::Required,
        field.span,
        "a newtype has no place in a line of its own: move this attribute to the field that holds it",
    );
    mistakes.add_if(
        field.default.is_some(),
        field.span,
        "a newtype has no constructor: move `default` to the field that holds it",
    );
}

fn choice(variants: &[Variant], binary: bool, mistakes: &Mistakes) {
    let names = variants.iter().map(|it| (snake_case(it.ident), &it.formerly, it.ident.span()));
    former_names(names, mistakes);
    for (count, variant) in variants.iter().enumerate() {
        mistakes.add_if(
            binary && variant.binary_tag.is_none(),
            variant.ident.span(),
            "a tag on the binary wire is one byte: give this variant a `tag` from 0 to 255",
        );
        for earlier in &variants[..count] {
            let (name, span) = (earlier.ident, variant.ident.span());
            let same_tag = (variant.tag.is_some() && earlier.tag == variant.tag)
                || (variant.binary_tag.is_some() && earlier.binary_tag == variant.binary_tag);
            mistakes.add_if(
                same_tag,
                span,
                format!("`{name}` has this tag too: give one of them another"),
            );
            let same_kind = snake_case(name) == snake_case(variant.ident);
            mistakes.add_if(
                same_kind,
                span,
                format!("`{name}` has the same name in snake case: rename one"),
            );
        }
        for field in &variant.record.fields {
            mistakes.add_if(
                field.name == "kind",
                field.span,
                "`kind` names the variant in JSON: rename this field",
            );
            mistakes.add_if(
                variant.record.wraps && field.presence != Presence::Required,
                field.span,
                "a field that may be missing needs a name: write `{ name: Type }`",
            );
        }
    }
}
