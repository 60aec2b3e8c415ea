upsolve_sources_in(sources judge)
add_library(upsolve-judge STATIC ${sources})
target_link_libraries(upsolve-judge PUBLIC upsolve-core)
upsolve_prefer_quick_compile(upsolve-judge)
