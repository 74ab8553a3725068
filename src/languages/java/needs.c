#include "languages/java/needs.h"

#include "value/cursor.h"

static const struct {
    struct java_need need;
    const char *pattern; /* for find_tokens */
} newer_syntax[] = {
    {{10, "var"}, "var ANY =|:"},
    {{14, "switch expressions"}, "case ANY ->|,"},
    {{14, "switch expressions"}, "=|return switch"},
    {{16, "records"}, "record ANY (|<"},
    {{16, "patterns"}, "instanceof ANY ANY"},
    {{17, "sealed classes"}, "sealed class|interface|abstract"},
    {{21, "patterns"}, "case|instanceof ANY ("},
    {{21, "patterns"}, "case ANY ANY"},
    {{21, "case null"}, "case null"},
    {{22, "unnamed variables"}, "_"},
    {{25, "import module"}, "import module ANY"},
};

#define LISTS "List ArrayList AbstractList LinkedList Vector Stack CopyOnWriteArrayList "
#define DEQUES "Deque ArrayDeque ConcurrentLinkedDeque "
#define ORDERED_SETS "SortedSet NavigableSet TreeSet LinkedHashSet "
#define ORDERED_MAPS "SortedMap NavigableMap TreeMap LinkedHashMap "
#define STREAMS "Stream IntStream LongStream DoubleStream "

/* What the standard library has gained that a small solution is likely to use. */
static const struct {
    int version;
    const char *owners; /* NULL for classes */
    const char *names;
} newer_symbols[] = {
    {9, "List Set Map", "of ofEntries entry"},
    {9, "Arrays", "compare compareUnsigned mismatch"},
    {9, "Math", "fma multiplyHigh multiplyFull"},
    {9, "BigInteger", "TWO sqrt sqrtAndRemainder"},
    {9, STREAMS, "takeWhile dropWhile ofNullable"},
    {9, "Collectors", "filtering flatMapping"},
    {9, "Objects", "requireNonNullElse checkIndex"},
    {10, "List Set Map", "copyOf"},
    {10, "Collectors", "toUnmodifiableList toUnmodifiableSet toUnmodifiableMap"},
    {11, "String", "repeat strip stripLeading stripTrailing isBlank lines"},
    {11, "StringBuilder StringBuffer", "compareTo"},
    {11, "Optional OptionalInt OptionalLong OptionalDouble", "isEmpty"},
    {12, "Collectors", "teeing"},
    {15, "String", "formatted indent transform"},
    {15, "StringBuilder StringBuffer CharSequence", "isEmpty"},
    {15, "Math", "absExact"},
    {16, STREAMS, "toList mapMulti"},
    {17, NULL, "HexFormat RandomGenerator"},
    {18, "Math StrictMath", "ceilDiv ceilMod divideExact floorDivExact unsignedMultiplyHigh"},
    {19, "Math StrictMath", "TAU"},
    {19, "Integer Long", "compress expand"},
    {19, "BigInteger BigDecimal", "parallelMultiply TWO"},
    {19, "HashMap HashSet LinkedHashMap LinkedHashSet",
     "newHashMap newHashSet newLinkedHashMap newLinkedHashSet"},
    {21, LISTS DEQUES ORDERED_SETS,
     "getFirst getLast addFirst addLast removeFirst removeLast reversed"},
    {21, ORDERED_MAPS,
     "firstEntry lastEntry pollFirstEntry pollLastEntry putFirst putLast reversed "
     "sequencedKeySet sequencedValues sequencedEntrySet"},
    {21, "Math StrictMath", "clamp"},
    {21, "StringBuilder StringBuffer", "repeat"},
    {21, "String Pattern", "splitWithDelimiters"},
    {21, NULL, "SequencedCollection SequencedSet SequencedMap"},
    {24, STREAMS, "gather"},
    {24, NULL, "Gatherer Gatherers"},
    {25, "Math StrictMath", "powExact unsignedPowExact unsignedMultiplyExact"},
    {25, NULL, "IO ScopedValue"},
};

static struct token name_before(struct arena *arena, const char *text, const char *end) {
    const char *start = word_start(text, end);
    return (struct token){TOKEN_NAME, arena_bytes(arena, start, (size_t)(end - start)),
                          .end = (int)(end - start)};
}

/* The name that ends the line or stands before its first bracket, as List does in "location:
 * variable half of type List<Integer>". */
static struct token last_name(struct arena *arena, const char *line) {
    return name_before(arena, line, line + strcspn(line, "<(\n"));
}

struct java_need needed_java(struct arena *arena, struct tokens tokens, const char *complaint) {
    struct java_need need = {0};
    for (size_t i = 0; i < COUNT_OF(newer_syntax); i++)
        if (find_tokens(tokens, newer_syntax[i].pattern))
            need = newer_syntax[i].need;
    for (const char *line = complaint; *line; line = next_line(line)) {
        if (!starts_with(skip_space(line), "symbol:"))
            continue;
        struct token name = last_name(arena, line), owner = last_name(arena, next_line(line));
        /* javac does not say where it looked for a method reference. */
        bool is_located = starts_with(skip_space(next_line(line)), "location:");
        for (size_t i = 0; i < COUNT_OF(newer_symbols); i++) {
            const char *owners = newer_symbols[i].owners;
            if (newer_symbols[i].version > need.version &&
                is_one_of(&name, newer_symbols[i].names) &&
                (!owners || !is_located || is_one_of(&owner, owners)))
                need = (struct java_need){newer_symbols[i].version,
                                          owners && is_located
                                              ? arena_format(arena, "%s.%s", owner.text, name.text)
                                              : name.text};
        }
    }
    return need;
}

/* javac says that "package system does not exist" of a slip such as system.out.println too. A
 * library's package is imported or begins with a domain, and is not in the JDK's own namespace. */
const char *needed_package(struct arena *arena, struct tokens tokens, const char *complaint) {
    static const char before[] = "error: package ";
    for (const char *at = complaint; (at = strstr(at, before));) {
        at += strlen(before);
        struct token root = name_before(arena, at, at + word_length(at));
        bool has_domain =
            is_one_of(&root, "com edu io javax net org") && at[word_length(at)] == '.';
        if (has_domain || (!is_one_of(&root, "java Java") &&
                           find_tokens(tokens, arena_format(arena, "import|static %s", root.text))))
            return arena_bytes(arena, at, strcspn(at, " "));
    }
    return NULL;
}
