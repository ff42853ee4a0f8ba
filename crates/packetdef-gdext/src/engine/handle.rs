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

    /// Its script, or null. Asked for by name, it would be looked for among all the script's own.
    #[inline]
    pub fn script(&self) -> Variant {
        /// The hash of the method's signature, by which every engine of version 4 finds it.
        const SIGNATURE: i64 = 1_214_101_251;
        thread_local!(static GET_SCRIPT: sys::GDExtensionMethodBindPtr = {
            let [class, method] = ["Object", "get_script"].map(StringName::from);
            // SAFETY: both names are alive.
            unsafe { sys::interface_fn!(classdb_get_method_bind)(class.string_sys(), method.string_sys(), SIGNATURE) }
        });
        let (mut script, method) = (Variant::nil(), GET_SCRIPT.with(|it| *it));
        assert!(!method.is_null(), "the engine has Object.get_script");
        // SAFETY: the object is null if it has been freed. The method is every object's, takes no
        // arguments and assigns to a live Variant.
        unsafe {
            let object = sys::interface_fn!(object_get_instance_from_id)(self.id.to_i64() as u64);
            if !object.is_null() {
                let call = sys::interface_fn!(object_method_bind_ptrcall);
                call(method, object, std::ptr::null(), script.var_sys_mut().cast());
            }
        }
        script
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
