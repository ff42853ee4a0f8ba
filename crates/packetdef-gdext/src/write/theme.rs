//! The theme overrides of controls, which are most of their properties.

use godot::classes::Control;
use godot::prelude::*;

/// How the name starts of a property that a `Control` lists, and stores unless it is null.
pub const THEME_OVERRIDE: &str = "theme_override_";

/// What a theme override stands for. To ask whether it is there is much faster than to get it.
pub struct ThemeItem {
    is_overridden: fn(&Control, &StringName) -> bool,
    name: StringName,
}

impl ThemeItem {
    pub fn of(property: &str) -> Option<Self> {
        let (kind, name) = property.strip_prefix(THEME_OVERRIDE)?.split_once('/')?;
        let is_overridden: fn(&Control, &StringName) -> bool = match kind {
            "colors" => |control, name| control.has_theme_color_override(name),
            "constants" => |control, name| control.has_theme_constant_override(name),
            "fonts" => |control, name| control.has_theme_font_override(name),
            "font_sizes" => |control, name| control.has_theme_font_size_override(name),
            "icons" => |control, name| control.has_theme_icon_override(name),
            "styles" => |control, name| control.has_theme_stylebox_override(name),
            _ => return None,
        };
        Some(Self { is_overridden, name: name.into() })
    }

    pub fn is_overridden(&self, control: &Control) -> bool {
        (self.is_overridden)(control, &self.name)
    }
}
