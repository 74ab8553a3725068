//! Writing results as JSON. A type can stand for a result of the kind K if it is `Give<K>`.

use crate::kind::{Bool, Float, Integer, Letter, List};
use std::any::TypeId;
use std::fmt::Debug;
use std::io::Write;
use std::str;

/// The error is what JSON cannot hold, in Rust's notation.
pub type Given = Result<(), String>;

pub trait Give<K> {
    fn give(&self, out: &mut Vec<u8>) -> Given;
}

fn is_letter<K: 'static>() -> bool {
    TypeId::of::<K>() == TypeId::of::<Letter>()
}

/// Gives a result, for which a lone letter needs its quotes.
pub fn give_whole<K: 'static, T: Give<K>>(value: &T, out: &mut Vec<u8>) -> Given {
    let quote: &[u8] = if is_letter::<K>() { b"\"" } else { b"" };
    out.extend_from_slice(quote);
    value.give(out)?;
    out.extend_from_slice(quote);
    Ok(())
}

#[inline]
fn add_escaped(out: &mut Vec<u8>, text: &str) {
    for byte in text.bytes() {
        match byte {
            b'"' | b'\\' => out.extend_from_slice(&[b'\\', byte]),
            0..=31 => drop(write!(out, "\\u{:04x}", byte)),
            _ => out.push(byte),
        }
    }
}

pub fn add_string(out: &mut Vec<u8>, text: &str) {
    out.push(b'"');
    add_escaped(out, text);
    out.push(b'"');
}

/// Numbers and bools are given as they are, and the judge decides whether 1 will do for true.
macro_rules! give_scalars {
    ($($type:ty),+) => {$(
        give_scalars!($type: Integer);
        give_scalars!($type: Float);
        give_scalars!($type: Bool);
    )+};
    ($type:ty: $kind:ty) => {
        impl Give<$kind> for $type {
            #[inline]
            fn give(&self, out: &mut Vec<u8>) -> Given {
                give_word(out, self)
            }
        }
    };
}

give_scalars!(i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64, bool);

#[inline]
fn give_word(out: &mut Vec<u8>, word: &dyn Debug) -> Given {
    let start = out.len();
    let _ = write!(out, "{:?}", word);
    let word = str::from_utf8(&out[start..]).unwrap_or("");
    let is_integer = word.bytes().all(|byte| matches!(byte, b'-' | b'0'..=b'9'));
    if word.ends_with("inf") || word == "NaN" || (is_integer && word.parse::<i64>().is_err()) {
        return Err(word.into());
    }
    Ok(())
}

/// A letter comes without quotes, as it is always given within a string.
impl Give<Letter> for char {
    #[inline]
    fn give(&self, out: &mut Vec<u8>) -> Given {
        add_escaped(out, self.encode_utf8(&mut [0; 4]));
        Ok(())
    }
}

impl Give<Letter> for u8 {
    #[inline]
    fn give(&self, out: &mut Vec<u8>) -> Given {
        char::from(*self).give(out)
    }
}

impl Give<List<Letter>> for str {
    fn give(&self, out: &mut Vec<u8>) -> Given {
        add_string(out, self);
        Ok(())
    }
}

impl Give<List<Letter>> for String {
    fn give(&self, out: &mut Vec<u8>) -> Given {
        self.as_str().give(out)
    }
}

impl<K: 'static, T: Give<K>> Give<List<K>> for [T] {
    fn give(&self, out: &mut Vec<u8>) -> Given {
        let is_string = is_letter::<K>();
        out.push(if is_string { b'"' } else { b'[' });
        for (index, item) in self.iter().enumerate() {
            if index > 0 && !is_string {
                out.push(b',');
            }
            item.give(out).map_err(|text| format!("a list that holds {}", text))?;
        }
        out.push(if is_string { b'"' } else { b']' });
        Ok(())
    }
}

/// Each line names a type that is given as another is, and how to get the one from the other.
macro_rules! give_as {
    ($([$($extra:tt)*] $kind:ty => $type:ty, |$it:ident| $other:expr;)+) => {$(
        impl<K: 'static, T: Give<K> $($extra)*> Give<$kind> for $type {
            fn give(&self, out: &mut Vec<u8>) -> Given {
                let $it = self;
                Give::<$kind>::give($other, out)
            }
        }
    )+};
}

give_as! {
    [] List<K> => Vec<T>, |it| &it[..];
    [, const N: usize] List<K> => [T; N], |it| &it[..];
    [] List<K> => (T, T), |it| &[&it.0, &it.1];
    [+ ?Sized] K => &T, |it| &**it;
    [+ ?Sized] K => &mut T, |it| &**it;
    [] K => Option<T>, |it| it.as_ref().ok_or("None")?;
}
