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

mod class;
mod give;
mod nodes;
mod take;
pub use class::Calls;
pub use give::Give;
use give::{add_string, Given, Reply};
pub use nodes::{Link, Node};
use take::Mutable;
pub use take::{Request, Take};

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

/// One run of the adapter.
pub struct Case {
    request: Request,
    has_letters: bool,
    changed: usize, // how many loans had been made when the changed argument was complete
    started: u64,
}

impl Case {
    pub fn argument<T: Take>(&mut self) -> Option<T> {
        T::take(&mut self.request)
    }

    /// Like `argument`, for the one whose value after the call is the answer.
    pub fn changed_argument<T: Take + Mutable>(&mut self) -> Option<T> {
        let argument = self.argument();
        self.changed = self.request.loans.len();
        argument
    }

    pub fn start(&mut self) {
        self.started = processor_nanoseconds();
    }

    pub fn finish<T: Give>(&self, result: T) -> Option<Vec<u8>> {
        self.reply("value", &|reply| result.give(reply))
    }

    pub fn finish_changing(&self) -> Option<Vec<u8>> {
        self.reply("value", &self.request.loans[self.changed - 1])
    }

    fn reply(&self, kind: &str, give: &dyn Fn(&mut Reply) -> Given) -> Option<Vec<u8>> {
        let nanoseconds = processor_nanoseconds() - self.started;
        let line = format!("[\"{}\",{}e-9,", kind, nanoseconds).into_bytes();
        let mut reply = Reply { line, has_letters: self.has_letters };
        if let Err(text) = give(&mut reply) {
            reply.line = format!("[\"other\",{}e-9,", nanoseconds).into_bytes();
            add_string(&mut reply.line, &text);
        }
        reply.line.extend_from_slice(b"]\n");
        Some(reply.line)
    }
}

pub type Adapter = fn(&mut Case) -> Option<Vec<u8>>;

pub fn serve(own_file: &'static str, name: &str, has_letters: bool, adapter: Adapter) {
    watch_for_errors(own_file);
    send(b"[\"ready\"]\n");
    let requests = BufReader::new(unsafe { File::from_raw_fd(3) });
    for line in requests.split(b'\n').map_while(Result::ok) {
        let mut case = Case { request: Request::new(line), has_letters, changed: 0, started: 0 };
        let reply = match attempt(|| adapter(&mut case)) {
            Ok(Some(reply)) | Err(reply) => reply,
            Ok(None) => error("not-callable", 0, &format!("{} {}", name, case.request.misfit), ""),
        };
        let _ = io::stdout().flush();
        send(&reply);
    }
}
