//! The inner loops of reading and writing: getting and setting properties by name.
//!
//! The `godot` crate looks up a class's name under a lock at each call, and twice at each cast.
//! That was a quarter of the time of writing. Its `set` also does not tell whether anything took
//! the value.

use std::mem::ManuallyDrop;

use godot::prelude::*;
use godot::sys;

/// An object, which may have been freed. It then has no properties.
#[derive(Clone)]
pub struct Handle {
    variant: Variant,
    id: InstanceId,
}

impl Handle {
    pub fn new<T: GodotClass>(object: &Gd<T>) -> Self {
        Self { variant: object.to_variant(), id: object.instance_id_unchecked() }
    }

    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    pub fn id(&self) -> InstanceId {
        self.id
    }

    pub fn is_alive(&self) -> bool {
        self.id.lookup_validity()
    }

    /// It is `None` if the object has been freed, or is no `T`.
    pub fn object<T: GodotClass>(&self) -> Option<Gd<T>> {
        self.variant.try_to().ok()
    }

    /// It is null for a property that is not there.
    #[inline]
    pub fn get(&self, name: &StringName) -> Variant {
        let mut found = 0;
        // SAFETY: the pointers are to live values of the types that the function takes. It checks
        // that the object is alive, and initializes its result even if it finds no property.
        let value = unsafe {
            Variant::new_with_var_uninit(|result| {
                let get = sys::interface_fn!(variant_get_named);
                get(self.variant.var_sys(), name.string_sys(), result, &raw mut found);
            })
        };
        // Of a freed object, the engine gives a text that says so.
        if found == 0 { Variant::nil() } else { value }
    }

    /// The property's value, unless it has the type and the value of `default`.
    #[inline]
    pub fn get_unless(&self, name: &StringName, default: &Variant) -> Option<Variant> {
        let value = self.get(name);
        // SAFETY: both are live Variants. The value is destroyed once: either here, or by whoever
        // it is returned to.
        unsafe {
            if sys::interface_fn!(variant_hash_compare)(value.var_sys(), default.var_sys()) == 0 {
                return Some(value);
            }
            sys::interface_fn!(variant_destroy)(ManuallyDrop::new(value).var_sys_mut());
        }
        None
    }

    /// Tells whether anything took the value.
    #[inline]
    pub fn set(&self, name: &StringName, value: &Variant) -> bool {
        let mut valid = 0;
        // SAFETY: the pointers are to live values of the types that the function takes. It writes
        // to `valid` and to the object, not to the Variant, and checks that the object is alive.
        unsafe {
            sys::interface_fn!(variant_set_named)(
                sys::SysPtr::force_mut(self.variant.var_sys()),
                name.string_sys(),
                value.var_sys(),
                &raw mut valid,
            );
        }
        valid != 0
    }
}
