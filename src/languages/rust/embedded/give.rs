//! Writing answers as JSON, in the shape of the function's own types.

use std::fmt::Debug;
use std::io::Write;
use std::str;

pub struct Reply {
    pub line: Vec<u8>,
    /// A `u8` is a letter if the problem's answer is made of them, and otherwise a number.
    pub has_letters: bool,
}

/// The error is what JSON cannot hold, in Rust's notation.
pub type Given = Result<(), String>;

pub trait Give {
    fn give(&self, reply: &mut Reply) -> Given;

    /// What None is in an `Option` of this type.
    fn give_none(_: &mut Reply) -> Given
    where
        Self: Sized,
    {
        Err("None".into())
    }
}

#[inline]
pub fn add_string(out: &mut Vec<u8>, text: &str) {
    out.push(b'"');
    for byte in text.bytes() {
        match byte {
            b'"' | b'\\' => out.extend_from_slice(&[b'\\', byte]),
            0..=31 => drop(write!(out, "\\u{:04x}", byte)),
            _ => out.push(byte),
        }
    }
    out.push(b'"');
}

impl Reply {
    /// Numbers and bools are given as they are, and the judge decides whether 1 will do for true.
    #[inline]
    fn word(&mut self, word: &dyn Debug) -> Given {
        let start = self.line.len();
        let _ = write!(self.line, "{:?}", word);
        let word = str::from_utf8(&self.line[start..]).unwrap_or("");
        let is_integer = word.bytes().all(|byte| matches!(byte, b'-' | b'0'..=b'9'));
        if word.ends_with("inf") || word == "NaN" || (is_integer && word.parse::<i64>().is_err()) {
            return Err(word.into());
        }
        Ok(())
    }

    fn list<T: Give>(&mut self, items: impl IntoIterator<Item = T>) -> Given {
        self.line.push(b'[');
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.line.push(b',');
            }
            item.give(self).map_err(|text| format!("a list that holds {}", text))?;
        }
        self.line.push(b']');
        Ok(())
    }
}

/// Each line gives a type's parameters, the type, and how to write one.
macro_rules! give_as {
    ($([$($generics:tt)*] $type:ty, |$it:ident, $reply:ident| $write:expr;)+) => {$(
        impl<$($generics)*> Give for $type {
            #[inline]
            fn give(&self, $reply: &mut Reply) -> Given {
                let $it = self;
                $write
            }
        }
    )+};
    ($($type:ty),+) => { give_as! { $([] $type, |it, reply| reply.word(it);)+ } };
}

give_as!(i8, i16, i32, i64, i128, isize, u16, u32, u64, u128, usize, f32, f64, bool);
give_as! {
    [] u8, |it, reply| if reply.has_letters { char::from(*it).give(reply) } else { reply.word(it) };
    [] char, |it, reply| it.encode_utf8(&mut [0; 4]).give(reply);
    [] str, |it, reply| Ok(add_string(&mut reply.line, it));
    [] String, |it, reply| it.as_str().give(reply);
    [T: Give] [T], |it, reply| reply.list(it);
    [T: Give] Vec<T>, |it, reply| reply.list(it);
    [T: Give] std::collections::VecDeque<T>, |it, reply| reply.list(it);
    [T: Give, const N: usize] [T; N], |it, reply| reply.list(it);
    [T: Give] (T, T), |it, reply| reply.list([&it.0, &it.1]);
    [T: Give + ?Sized] &T, |it, reply| T::give(it, reply);
    [T: Give + ?Sized] &mut T, |it, reply| T::give(it, reply);
    [T: Give] Option<T>, |it, reply| match it { Some(it) => it.give(reply), None => T::give_none(reply) };
    [] (), |_it, reply| Ok(reply.line.extend_from_slice(b"null"));
}
