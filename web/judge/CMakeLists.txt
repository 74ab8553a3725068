# judge.wasm, which the Code tab loads on first use.
file(GLOB judge_sources CONFIGURE_DEPENDS *.c)
add_executable(judge ${judge_sources} ../engine/no_iconv.c)
set_target_properties(judge PROPERTIES SUFFIX .wasm)
target_link_libraries(judge PRIVATE gauntlet_core)
target_link_options(judge PRIVATE -mexec-model=reactor
                    LINKER:--stack-first,-z,stack-size=2097152,--strip-all)
