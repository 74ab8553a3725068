/* Tells the judge why a function or a whole program is dying, where its signal would not.
 *
 * Like the driver, it is both C and C++, and is compiled apart from the person's file. It keeps
 * clear of functions such as read and write, whose names people give to their own globals. */
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#ifdef __cplusplus
#include <cxxabi.h>
#include <exception>
#include <new>
#include <typeinfo>
#endif

static FILE *replies;
static uintptr_t stack_top, stack_size;

static void send_error(const char *cause, const char *text) {
    fprintf(replies, "[\"error\",\"%s\",0,\"", cause);
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            putc('\\', replies);
        putc((unsigned char)*text < ' ' ? ' ' : *text, replies);
    }
    fputs("\",\"\"]\n", replies);
    fflush(replies);
}

#ifdef GAUNTLET_CHECKED
/* The sanitizers handle faults themselves, and ask these two how. */
const char *gauntlet_address_options(void) __asm__("__asan_default_options");
const char *gauntlet_address_options(void) {
    return "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_odr_"
           "violation=0:"
           "allocator_may_return_null=1:handle_abort=1:print_legend=0:quarantine_size_mb=16";
}

const char *gauntlet_undefined_options(void) __asm__("__ubsan_default_options");
const char *gauntlet_undefined_options(void) {
    return "print_stacktrace=1";
}

enum { HANDLES_FAULTS = 0 };
#else
enum { HANDLES_FAULTS = 1 };
#endif

/* The handler is reset on entry, so the fault comes again and ends the process. */
static void on_fault(int number, siginfo_t *fault, void *context) {
    /* One large frame may reach well past the end of the stack. */
    const uintptr_t overshoot = (uintptr_t)64 << 20;
    uintptr_t depth = stack_top - (uintptr_t)fault->si_addr;
    (void)context;
    if (depth > stack_size / 2 && depth < stack_size + overshoot)
        send_error("stack-overflow", "stack overflow");
    if (fault->si_code <= 0) /* it was sent, and will not come again by itself */
        raise(number);
}

#ifdef __cplusplus
static void on_uncaught_exception() {
    const std::type_info *type = abi::__cxa_current_exception_type();
    if (!type)
        abort();
    const char *name = abi::__cxa_demangle(type->name(), NULL, NULL, NULL);
    char text[400];
    try {
        throw;
    } catch (const std::bad_array_new_length &) {
        send_error("raised", "uncaught std::bad_array_new_length");
    } catch (const std::bad_alloc &) {
        send_error("out-of-memory", "uncaught std::bad_alloc");
    } catch (const std::exception &error) {
        snprintf(text, sizeof text, "uncaught %s: %s", name ? name : type->name(), error.what());
        send_error("raised", text);
    } catch (...) {
        snprintf(text, sizeof text, "uncaught exception of type %s", name ? name : type->name());
        send_error("raised", text);
    }
    abort();
}
#endif

/* It runs before the constructors of the person's globals. */
__attribute__((constructor(101))) static void watch_for_crashes(void) {
    static char reply_buffer[1 << 16], handler_stack[1 << 16];
    static stack_t stack;
    static struct sigaction action;
    struct rlimit limit;
    replies = fdopen(4, "w");
    if (!replies || getrlimit(RLIMIT_STACK, &limit) != 0)
        return;
    setvbuf(replies, reply_buffer, _IOFBF, sizeof reply_buffer);
    stack_top = (uintptr_t)__builtin_frame_address(0);
    stack_size = (uintptr_t)limit.rlim_cur;
    stack.ss_sp = handler_stack;
    stack.ss_size = sizeof handler_stack;
    action.sa_sigaction = on_fault;
    action.sa_flags = (int)(SA_SIGINFO | SA_ONSTACK | SA_RESETHAND);
    if (HANDLES_FAULTS && sigaltstack(&stack, NULL) == 0)
        sigaction(SIGSEGV, &action, NULL);
#ifdef __cplusplus
    std::set_terminate(on_uncaught_exception);
#endif
}
