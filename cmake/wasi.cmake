# A toolchain file: clang with wasi-libc, for the playground's engine.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_C_FLAGS_INIT "-msimd128 -DDEEPEST_RECURSION=2500")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(GAUNTLET_WEB ON)
