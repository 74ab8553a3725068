# gauntlet.wasm. Configure the top folder with -DCMAKE_TOOLCHAIN_FILE=cmake/wasi.cmake.
file(GLOB engine_sources CONFIGURE_DEPENDS *.c)
add_executable(engine ${engine_sources})
set_target_properties(engine PROPERTIES OUTPUT_NAME gauntlet SUFFIX .wasm)
target_link_libraries(engine PRIVATE gauntlet_extras)
# With the stack first, an overflow traps instead of running into the data.
target_link_options(engine PRIVATE -mexec-model=reactor
                    LINKER:--stack-first,-z,stack-size=2097152,--strip-all)
