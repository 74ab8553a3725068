//! Conversions between a problem's values and Rust's types. A parameter can be given a value of
//! the kind K if its type is `Take<K>`, so the compiler both picks and checks each conversion.

use std::any::{type_name, TypeId};
use std::cell::UnsafeCell;
use std::fmt::{Debug, Display};
use std::io::Write;
use std::marker::PhantomData;
use std::str::{self, FromStr};

// The kinds of value. A string is a list of letters.
pub struct Integer;
pub struct Float;
pub struct Bool;
pub struct Letter;
pub struct List<K>(PhantomData<K>);

pub trait Take<K>: Sized + 'static {
    /// How a call is written: see value/call.h.
    const PASSING: &'static str = "value";
    fn brackets() -> Vec<String>;

    /// Gives None if the type cannot hold the value, and the request then says why.
    fn take(request: &mut Request) -> Option<Self>;
}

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

pub trait Mutable {}
impl<T: ?Sized> Mutable for &mut T {}

/// Owns what an argument borrows, and can write it out after the call.
type Loan = Box<dyn Fn(&mut Vec<u8>) -> Given>;

#[derive(Default)]
pub struct Request {
    line: Vec<u8>,
    at: usize,
    is_quoted: bool,
    sizes: [usize; 2], // of the latest array, and of its first row
    loans: Vec<Loan>,
    pub misfit: String,
}

impl Request {
    pub fn new(mut line: Vec<u8>) -> Request {
        line.truncate(line.len() - "]\n".len());
        line.push(b',');
        Request { line, at: 1, ..Request::default() }
    }

    /// Makes one of the sizes a further argument.
    pub fn add_size(&mut self, level: usize) {
        let _ = write!(self.line, "{},", self.sizes[level]);
    }

    pub fn count_loans(&self) -> usize {
        self.loans.len()
    }

    pub fn give_loan(&self, index: usize, out: &mut Vec<u8>) -> Given {
        self.loans[index](out)
    }

    /// The reference is good until the request is dropped, which is after the call.
    fn lend<K: 'static, T: Give<K> + 'static>(&mut self, value: T) -> &'static mut T {
        let owner = Box::new(UnsafeCell::new(value));
        let address = owner.get();
        self.loans.push(Box::new(move |out| give_whole(unsafe { &*owner.get() }, out)));
        unsafe { &mut *address }
    }

    fn refuse<T>(&mut self, value: &dyn Display) -> Option<T> {
        self.misfit = format!("takes {}, which cannot hold {}.", type_name::<T>(), value);
        self.misfit += " Declare a type that holds all that the problem allows.";
        None
    }

    #[inline]
    fn peek(&mut self) -> u8 {
        while !self.is_quoted && matches!(self.line[self.at], b',' | b' ') {
            self.at += 1;
        }
        self.line[self.at]
    }

    fn word<T: FromStr>(&mut self) -> Option<T> {
        self.peek();
        let start = self.at;
        while !matches!(self.line[self.at], b',' | b']') {
            self.at += 1;
        }
        let word = str::from_utf8(&self.line[start..self.at]).ok()?;
        match word.parse() {
            Ok(value) => Some(value),
            Err(_) => self.refuse(&String::from(word)),
        }
    }

    #[inline]
    fn letter(&mut self) -> u8 {
        let quote = usize::from(self.peek() == b'"');
        self.at += quote;
        self.at += usize::from(self.line[self.at] == b'\\');
        let letter = self.line[self.at];
        self.at += 1 + quote;
        letter
    }

    fn list<K, T: Take<K>>(&mut self) -> Option<Vec<T>> {
        self.is_quoted = self.peek() == b'"';
        let closer = if self.is_quoted { b'"' } else { b']' };
        let (mut items, mut width) = (Vec::new(), 0);
        self.at += 1;
        self.sizes = [0, 0];
        while self.peek() != closer {
            items.push(T::take(self)?);
            if items.len() == 1 {
                width = self.sizes[0];
            }
        }
        self.at += 1;
        self.is_quoted = false;
        self.sizes = [items.len(), width];
        Some(items)
    }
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

fn around(opening: &str, closing: &str, mut inner: Vec<String>) -> Vec<String> {
    inner.insert(0, closing.into());
    inner.insert(0, opening.into());
    inner
}

fn after(prefix: &str, mut brackets: Vec<String>) -> Vec<String> {
    brackets[0].insert_str(0, prefix);
    brackets
}

/// Each line names a kind, the types that take it, what stands round a literal, and its reader.
macro_rules! take_scalars {
    ($($kind:ty => $($type:ty),+: $opening:expr, $closing:expr, $passing:expr, $read:expr;)+) => {$($(
        impl Take<$kind> for $type {
            const PASSING: &'static str = $passing;
            fn brackets() -> Vec<String> {
                around($opening, $closing, Vec::new())
            }
            #[inline]
            fn take(request: &mut Request) -> Option<Self> {
                $read(request)
            }
        }
    )+)+};
}

take_scalars! {
    Integer => i8, i16, i32, i64, i128, isize: "", "", "value", Request::word;
    Integer => u8, u16, u32, u64, u128, usize: "", "", "value", Request::word;
    Integer => f64: "", ".0", "value", Request::word;
    Float => f32, f64: "", "", "value", Request::word;
    Bool => bool: "true", "false", "value", Request::word;
    Letter => char: "", "", "letters", |r: &mut Request| Some(r.letter().into());
    Letter => u8: "b", "", "letters", |r: &mut Request| Some(r.letter());
    List<Letter> => String: "", ".to_string()", "strings", take_string;
    List<Letter> => &'static str: "", "", "strings", |r: &mut Request| {
        take_string(r).map(|string| r.lend::<List<Letter>, _>(string).as_str())
    };
}

#[inline]
fn take_string(request: &mut Request) -> Option<String> {
    String::from_utf8(request.list::<Letter, u8>()?).ok()
}

impl<K, T: Take<K>> Take<List<K>> for Vec<T> {
    const PASSING: &'static str = T::PASSING;
    fn brackets() -> Vec<String> {
        around("vec![", "]", T::brackets())
    }
    fn take(request: &mut Request) -> Option<Self> {
        request.list()
    }
}

impl<K, T: Take<K>, const N: usize> Take<List<K>> for [T; N] {
    const PASSING: &'static str = T::PASSING;
    fn brackets() -> Vec<String> {
        around("[", "]", T::brackets())
    }
    fn take(request: &mut Request) -> Option<Self> {
        let items: Result<Self, Vec<T>> = request.list()?.try_into();
        items.map_or_else(|items| request.refuse(&format!("{} items", items.len())), Some)
    }
}

impl<K, T: Take<K>> Take<List<K>> for (T, T) {
    const PASSING: &'static str = T::PASSING;
    fn brackets() -> Vec<String> {
        around("(", ")", T::brackets())
    }
    fn take(request: &mut Request) -> Option<Self> {
        <[T; 2]>::take(request).map(|[first, second]| (first, second))
    }
}

/// References to anything that can be taken, and slices.
macro_rules! take_references {
    ($prefix:expr, $($mutability:tt)*) => {
        impl<K: 'static, T: Take<K> + Give<K>> Take<K> for &'static $($mutability)* T {
            const PASSING: &'static str = T::PASSING;
            fn brackets() -> Vec<String> {
                after($prefix, T::brackets())
            }
            fn take(request: &mut Request) -> Option<Self> {
                let value = T::take(request)?;
                Some(request.lend(value))
            }
        }

        impl<K: 'static, T: Take<K> + Give<K>> Take<List<K>> for &'static $($mutability)* [T] {
            const PASSING: &'static str = T::PASSING;
            fn brackets() -> Vec<String> {
                after($prefix, around("[", "]", T::brackets()))
            }
            fn take(request: &mut Request) -> Option<Self> {
                let items = request.list::<K, T>()?;
                Some(request.lend::<List<K>, _>(items))
            }
        }
    };
}

take_references!("&",);
take_references!("&mut ", mut);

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
