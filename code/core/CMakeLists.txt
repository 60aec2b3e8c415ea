# These never see a contest input, so their speed does not matter.
set(unhurried exercise.cpp module.cpp process.cpp)
list(TRANSFORM unhurried PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/")
add_library(core-unhurried OBJECT ${unhurried})
target_include_directories(core-unhurried PRIVATE "${PROJECT_SOURCE_DIR}/code")
target_link_libraries(core-unhurried PRIVATE fmt::fmt)
upsolve_compile_cheaply(core-unhurried)

upsolve_sources_in(sources core)
list(REMOVE_ITEM sources ${unhurried} "${CMAKE_CURRENT_SOURCE_DIR}/require.cpp")
add_library(upsolve-core STATIC ${sources})
upsolve_compile_as_one(upsolve-core)
# Among the others, GCC stops inlining its std::to_chars.
upsolve_compile_apart(writer.cpp)
target_sources(upsolve-core PRIVATE $<TARGET_OBJECTS:core-unhurried>)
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
upsolve_compile_cheaply(tests-core)
