#!/usr/bin/env bats
# Importing the pages of contests.
# shellcheck disable=SC2016
load common

# page STATEMENT 'CONSTRAINT;...' 'FORMAT;...' SAMPLE [OUTPUT [AFTER_THE_FORMAT]]: writes page.md.
page() {
    rm -f p.md
    printf '%s\n\n' '# C - Lamps' 'Time Limit: 3 sec / Memory Limit: 1024 MiB' \
        '### Problem Statement' "$1" '### Constraints' "- ${2//;/$'\n- '}" \
        '### Input' 'It has this form:' $'```\n'"${3//;/$'\n'}"$'\n```' "${6:-}" \
        '### Output' "${5:-Print the count.}" \
        '### Sample Input 1' $'```\n'"${4//;/$'\n'}"$'\n```' \
        '### Sample Output 1' $'```\n1\n```' >page.md
}

# has LINE...: each is a whole line of p.md.
has() {
    for line; do
        grep -qxF -- "$line" p.md || { cat p.md && echo "missing: $line" && return 1; }
    done
}

ready() {
    gauntlet import "${1:-page.md}" -o p.md
    gauntlet test p.md --count 5 --max-size 3
}

needs() {
    expect 1 "*needs you: *$1*" gauntlet import page.md -o p.md
    expect 2 "*p.md*" gauntlet test p.md
}

@test "dots become arrays, columns and tables, and LaTeX becomes rules" {
    page 'Count.' '$1 \leq N, M \leq 1.5 \times 10^{2}$;$|A _ k| \le NM\ (1 \le k \le N)$;$0 \le x_i \lt y_i \le \frac{N(N+9)}{2}$;$(x_i,y_i) \neq (x_j,y_j)$ if $i \neq j$.;$0 \le B_{i,j} \le 9$;All input values are integers.' \
        'N M;A_0 A_1 \ldots A_{N-1};x_1 y_1;\vdots;x_M y_M;B_{1,1} \dots B_{1,M};:;B_{N,1} \dots B_{N,M}' \
        '1 2;-2;0 1;0 2;3 4'
    ready
    has '# C - Lamps' 'N M' 'A[N]' 'M lines: x y' 'N lines: B[M]' '- abs(A_i) <= N * M' \
        '- (x_i, y_i) are distinct' 'Time limit: 3 s' 'Memory limit: 1024 MiB'
}

@test "letters drawn together are a word" {
    page 'Count.' '$1 \le H, W \le 5$;$c_{i,j}$ is `.` or `#`.;$T$ is a string of length between $1$ and $4$, inclusive, consisting of `L` and `R`.' \
        'H W;c_{1,1}c_{1,2}\ldots c_{1,W};\vdots;c_{H,1}c_{H,2}\ldots c_{H,W};T' '1 2;.#;LR'
    ready
    has 'H lines: c' '- len(c_i) = W' '- 1 <= len(T) <= 4' '- T consists of "L" and "R"'
}

@test "cases and queries take their formats from the blocks that follow" {
    page 'Count.' '$1 \le T, N \le 9$;The sum of $N$ over all test cases is at most $20$.' \
        'T;\mathrm{case}_1;\vdots;\mathrm{case}_T' '1;4' '' $'```\nN\n```'
    gauntlet import page.md -o p.md
    has 'T cases' '- total(N) <= 20'
    page 'Count.' '$1 \le Q \le 9$;For each query of type $1$, $1 \le x \le 5$.' \
        'Q;\text{query}_1;\vdots;\text{query}_Q' '2;1 3;2' '' $'```\n1 x\n```\n\n```\n2\n```'
    ready
    has 'Q lines: 1 x | 2' '- 1 <= x <= 5'
}

@test "an array that starts at 2 keeps the page's bounds" {
    page 'Count.' '$2 \le N \le 6$;$1 \le p_i < i$' 'N;p_2 \ldots p_N' '3;1 2'
    ready
    has 'p[N - 1]' '- 1 <= p_i < (i + 1)'
}

@test "a promise in the statement becomes a rule or needs a person" {
    local rest=('$1 \le N \le 5$;$1 \le A_i \le 9$' 'N;A_1 \ldots A_N' '2;1 2')
    page 'Count. Here, $A_1, \ldots, A_N$ are pairwise different.' "${rest[@]}"
    ready
    has '- A_i are distinct'
    page 'It is guaranteed that some lamp is lit.' "${rest[@]}"
    needs 'some lamp'
    page 'You are given $N$ distinct heights.' "${rest[@]}"
    needs 'distinct heights'
    page 'Count. $A$ has no duplicates.' "${rest[@]}"
    ready
    has '- A has no duplicates'
    page 'Count. $A$ contains an odd number.' "${rest[@]}"
    needs 'an odd number'
    page 'Count.' '$1 \le N \le 5$;$N$ is prime.' N 2
    needs prime
}

@test "an error bound becomes a rule, and several answers need a person" {
    page 'Count.' '$1 \le N \le 5$' N 2 'An absolute or relative error up to $10^{-6}$ is allowed.'
    ready
    has '- result is within 10^-6'
    for output in 'You may print any of them.' 'Print them in any order.' 'Flush after each line.' \
        'If two are best, print either.' 'Their order does not matter.'; do
        page 'Count.' '$1 \le N \le 5$' N 2 "$output"
        needs "$output"
    done
}

@test "the file's time limit is the one that is judged" {
    page 'Count.' '$1 \le N \le 1$' N 1
    sed -i 's/3 sec/200 ms/' page.md
    gauntlet import page.md -o p.md
    echo 'while True: pass' >slow.py
    expect 1 "*within 0.2 s*" gauntlet test p.md slow.py --count 1
}

@test "text copied from drawn formulas keeps its powers and subscripts" {
    printf '%b' 'Problem Statement\nCount the \nN lamps.\n\nConstraints\n1≤N≤10 \n2\n \n' \
        '0≤A \ni\n\xe2\x80\x8b\n ≤9\nInput\nIt has this form:\n\nN\nA \n1\n\xe2\x80\x8b\n  \n… \n' \
        'A \nN\n\xe2\x80\x8b\n \nOutput\nPrint the count.\n\nSample Input 1\nCopy\n2\n0 9\n' \
        'Sample Output 1\nCopy\n1\nOnly one is lit.\n' >page.txt
    ready page.txt
    has 'A[N]' '- 1 <= N <= 10^2' '- 0 <= A_i <= 9' '0 9'
    [[ $(grep -c 'Only one' p.md) == 0 ]]
}

@test "a format in prose keeps the examples and the limits, and needs a person" {
    printf '%s\n' 'B. Lamps' 'time limit per test1 second' 'memory limit per test256 megabytes' \
        'input' 'standard input' 'output' 'standard output' 'Count the lamps.' 'Input' \
        'The only line has an integer n.' 'Output' 'Print the count.' 'Examples' 'InputCopy' '47' \
        'OutputCopy' '12' 'Note' 'Most are dark.' >page.md
    needs 'write the Input section'
    has '# B. Lamps' 'Time limit: 1 s' 'Count the lamps.' 'The only line has an integer n.' 47 12
}

@test "a graph's properties go to the columns that are the ends of its edges" {
    local rest=('$2 \le N \le 6$;$1 \le l_i, r_i \le N$;$1 \le u_i, v_i \le N$'
        'N;l_1 r_1;\vdots;l_N r_N;u_1 v_1;\vdots;u_{N-1} v_{N-1}' '2;1 1;2 2;1 2')
    page 'We have a tree with $N$ vertices. Edge $i$ joins $u_i$ and $v_i$.' "${rest[@]}"
    ready
    has '- (u, v) is a tree on 1..N'
    page 'We have a connected directed graph with $N$ vertices. Edge $i$ joins $u_i$ and $v_i$.' \
        "${rest[@]}"
    needs 'connected directed'
}

@test "a choice of words is a pattern, and letters need no marks" {
    page 'Count.' '$S$ is `on` or `off`.;T is a string of length 2 consisting of o, x, and ?.' \
        'S;T' 'off;x?'
    ready
    has '- S matches /on|off/' '- T consists of "o", "x", "?"'
}
