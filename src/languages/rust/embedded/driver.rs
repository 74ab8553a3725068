//! Serves judge/protocol.h for the adapter that follows the person's code (see adapter.in). It must
//! build with Rust 1.63, which Debian 12 has.

use std::env;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::mem::ManuallyDrop;
use std::os::raw::{c_int, c_long};
use std::os::unix::io::FromRawFd;
use std::panic::{self, AssertUnwindSafe};
use std::process;
use std::ptr;
use std::sync::Mutex;

mod give;
mod take;
use give::{add_string, give_whole, Give};
use take::{Mutable, Request, Take};

/// The kinds of value that a problem has. A string is a list of letters.
pub mod kind {
    pub struct Integer;
    pub struct Float;
    pub struct Bool;
    pub struct Letter;
    pub struct List<K>(K);
}

const SIGABRT: c_int = 6;
const SS_ONSTACK: c_int = 1;
const CLOCK_PROCESS_CPUTIME_ID: c_int = 2;

#[repr(C)]
struct SignalStack {
    start: *mut u8,
    flags: c_int,
    size: usize,
}

extern "C" {
    fn clock_gettime(clock: c_int, time: *mut [c_long; 2]) -> c_int;
    fn sigaltstack(new: *const SignalStack, old: *mut SignalStack) -> c_int;
    fn signal(number: c_int, handler: extern "C" fn(c_int)) -> usize;
}

fn processor_nanoseconds() -> u64 {
    let mut time = [0; 2];
    unsafe { clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &mut time) };
    time[0] as u64 * 1_000_000_000 + time[1] as u64
}

fn send(message: &[u8]) {
    let mut replies = ManuallyDrop::new(unsafe { File::from_raw_fd(4) });
    let _ = replies.write_all(message);
}

fn error(cause: &str, line: u32, text: &str, trace: &str) -> Vec<u8> {
    let mut reply = format!("[\"error\",\"{}\",{},", cause, line).into_bytes();
    add_string(&mut reply, text);
    reply.push(b',');
    add_string(&mut reply, trace);
    reply.extend_from_slice(b"]\n");
    reply
}

/// Rust aborts when memory runs out, and also when the stack does. It does the latter from a
/// handler of its own, which runs on the signal stack.
extern "C" fn explain_abort(_: c_int) {
    let mut stack = SignalStack { start: ptr::null_mut(), flags: 0, size: 0 };
    unsafe { sigaltstack(ptr::null(), &mut stack) };
    if stack.flags & SS_ONSTACK != 0 {
        send(b"[\"error\",\"stack-overflow\",0,\"stack overflow\",\"\"]\n");
    } else if io::Error::last_os_error().kind() == io::ErrorKind::OutOfMemory {
        send(b"[\"error\",\"out-of-memory\",0,\"memory allocation failed\",\"\"]\n");
    }
}

/// The reply for a case's first panic. Later ones only pass it on, as `join().unwrap()` does.
static FIRST_PANIC: Mutex<Option<Vec<u8>>> = Mutex::new(None);

fn watch_for_errors(own_file: &'static str) {
    // Printing a backtrace would lose the error number that explains an abort.
    env::remove_var("RUST_BACKTRACE");
    // Rust's signal stack has room for only one handler at a time.
    let room = vec![0; 1 << 16].leak();
    let stack = SignalStack { start: room.as_mut_ptr(), flags: 0, size: room.len() };
    unsafe {
        sigaltstack(&stack, ptr::null_mut());
        signal(SIGABRT, explain_abort);
    }
    panic::set_hook(Box::new(move |panic| {
        let message = match panic.payload().downcast_ref::<String>() {
            Some(message) => message.as_str(),
            None => panic.payload().downcast_ref::<&str>().unwrap_or(&"with no message"),
        };
        let (file, line) = panic.location().map_or(("", 0), |place| (place.file(), place.line()));
        let text = format!("panicked: {}", message).replace('\n', " ");
        let trace = format!("at {}:{}\n{}", file, line, text);
        let reply = if file == own_file {
            error("raised", line, &text, &trace)
        } else {
            error("raised", 0, &text, if file.starts_with('/') { "" } else { &trace })
        };
        FIRST_PANIC.lock().unwrap().get_or_insert(reply);
    }));
}

/// Gives the error's reply if the work panics.
fn attempt<T, F: FnOnce() -> T>(work: F) -> Result<T, Vec<u8>> {
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    let reply = FIRST_PANIC.lock().unwrap().take();
    result.map_err(|_| reply.unwrap_or_else(|| error("raised", 0, "panicked", "")))
}

pub fn run_program<T>(own_file: &'static str, main: fn() -> T) -> T {
    watch_for_errors(own_file);
    attempt(main).unwrap_or_else(|reply| {
        send(&reply);
        process::exit(101)
    })
}

/// One run of the adapter. The first has no request, and only collects the call form.
#[derive(Default)]
pub struct Case {
    request: Option<Request>,
    form: String,
    changed: usize, // how many loans had been made when the changed argument was complete
    started: u64,
}

impl Case {
    fn take<K, T: Take<K>>(&mut self, index: usize, passing: &str) -> Option<T> {
        if self.request.is_none() {
            self.form += &format!(",[{},\"{}\"", index, passing);
            for part in T::brackets() {
                self.form += &format!(",\"{}\"", part);
            }
            self.form.push(']');
        }
        T::take(self.request.as_mut()?)
    }

    pub fn argument<K, T: Take<K>>(&mut self, index: usize) -> Option<T> {
        self.take(index, T::PASSING)
    }

    /// Like `argument`, for the one whose value after the call is the result.
    pub fn changed_argument<K, T: Take<K> + Mutable>(&mut self, index: usize) -> Option<T> {
        let argument = self.argument(index);
        self.changed = self.request.as_ref().map_or(0, Request::count_loans);
        argument
    }

    /// The "length" or the "width" of the last array, which has that index.
    pub fn size<T: Take<kind::Integer>>(&mut self, index: usize, passing: &str) -> Option<T> {
        if let Some(request) = self.request.as_mut() {
            request.add_size(usize::from(passing == "width"));
        }
        self.take(index, passing)
    }

    pub fn start(&mut self) {
        self.started = processor_nanoseconds();
    }

    pub fn finish<K: 'static, T: Give<K>>(&self, result: T) -> Option<Vec<u8>> {
        self.reply(&|out| give_whole(&result, out))
    }

    pub fn finish_changing(&self) -> Option<Vec<u8>> {
        let request = self.request.as_ref()?;
        self.reply(&|out| request.give_loan(self.changed - 1, out))
    }

    fn reply(&self, give: &dyn Fn(&mut Vec<u8>) -> Result<(), String>) -> Option<Vec<u8>> {
        let nanoseconds = processor_nanoseconds() - self.started;
        let mut reply = format!("[\"value\",{}e-9,", nanoseconds).into_bytes();
        if let Err(text) = give(&mut reply) {
            reply = format!("[\"other\",{}e-9,", nanoseconds).into_bytes();
            add_string(&mut reply, &text);
        }
        reply.extend_from_slice(b"]\n");
        Some(reply)
    }
}

pub type Adapter = fn(&mut Case) -> Option<Vec<u8>>;

pub fn serve(own_file: &'static str, callee: &str, is_guessed: bool, adapter: Adapter) {
    watch_for_errors(own_file);
    let mut case = Case::default();
    adapter(&mut case);
    send(format!("[\"ready\",[\"{}\"{}],{}]\n", callee, case.form, is_guessed).as_bytes());

    let mut requests = BufReader::new(unsafe { File::from_raw_fd(3) });
    loop {
        let mut line = Vec::new();
        if requests.read_until(b'\n', &mut line).unwrap_or(0) == 0 {
            return;
        }
        case.request = Some(Request::new(line));
        let reply = match attempt(|| adapter(&mut case)) {
            Ok(Some(reply)) | Err(reply) => reply,
            Ok(None) => {
                let misfit = case.request.as_ref().map_or("", |request| &request.misfit);
                error("not-callable", 0, &format!("{} {}", callee, misfit), "")
            }
        };
        let _ = io::stdout().flush();
        send(&reply);
    }
}
