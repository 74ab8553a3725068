#include "problem/classes/caller.h"

#include "problem/cases/cases.h"
#include "problem/trees/flat.h"
#include "problem/trees/forms.h"

static struct type type_of(const struct caller *caller, int name) {
    return caller->rules->names.parameters[name].type;
}

void choose_sources(struct caller *caller, int64_t size, const struct palette *palette) {
    static const int64_t units[] = {1, 1, 1, 10, 100, 1000, 1000};
    const struct constraints *constraints = caller->rules->constraints;
    struct random *random = caller->random;
    for (int name = CALLS + 1; name < caller->rules->names.count; name++) {
        struct source_of_name *source = &caller->sources[name];
        *source = (struct source_of_name){coding_of(constraints, name, 4),
                                          .is_linked = has_linked_cells(constraints, name),
                                          units[random_between(random, 0, COUNT_OF(units) - 1)],
                                          {VALUE_LIST}};
        /* Names that share a palette meet, as the value that is added and the bound of a query. */
        source->palette = palette ? *palette
                          : name > CALLS + 1 && random_chance(random, 40)
                              ? source[-1].palette
                              : choose_palette(random, source->coding.codes, size / 2);
    }
}

/* Often one of the latest, which a structure is most likely to treat apart. */
static struct value pick_item(struct random *random, struct value list) {
    int64_t first = random_chance(random, 30) ? max64(list.count - 3, 0) : 0;
    return list.items[random_between(random, first, list.count - 1)];
}

/* A value of the name's type that an earlier call had, whole or in an array; or VALUE_NONE. */
static struct value earlier_value(struct caller *caller, int name) {
    struct random *random = caller->random;
    struct type type = type_of(caller, name);
    int count = caller->rules->names.count;
    int first = random_chance(random, 50) ? name : (int)random_between(random, 1, count - 1);
    for (int i = 0; i < count; i++) {
        int other = (first + i) % count, depth = depth_of(type_of(caller, other));
        struct value value = caller->sources[other].earlier;
        /* A number such as a capacity is no item of the structure. */
        bool is_setting = caller->made.of[other].kind == VALUE_INTEGER && other != name;
        if (is_setting || element_of(type_of(caller, other)) != element_of(type))
            continue;
        for (; depth >= depth_of(type) && value.count; depth--)
            value = pick_item(random, value);
        if (depth == depth_of(type) - 1 && value.items != caller->sources[other].earlier.items)
            return value;
    }
    return (struct value){VALUE_NONE};
}

/* ---- Strings, arrays and nodes ---- */

/* The start of one sequence, and then perhaps the end of another. */
static struct value splice(struct caller *caller, struct value start, struct value end) {
    struct random *random = caller->random;
    int64_t kept = random_between(random, start.count > 0, start.count);
    int64_t added = random_chance(random, 50) ? random_between(random, 0, end.count) : 0;
    added = min64(added, max64(caller->request.size - kept, 0));
    struct value spliced = new_sequence(caller->arena, start.kind, kept + added);
    for (int i = 0; i < spliced.count; i++)
        spliced.items[i] = i < kept ? start.items[i] : end.items[end.count - spliced.count + i];
    return spliced;
}

static struct value reused_sequence(struct caller *caller, int name) {
    struct value value = earlier_value(caller, name);
    /* One that is much larger than the rest would soon fill the case. */
    if (value.count > 2 * caller->request.size + 8)
        value.count = (int32_t)caller->request.size;
    return has_items(value) && random_chance(caller->random, 50)
               ? splice(caller, value, earlier_value(caller, name))
               : value;
}

/* Fills what the method's names still lack, from a whole case that is built for the purpose. */
static bool build_rest(struct caller *caller, int method, struct frame *frame, bool with_numbers) {
    const struct class_rules *rules = caller->rules;
    SCOPED_ARENA scratch = {0};
    struct test_case built = {0};
    struct case_request request = caller->request;
    request.pin = !request.pin && caller->pin.argument ? &caller->pin : request.pin;
    for (int name = 0; name < MOST_PARAMETERS; name++) {
        bool is_number = name < rules->names.count && !levels_of(type_of(caller, name));
        if (!(rules->methods[method].all >> name & 1) || frame->of[name].kind != VALUE_NONE ||
            (is_number && !with_numbers))
            continue;
        if (!built.arguments.count &&
            (caller->builds_left <= 0 ||
             !build_case(rules->constraints, &scratch, caller->random, request, &built)))
            return false;
        frame->of[name] = copy_value(caller->arena, built.arguments.items[name]);
    }
    caller->builds_left -= built.arguments.count > 0;
    return true;
}

/* ---- Numbers and letters ---- */

static int64_t next_in_order(struct caller *caller, int name, struct range range) {
    const struct source_of_name *source = &caller->sources[name];
    int64_t last = range.least;
    if (source->earlier.count)
        encode_cell(&source->coding, source->earlier.items[source->earlier.count - 1], &last);
    int64_t room = count_values((struct range){last, range.most}) / (caller->calls_left + 1);
    int64_t step = caller->climbs ? 1
                                  : source->unit * random_between(caller->random, 0, 3) +
                                        random_chance(caller->random, 15);
    bool must_rise = caller->rules->distinct[name] && source->earlier.count;
    return nearest_in(range, capped_sum(last, max64(min64(step, room), must_rise)));
}

static int64_t choose_code(struct caller *caller, int name, struct range range, bool is_retry) {
    const struct source_of_name *source = &caller->sources[name];
    const struct class_rules *rules = caller->rules;
    int64_t code;
    if (rules->sorted[name])
        return next_in_order(caller, name, range);
    if (is_retry)
        return draw_evenly(caller->random, range);
    if (!rules->distinct[name] && random_chance(caller->random, caller->reuse) &&
        encode_cell(&source->coding, earlier_value(caller, name), &code) &&
        is_in_range(code, range))
        return code;
    return caller->climbs && !source->is_linked
               ? range.least + source->earlier.count % count_values(range)
               : draw_number(caller->random, &source->palette, range);
}

static bool draw_scalar(struct caller *caller, int name, struct frame *frame, bool is_retry) {
    const struct source_of_name *source = &caller->sources[name];
    struct range range = source->is_linked
                             ? codes_for(caller->rules->constraints, &source->coding,
                                         frame_value(caller->rules, frame), (struct slot){name})
                             : source->coding.codes;
    if (count_values(range))
        frame->of[name] = decode_cell(&source->coding, choose_code(caller, name, range, is_retry));
    return count_values(range) > 0;
}

/* ---- A call ---- */

static bool goes_on_well(struct caller *caller, int name, struct value value) {
    struct source_of_name *source = &caller->sources[name];
    struct value earlier = source->earlier;
    return !(caller->rules->sorted[name] && earlier.count &&
             value.integer < earlier.items[earlier.count - 1].integer) &&
           !(caller->rules->distinct[name] && !add_to_set(caller->arena, &source->seen, value));
}

/* Later attempts reuse less, and in the end leave all to the builder, which meets harder rules. */
static bool fill_frame(struct caller *caller, int method, struct frame *frame, int attempt) {
    enum { BUILT_FROM = 5 };
    const struct class_rules *rules = caller->rules;
    const struct method_names *names = &rules->methods[method];
    int count = rules->class->methods[method].count;
    bool needs_check = attempt >= BUILT_FROM;
    for (int name = 0; name < MOST_PARAMETERS; name++)
        if (names->all >> name & 1)
            frame->of[name] = (struct value){VALUE_NONE};
    for (int i = 0; i < count; i++) {
        int name = names->of[i];
        bool has_levels = levels_of(type_of(caller, name));
        if (element_of(type_of(caller, name)) == TYPE_TREE_NODE)
            caller->builds_left++; /* An earlier tree is no longer flat. */
        else if (has_levels && (caller->builds_left <= 0 ||
                                (attempt < 2 && random_chance(caller->random, caller->reuse))))
            frame->of[name] = reused_sequence(caller, name);
        needs_check |= has_levels || caller->sources[name].is_linked;
    }
    if (!build_rest(caller, method, frame, attempt >= BUILT_FROM))
        return false;
    for (int i = 0; i < count; i++)
        if (frame->of[names->of[i]].kind == VALUE_NONE &&
            !draw_scalar(caller, names->of[i], frame, attempt > 1))
            return false;
    if (needs_check && broken_constraint(&names->constraints, frame_value(rules, frame)))
        return false;
    for (int i = 0; i < count; i++)
        if (!goes_on_well(caller, names->of[i], frame->of[names->of[i]]))
            return false;
    return true;
}

static struct value make_call(struct caller *caller, int method, const struct frame *frame) {
    const struct class_rules *rules = caller->rules;
    struct value arguments[MOST_PARAMETERS];
    for (int i = 0; i < rules->class->methods[method].count; i++) {
        int name = rules->methods[method].of[i];
        arguments[i] = frame->of[name];
        if (element_of(type_of(caller, name)) == TYPE_TREE_NODE) {
            int at = find_height(rules->constraints->signature, name);
            struct range heights = {0, INT32_MAX};
            if (at >= 0)
                heights.least = heights.most = frame->of[at].integer;
            struct grower grower = {caller->arena,
                                    (enum tree_form)random_between(caller->random, 0, FORMS - 1),
                                    {random_bits(caller->random)}};
            arguments[i] = grow_value(&grower, arguments[i], type_of(caller, name), heights);
        }
        ARENA_PUSH(caller->arena, &caller->sources[name].earlier) = arguments[i];
    }
    return new_call(caller->arena, &rules->class->methods[method],
                    (struct value){VALUE_LIST, .items = arguments});
}

/* Cases that are built for later calls share one number or length with the constructor. */
static void choose_pin(struct caller *caller, int name) {
    const struct source_of_name *source = &caller->sources[name];
    struct pin pin = {name, 0, caller->made.of[name].count};
    if (caller->rules->bounds_lists >> name & 1 &&
        (levels_of(type_of(caller, name)) ||
         encode_cell(&source->coding, caller->made.of[name], &pin.value)))
        caller->pin = pin;
}

/* A number such as a capacity is mostly small beside the count of calls, so that they reach it. */
static void lower_settings(struct caller *caller, struct value built, const struct pin *pin) {
    const struct method_names *names = caller->rules->methods;
    for (int i = 0; i < caller->rules->class->methods->count; i++) {
        int name = names->of[i];
        const struct coding *coding = &caller->sources[name].coding;
        struct value kept = built.items[name];
        if (kept.kind != VALUE_INTEGER || name == pin->argument ||
            random_chance(caller->random, 25))
            continue;
        struct palette small = {SPREAD_WINDOW, 1, 3 + built.items[CALLS].count / 8};
        built.items[name] = decode_cell(coding, draw_number(caller->random, &small, coding->codes));
        if (broken_constraint(&names->constraints, built))
            built.items[name] = kept;
    }
}

bool draw_constructor(struct caller *caller, struct case_request request, struct value *call) {
    const struct class_rules *rules = caller->rules;
    SCOPED_ARENA scratch = {0};
    struct test_case built;
    if (!build_case(rules->constraints, &scratch, caller->random, request, &built))
        return false;
    if (!request.shape)
        lower_settings(caller, built.arguments, request.pin);
    for (int name = built.arguments.count - 1; name >= 0; name--) {
        if (!(rules->methods[0].all >> name & 1))
            continue;
        caller->made.of[name] = copy_value(caller->arena, built.arguments.items[name]);
        if (name > CALLS && name < rules->names.count) {
            choose_pin(caller, name);
            goes_on_well(caller, name, caller->made.of[name]);
        }
    }
    *call = make_call(caller, 0, &caller->made);
    return true;
}

bool draw_call(struct caller *caller, int method, struct value *call) {
    enum { ATTEMPTS = 7 };
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        struct frame frame = caller->made;
        if (fill_frame(caller, method, &frame, attempt)) {
            *call = make_call(caller, method, &frame);
            return true;
        }
    }
    return false;
}
