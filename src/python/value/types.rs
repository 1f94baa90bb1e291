//! The built-in types, the exceptions among them.

macro_rules! types {
    ($($variant:ident $name:literal $parent:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u64)]
        #[expect(clippy::enum_variant_names, reason = "they are Python's names")]
        pub enum Type {
            $($variant,)*
        }

        impl Type {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            fn parent(self) -> Self {
                match self {
                    $(Self::$variant => Self::$parent,)*
                }
            }
        }
    };
}

types! {
    NoneType "NoneType" Object,
    Bool "bool" Int,
    Int "int" Object,
    Float "float" Object,
    Str "str" Object,
    Tuple "tuple" Object,
    List "list" Object,
    Set "set" Object,
    FrozenSet "frozenset" Object,
    Dict "dict" Object,
    DefaultDict "defaultdict" Dict,
    Counter "Counter" Dict,
    OrderedDict "OrderedDict" Dict,
    Deque "deque" Object,
    Range "range" Object,
    Keys "dict_keys" Object,
    Values "dict_values" Object,
    Items "dict_items" Object,
    Function "function" Object,
    Generator "generator" Object,
    Class "type" Object,
    Object "object" Object,
    BaseException "BaseException" Object,
    Exception "Exception" BaseException,
    ArithmeticError "ArithmeticError" Exception,
    ZeroDivisionError "ZeroDivisionError" ArithmeticError,
    OverflowError "OverflowError" ArithmeticError,
    LookupError "LookupError" Exception,
    IndexError "IndexError" LookupError,
    KeyError "KeyError" LookupError,
    NameError "NameError" Exception,
    UnboundLocalError "UnboundLocalError" NameError,
    RuntimeError "RuntimeError" Exception,
    NotImplementedError "NotImplementedError" RuntimeError,
    RecursionError "RecursionError" RuntimeError,
    AssertionError "AssertionError" Exception,
    AttributeError "AttributeError" Exception,
    FrozenInstanceError "FrozenInstanceError" AttributeError,
    ImportError "ImportError" Exception,
    MemoryError "MemoryError" Exception,
    StopIteration "StopIteration" Exception,
    TypeError "TypeError" Exception,
    ValueError "ValueError" Exception,
    KeyboardInterrupt "KeyboardInterrupt" BaseException,
}

impl Type {
    /// Itself, and then each type that it is a kind of.
    pub fn lineage(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |&class| (class != Self::Object).then(|| class.parent()))
    }

    pub fn is_a(self, other: Self) -> bool {
        self.lineage().any(|class| class == other)
    }

    pub fn is_set(self) -> bool {
        matches!(self, Self::Set | Self::FrozenSet)
    }

    /// The module in which a program finds it by name.
    pub fn module(self) -> Option<&'static str> {
        match self {
            Self::NoneType | Self::Keys | Self::Values | Self::Items | Self::Function | Self::Generator => None,
            Self::DefaultDict | Self::Counter | Self::OrderedDict | Self::Deque => Some("collections"),
            Self::FrozenInstanceError => Some("dataclasses"),
            _ => Some("builtins"),
        }
    }
}
