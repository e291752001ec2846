//! Between kote's types and each language's spelling of them.

use crate::language::Family;
use crate::syntax::words;
use crate::value::{MAX_DEPTH, Type};

/// The type as the sites write it in that language.
pub fn spell(family: Family, ty: &Type) -> String {
    use Family::*;
    let Type::List(item) = ty else {
        return scalar_name(family, ty).to_owned();
    };
    let inner = spell(family, item);
    match family {
        Java | JavaScript | CSharp => format!("{inner}[]"),
        Cpp => format!("vector<{inner}>"),
        C => format!("{inner}*"),
        Rust => format!("Vec<{inner}>"),
        Go => format!("[]{inner}"),
        Python => format!("list[{inner}]"),
        Kotlin if matches!(**item, Type::String | Type::List(_)) => format!("Array<{inner}>"),
        Kotlin => format!("{inner}Array"),
    }
}

fn scalar_name(family: Family, ty: &Type) -> &'static str {
    let [int, long, float, boolean, letter, string] = match family {
        Family::Python => ["int", "int", "float", "bool", "str", "str"],
        Family::JavaScript => ["number", "number", "number", "boolean", "string", "string"],
        Family::Java => ["int", "long", "double", "boolean", "char", "String"],
        Family::Cpp => ["int", "long long", "double", "bool", "char", "string"],
        Family::C => ["int", "long long", "double", "bool", "char", "char*"],
        Family::Rust => ["i32", "i64", "f64", "bool", "char", "String"],
        Family::Kotlin => ["Int", "Long", "Double", "Boolean", "Char", "String"],
        Family::CSharp => ["int", "long", "double", "bool", "char", "string"],
        Family::Go => ["int", "int64", "float64", "bool", "rune", "string"],
    };
    match ty {
        Type::Int => int,
        Type::Long => long,
        Type::Float => float,
        Type::Bool => boolean,
        Type::Char => letter,
        Type::String | Type::List(_) => string,
    }
}

/// The type that a declaration means, if it is one of kote's.
pub fn read(family: Family, written: &str) -> Option<Type> {
    let mut depth = written.matches(['*', ',']).count();
    if family != Family::Python {
        depth += written.matches('[').count();
    }
    if written.contains(',') && !written.contains("[,") {
        return None;
    }
    let mut scalar = None;
    for word in words(written).map(str::to_lowercase) {
        let item = word.strip_suffix("array").unwrap_or(&word);
        depth += usize::from(item != word);
        match item {
            "vector" | "vec" | "list" | "ilist" | "arraylist" | "mutablelist" => {
                depth += usize::from(item == word)
            }
            "" | "const" | "final" | "std" | "mut" | "unsigned" | "signed" => {}
            "int" | "integer" | "i32" | "short" | "int32" | "int32_t" => {
                scalar = scalar.or(Some(Type::Int))
            }
            "long" | "ll" | "i64" | "u32" | "u64" | "usize" | "int64" | "int64_t" | "size_t" => {
                scalar = Some(Type::Long)
            }
            "double" | "float" | "f32" | "f64" | "float32" | "float64" => {
                scalar = Some(Type::Float)
            }
            "bool" | "boolean" => scalar = Some(Type::Bool),
            "char" | "character" | "rune" | "byte" => scalar = Some(Type::Char),
            "string" | "str" | "stringbuilder" => scalar = Some(Type::String),
            size if size.bytes().all(|c| c.is_ascii_digit()) => {}
            _ => return None,
        }
    }
    let (scalar, depth) = match scalar? {
        Type::Char if family == Family::C && depth > 0 => (Type::String, depth - 1),
        scalar => (scalar, depth),
    };
    (depth <= MAX_DEPTH).then(|| (0..depth).fold(scalar, |item, _| Type::List(Box::new(item))))
}
