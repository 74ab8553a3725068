#!/usr/bin/env bats
# A plain release build of a copy of the tree, used from outside it.
load common

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    mkdir source
    cp -R "$SOURCE"/{CMakeLists.txt,CHANGELOG.md,LICENSE,README.md,cmake,docs,examples,include,src} source
    git -C source init --quiet --initial-branch=main
    git -C source add .
    git -C source -c user.name=test -c user.email=test@example.invalid commit --quiet -m copy
    cmake -S source -B build
    cp build/CMakeCache.txt defaults
    cmake -S source -B build -DCMAKE_BUILD_TYPE=None # The optimiser would take most of the time.
    cmake --build build --parallel 2
    cmake --install build --prefix "$PWD/prefix"
    export INSTALLED=$PWD/prefix
}

@test "the installed command solves a pasted example" {
    grep -q 'CMAKE_BUILD_TYPE:STRING=Release' "$BATS_FILE_TMPDIR/defaults"
    expect 0 3 "$INSTALLED/bin/gauntlet" solve mines <<<$'{"-M-",\n "-M-",\n "--M"}\nReturns: 3'
    ls "$INSTALLED"/share/{man/man1/gauntlet.1,bash-completion/completions/gauntlet} \
        "$INSTALLED"/share/{zsh/site-functions/_gauntlet,fish/vendor_completions.d/gauntlet.fish}
}

@test "the shared library exports the header, and the archive only prefixed names" {
    diff <(nm -D --defined-only "$INSTALLED"/lib*/libgauntlet.so | awk '{print $3}' | sort) \
        <(grep -oP '^GAUNTLET_API.*?\Kgauntlet_\w+(?=\()' "$SOURCE/include/gauntlet.h" | sort)
    [ -z "$(nm -g --defined-only "$INSTALLED"/lib*/libgauntlet.a | awk 'NF == 3 && $3 !~ /^gauntlet_/')" ]
}

@test "pkg-config, from C and from C++" {
    local flags libraries=("$INSTALLED"/lib*)
    read -ra flags < <(PKG_CONFIG_PATH=${libraries[0]}/pkgconfig pkg-config --cflags --libs gauntlet)
    cc -std=c99 -pedantic -Werror "$SOURCE/examples/route.c" "${flags[@]}" -o route
    LD_LIBRARY_PATH=${libraries[0]} expect 0 '2 by AJ*' ./route mario <<<NMMNN
    c++ -x c++ - "${flags[@]}" <<<$'#include <gauntlet.h>\nint main() { return !gauntlet_version(); }'
}

@test "find_package and FetchContent" {
    for way in "-DCMAKE_PREFIX_PATH=$INSTALLED" "-DREPOSITORY=file://$BATS_FILE_TMPDIR/source"; do
        rm -rf build
        cmake -S "$SOURCE/tests/consumer" -B build "$way"
        cmake --build build --parallel 2
        expect 0 '2 by AJ*' build/route mario <<<NMMNN
    done
}

@test "the .deb and the tarball" {
    cpack --config "$BATS_FILE_TMPDIR/build/CPackConfig.cmake" -B .
    dpkg-deb --extract gauntlet_*.deb deb
    tar -xf gauntlet-*.tar.gz
    expect 0 21 deb/usr/bin/gauntlet solve mines --example
    expect 0 21 gauntlet-*/bin/gauntlet solve mines --example
    ls deb/usr/share/zsh/vendor-completions/_gauntlet deb/usr/share/doc/gauntlet/copyright
    ls gauntlet-*/share/{man/man1/gauntlet.1,doc/gauntlet/LICENSE}
}

@test "the .deb has what Debian's policy asks for" {
    cpack --config "$BATS_FILE_TMPDIR/build/CPackConfig.cmake" -B . -G DEB
    dpkg-deb --raw-extract gauntlet_*.deb deb
    expect 0 '*<*@*>' dpkg-deb --field gauntlet_*.deb Maintainer
    expect 0 $'Exact solvers*\n Gauntlet solves*' dpkg-deb --field gauntlet_*.deb Description
    expect 0 'libgauntlet 1 gauntlet (>= *)' cat deb/DEBIAN/shlibs
    expect 0 'activate-noawait ldconfig' cat deb/DEBIAN/triggers
    expect 0 '*.TH*' zcat deb/usr/share/man/man1/gauntlet.1.gz
    zcat deb/usr/share/doc/gauntlet/changelog.gz >changelog
    expect 0 "$(dpkg-deb --field gauntlet_*.deb Version)" dpkg-parsechangelog -l changelog -S Version
}

@test "the library's page can be called from Python as written" {
    local libraries=("$INSTALLED"/lib*)
    # shellcheck disable=SC2016
    sed -n '/^```python/,/^```$/p' "$SOURCE/docs/library.md" | grep -v '^```' >example.py
    LD_LIBRARY_PATH=${libraries[0]} expect 0 2 python3 example.py
    sed -i 's/NMMNN/NXN/' example.py
    LD_LIBRARY_PATH=${libraries[0]} expect 1 '*the input is no valid instance or route' python3 example.py
}

@test "the example problems are installed" {
    expect 0 '*caught*' "$INSTALLED/bin/gauntlet" test "$INSTALLED/share/gauntlet/problems/stones.md" --count 100
}
