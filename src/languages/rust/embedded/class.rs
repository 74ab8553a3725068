//! A sequence of calls to one object. It is all inline, so that only a class's build pays for it.

use crate::give::{Give, Given, Reply};
use crate::take::Take;
use crate::{attempt, Case};

struct Method {
    has_letters: bool,
    may_refuse: bool,
}

pub struct Calls {
    methods: Vec<Method>,
    method: usize,
    index: usize,
    results: Reply,
    given: Given,
    refused: Vec<usize>,
}

impl Calls {
    /// Reads the request up to the constructor's arguments.
    #[inline]
    pub fn new(case: &mut Case) -> Option<Calls> {
        let request = &mut case.request;
        let mut methods = Vec::new();
        while request.peek() != b']' {
            request.pass_bracket();
            usize::take(request)?;
            let result = String::take(request)?;
            let has_letters = result.starts_with("char") || result.starts_with("string");
            methods.push(Method { has_letters, may_refuse: usize::take(request)? == 1 });
            Vec::<String>::take(request)?;
            request.pass_bracket();
        }
        (0..3).for_each(|_| request.pass_bracket());
        let method = usize::take(request)?;
        let results = Reply { line: b"[null".to_vec(), has_letters: false };
        Some(Calls { methods, method, index: 0, results, given: Ok(()), refused: Vec::new() })
    }

    /// The method of the next call, whose arguments are then ready to be read.
    #[inline]
    pub fn next_method(&mut self, case: &mut Case) -> Option<usize> {
        case.request.pass_bracket();
        if case.request.peek() == b']' || self.given.is_err() {
            return None;
        }
        case.request.pass_bracket();
        self.method = usize::take(&mut case.request)?;
        self.index += 1;
        Some(self.method)
    }

    pub fn make<T: Give, F: FnOnce() -> T>(&mut self, call: F) {
        let method = &self.methods[self.method];
        match if method.may_refuse { attempt(call) } else { Ok(call()) } {
            Ok(result) => {
                self.results.has_letters = method.has_letters;
                self.results.line.push(b',');
                self.given = result.give(&mut self.results);
            }
            Err(_) => self.refused.push(self.index),
        }
    }

    #[inline]
    pub fn finish(self, case: &Case) -> Option<Vec<u8>> {
        if !self.refused.is_empty() {
            return case.reply("refused", &|reply| self.refused.give(reply));
        }
        case.reply("value", &|reply| {
            reply.line.extend_from_slice(&self.results.line);
            reply.line.push(b']');
            self.given.clone()
        })
    }
}
