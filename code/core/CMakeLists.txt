upsolve_sources_in(sources core)
list(FILTER sources EXCLUDE REGEX "/require\\.cpp$")
add_library(upsolve-core STATIC ${sources})
target_include_directories(upsolve-core PUBLIC "${PROJECT_SOURCE_DIR}/code")
target_link_libraries(upsolve-core PUBLIC upsolve-require fmt::fmt
                                          ${CMAKE_DL_LIBS})

# What every chapter's Problem is tested for.
add_library(problem-tests OBJECT testing/problem_tests.cpp)
target_link_libraries(problem-tests PUBLIC upsolve-core doctest::doctest)
upsolve_prefer_quick_compile(problem-tests)

# And its Judging.
add_library(judging-tests OBJECT testing/judging_tests.cpp)
target_link_libraries(judging-tests PUBLIC upsolve-core doctest::doctest)
upsolve_prefer_quick_compile(judging-tests)

upsolve_sources_in(tests core/tests)
upsolve_add_unit_tests(core ${tests})
upsolve_prefer_quick_compile(tests-core)
