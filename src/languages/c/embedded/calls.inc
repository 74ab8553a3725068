/* A part of driver.c: making a class's calls. The adapter's code for the constructor asks for the
 * others, so that its arguments last as long as the object that may refer to them. */

static const value *described_methods, *calls;
static void *object;
static int destructor;

/* The indices of the calls that raised an error. */
static struct {
    int *items, count;
} refused;

void *gauntlet_this(void) {
    return object;
}

static jmp_buf *after_abort;

static void on_abort(int number) {
    (void)number;
    if (after_abort)
        longjmp(*after_abort, 1);
}

/* A failed assertion is how C raises an error. */
static int is_refused(int candidate) {
    static struct sigaction action;
    if (!action.sa_handler) {
        action.sa_handler = on_abort;
        action.sa_flags = SA_NODEFER;
        sigaction(SIGABRT, &action, NULL);
    }
    jmp_buf place;
    if (setjmp(place))
        return 1;
    after_abort = &place;
#ifdef __cplusplus
    try {
        gauntlet_call(candidate);
    } catch (const std::bad_alloc &) {
        throw;
    } catch (...) {
        return 1;
    }
#else
    gauntlet_call(candidate);
#endif
    return 0;
}

static void make_call(int index) {
    const value *call = &calls->items[index];
    int which = (int)call->items[0].integer;
    const value *fields = described_methods->items[which].items;
    int candidate = (int)fields[0].integer, has_result = fields[1].count;
    prepare_call(which, has_result ? GAUNTLET_RETURNED : GAUNTLET_RETURNED - 1, call->items + 1);
    if (!has_result) {
        start_item();
        add_text("null");
    }
    if (!fields[2].integer)
        gauntlet_call(candidate);
    else if (is_refused(candidate))
        refused.items[refused.count++] = index;
    after_abort = NULL;
}

void gauntlet_call_methods(void *made) {
    object = made;
    for (int i = 1; i < calls->count; i++)
        make_call(i);
    answer.index = GAUNTLET_RETURNED - 1;
    if (destructor >= 0)
        gauntlet_call(destructor);
}

static void serve_calls(const value *request) {
    described_methods = &request->items[1];
    calls = &request->items[2];
    refused.items = (int *)resize(refused.items, calls->count * sizeof(int));
    refused.count = 0;
    double start = processor_seconds();
    gauntlet_open(0);
    make_call(0);
    gauntlet_close(0);
    double seconds = processor_seconds() - start;
    if (!refused.count) {
        send_answer(seconds);
        return;
    }
    fprintf(replies, "[\"refused\",%.9f,", seconds);
    for (int i = 0; i < refused.count; i++)
        fprintf(replies, "%c%d", i ? ',' : '[', refused.items[i]);
    fputs("]]\n", replies);
}
