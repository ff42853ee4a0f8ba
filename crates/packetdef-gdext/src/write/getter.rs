//! The writer's inner loop: get a property and compare it with its default.
//!
//! The `godot` crate checks the thread and the object at each of the three calls that this takes.
//! Most properties are at their defaults, and those checks were a quarter of the time of writing.

use std::mem::ManuallyDrop;

use godot::prelude::*;
use godot::sys;

/// Gets the properties of one object. It holds a `Variant`, so it stays on the engine's thread.
pub struct Getter {
    object: Variant,
    get: unsafe extern "C" fn(
        sys::GDExtensionConstVariantPtr,
        sys::GDExtensionConstStringNamePtr,
        sys::GDExtensionUninitializedVariantPtr,
        *mut sys::GDExtensionBool,
    ),
    same: unsafe extern "C" fn(
        sys::GDExtensionConstVariantPtr,
        sys::GDExtensionConstVariantPtr,
    ) -> sys::GDExtensionBool,
    destroy: unsafe extern "C" fn(sys::GDExtensionVariantPtr),
}

impl Getter {
    pub fn new(object: &Gd<Object>) -> Self {
        Self {
            object: object.to_variant(),
            get: sys::interface_fn!(variant_get_named),
            same: sys::interface_fn!(variant_hash_compare),
            destroy: sys::interface_fn!(variant_destroy),
        }
    }

    /// The property's value, unless it has the type and the value of `default`.
    pub fn unless(&self, name: &StringName, default: &Variant) -> Option<Variant> {
        let mut found = 0;
        // SAFETY: the pointers are to live values of the types that the functions take. `get` checks
        // that the object is alive, and initializes its result even if it finds no property. That
        // is destroyed once: either here, or by whoever it is returned to.
        unsafe {
            let value = Variant::new_with_var_uninit(|result| {
                (self.get)(self.object.var_sys(), name.string_sys(), result, &raw mut found);
            });
            if (self.same)(value.var_sys(), default.var_sys()) == 0 {
                return Some(value);
            }
            (self.destroy)(ManuallyDrop::new(value).var_sys_mut());
        }
        None
    }
}
