#!/usr/bin/env bats
# Whole programs run many cases in one process, and each case must still start afresh.
load common

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    # shellcheck disable=SC2016
    printf '%s\n' '## Function' 'twice(n: int) -> int' '## Constraints' '0 <= n <= 10^6' '## Examples' 'twice(4) = 8' \
        '## Reference' '```python' 'def twice(n): return 2 * n' '```' >twice.md
}

@test "a program gets as many cases as a function, unless it is slow to start" {
    echo 'print(2 * int(input()))' >quick.py
    printf 'import time\nwhile time.process_time() < 0.03: pass\nprint(2 * int(input()))\n' >slow.py
    expect 0 'accepted true' judged '.verdict, .cases > 1900' twice.md quick.py
    expect 0 'accepted true' judged '.verdict, .cases <= 150' twice.md slow.py
}

@test "globals start afresh, and a program may close its streams, use threads and exit" {
    cat >threads.py <<'END'
import math, sys, threading
math.runs = getattr(math, "runs", 0) + 1
out = open(1, "w")
threading.Thread(target=lambda: out.write(str(2 * math.runs * int(open(0).read())))).start()
sys.exit()
END
    cat >Main.java <<'END'
public class Main {
    static long runs = 1L << 40;
    public static void main(String[] words) {
        new Thread(() -> {
            try (java.util.Scanner in = new java.util.Scanner(System.in)) {
                System.out.println((++runs - (1L << 40)) * 2 * in.nextInt());
            }
            System.out.close();
            System.exit(0);
        }).start();
    }
}
END
    cat >events.js <<'END'
globalThis.runs = (globalThis.runs || 0) + 1;
process.stdin.on("data", (text) => { console.log(2 * runs * text); process.exit(); });
END
    printf '#include <stdio.h>\nint n, runs;\nint main(void) { scanf("%%d", &n); printf("%%d", 2 * ++runs * n); }\n' >plain.c
    for file in threads.py Main.java events.js plain.c; do
        expect 0 'accepted 60' judged '.verdict, .passed' twice.md $file --count 60 --sandbox --no-sanitize
    done
}

@test "a failure counts only if an ordinary process has it too" {
    printf 'import os\nn = int(input())\nprint(2 * n + (n == 1 and "GAUNTLET_REPEAT" in os.environ))\n' >odd.py
    printf 'import os\nn = int(input())\nassert n == 4 or "GAUNTLET_REPEAT" not in os.environ\nprint(2 * n)\n' >fussy.py
    printf 'n = int(input())\nassert n < 7\nprint(2 * n)\n' >crashes.py
    expect 0 'accepted 20' judged '.verdict, .passed' twice.md odd.py --count 20
    expect 0 'accepted 20' judged '.verdict, .passed' twice.md fussy.py --count 20
    expect 0 'runtime-error 7 2' judged '.verdict, .arguments.n, .line' twice.md crashes.py --count 20
}
