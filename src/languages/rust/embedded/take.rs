//! Reading arguments. A parameter can be given a value of the kind K if its type is `Take<K>`, so the
//! compiler both picks and checks each conversion.

use crate::give::{give_whole, Give, Given};
use crate::kind::{Bool, Float, Integer, Letter, List};
use std::any::type_name;
use std::cell::UnsafeCell;
use std::fmt::Display;
use std::io::Write;
use std::str::{self, FromStr};

pub trait Take<K>: Sized + 'static {
    /// How a call is written: see value/call.h.
    const PASSING: &'static str = "value";
    fn brackets() -> Vec<String>;

    /// Gives None if the type cannot hold the value, and the request then says why.
    fn take(request: &mut Request) -> Option<Self>;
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

fn around(opening: &str, closing: &str, mut inner: Vec<String>) -> Vec<String> {
    inner.insert(0, closing.into());
    inner.insert(0, opening.into());
    inner
}

fn after(prefix: &str, mut brackets: Vec<String>) -> Vec<String> {
    brackets[0].insert_str(0, prefix);
    if brackets[1] == "false" {
        brackets[1].insert_str(0, prefix); // A bool's pair is its two words.
    }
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
