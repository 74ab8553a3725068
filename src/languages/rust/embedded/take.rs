//! Reading arguments, which the judge sends in the shape of the function's own types.

use crate::give::{Give, Given, Reply};
use std::any::type_name;
use std::cell::UnsafeCell;
use std::fmt::Display;
use std::str::{self, FromStr};

pub trait Take: Sized + 'static {
    /// Gives None if the type cannot hold the value, and the request then says why.
    fn take(request: &mut Request) -> Option<Self>;
}

pub trait Mutable {}
impl<T: ?Sized> Mutable for &mut T {}

/// Owns what an argument borrows, and can write it out after the call.
type Loan = Box<dyn Fn(&mut Reply) -> Given>;

pub struct Request {
    line: Vec<u8>,
    at: usize,
    pub loans: Vec<Loan>,
    pub misfit: String,
}

impl Request {
    /// The function and the place of its answer are built in, so this goes straight to the values,
    /// or to a class's methods.
    pub fn new(line: Vec<u8>) -> Request {
        let at = 2 + line[1..].iter().take_while(|&&byte| byte != b'[').count();
        Request { line, at, loans: Vec::new(), misfit: String::new() }
    }

    /// The reference is good until the request is dropped, which is after the call.
    fn lend<T: Give + 'static>(&mut self, value: T) -> &'static mut T {
        let owner = Box::new(UnsafeCell::new(value));
        let address = owner.get();
        self.loans.push(Box::new(move |reply| unsafe { &*owner.get() }.give(reply)));
        unsafe { &mut *address }
    }

    fn refuse<T>(&mut self, value: &dyn Display) -> Option<T> {
        self.misfit = format!("takes {}, which cannot hold {}.", type_name::<T>(), value);
        self.misfit += " Declare a type that holds all that the problem allows.";
        None
    }

    #[inline]
    pub fn peek(&mut self) -> u8 {
        while matches!(self.line[self.at], b',' | b' ') {
            self.at += 1;
        }
        self.line[self.at]
    }

    #[inline]
    pub fn pass_bracket(&mut self) {
        self.peek();
        self.at += 1;
    }

    pub fn word<T: FromStr>(&mut self) -> Option<T> {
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

    /// Hands each letter of a string to `add`.
    fn letters(&mut self, mut add: impl FnMut(u8)) {
        self.peek();
        self.at += 1;
        while self.line[self.at] != b'"' {
            let is_escape = self.line[self.at] == b'\\';
            self.at += usize::from(is_escape);
            add(if is_escape && self.line[self.at] == b'n' { b'\n' } else { self.line[self.at] });
            self.at += 1;
        }
        self.at += 1;
    }

    #[inline]
    fn byte(&mut self) -> Option<u8> {
        if self.peek() != b'"' {
            return self.word();
        }
        let mut byte = None;
        self.letters(|letter| byte = Some(letter));
        byte
    }

    #[inline]
    fn string(&mut self) -> String {
        let mut string = String::new();
        self.letters(|letter| string.push(letter.into()));
        string
    }

    fn list<T: Take>(&mut self) -> Option<Vec<T>> {
        let mut items = Vec::new();
        self.pass_bracket();
        while self.peek() != b']' {
            items.push(T::take(self)?);
        }
        self.at += 1;
        Some(items)
    }

    fn array<T: Take, const N: usize>(&mut self) -> Option<[T; N]> {
        let items: Result<[T; N], Vec<T>> = self.list()?.try_into();
        items.map_or_else(|items| self.refuse(&format!("{} items", items.len())), Some)
    }
}

/// Each line gives a type's parameters, the type, and how to read one.
macro_rules! take_as {
    ($([$($generics:tt)*] $type:ty, |$request:ident| $read:expr;)+) => {$(
        impl<$($generics)*> Take for $type {
            #[inline]
            fn take($request: &mut Request) -> Option<Self> {
                $read
            }
        }
    )+};
    ($($type:ty),+) => { take_as! { $([] $type, |request| request.word();)+ } };
}

take_as!(i8, i16, i32, i64, i128, isize, u16, u32, u64, u128, usize, f32, f64, bool);
take_as! {
    [] u8, |request| request.byte();
    [] char, |request| request.byte().map(char::from);
    [] String, |request| Some(request.string());
    [] &'static str, |request| <&String>::take(request).map(String::as_str);
    [T: Take] Vec<T>, |request| request.list();
    [T: Take] std::collections::VecDeque<T>, |request| request.list().map(Self::from);
    [T: Take, const N: usize] [T; N], |request| request.array();
    [T: Take] (T, T), |request| request.array().map(|[first, second]| (first, second));
    [T: Take + Give] &'static mut T, |request| T::take(request).map(|it| request.lend(it));
    [T: Take + Give] &'static T, |request| <&mut T>::take(request).map(|it| &*it);
    [T: Take + Give] &'static mut [T], |request| <&mut Vec<T>>::take(request).map(|it| &mut it[..]);
    [T: Take + Give] &'static [T], |request| <&Vec<T>>::take(request).map(|it| &it[..]);
}
