//! The names of attributes that the machine itself looks for. They have the same numbers in every program.

use super::code::NameId;

macro_rules! specials {
    ($($(#[$about:meta])* $variant:ident $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Special {
            $($(#[$about])* $variant,)*
        }

        impl Special {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

specials! {
    Init "__init__",
    PostInit "__post_init__",
    Equal "__eq__",
    Different "__ne__",
    Less "__lt__",
    AtMost "__le__",
    Greater "__gt__",
    AtLeast "__ge__",
    Hash "__hash__",
    Repr "__repr__",
    Str "__str__",
    Slots "__slots__",
    MatchArgs "__match_args__",
    /// From here on, only the library may assign them. This is a class, and then all that it inherits from.
    Lineage "__mro__",
    /// The number of a class's statement, by which `super()` finds it.
    Origin "__origin_number__",
    /// The names that a class's body annotates.
    Annotated "__annotated__",
    /// A class method that is called once the body of a subclass has run.
    Finish "__finish__",
    /// What a call of the class does, in place of making an instance.
    Make "__make__",
    /// The members of an enumeration: by name, and once each.
    Members "__members__",
    Listed "__listed__",
    /// The integer, string or exception that an instance also is.
    Plain "__plain__",
    /// Whether a class's instances refuse to change.
    IsFrozen "__is_frozen__",
    Fields "_fields",
    MemberName "_name_",
}

impl Special {
    pub const fn id(self) -> NameId {
        self as NameId
    }

    /// Whether a program may assign an attribute of this name. Python gives meanings to those in double underscores.
    pub fn can_be_assigned(name: &str) -> bool {
        let is_special = name.len() > 4 && name.starts_with("__") && name.ends_with("__");
        !is_special || Self::ALL[..Self::Lineage as usize].iter().any(|special| special.name() == name)
    }

    /// That of a comparison's sign, and the one that is tried on the other side.
    pub fn of_order(sign: &str) -> [Self; 2] {
        match sign {
            "<" => [Self::Less, Self::Greater],
            "<=" => [Self::AtMost, Self::AtLeast],
            ">" => [Self::Greater, Self::Less],
            _ => [Self::AtLeast, Self::AtMost],
        }
    }
}
