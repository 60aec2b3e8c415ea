find_package(CLI11 REQUIRED)

upsolve_sources_in(sources cli)
add_executable(upsolve ${sources})
target_link_libraries(upsolve PRIVATE upsolve-core upsolve-judge CLI11::CLI11
                                      nlohmann_json::nlohmann_json)
set_target_properties(upsolve PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                                         "${UPSOLVE_BIN_DIR}")
set_source_files_properties(
  main.cpp PROPERTIES COMPILE_DEFINITIONS UPSOLVE_VERSION="${PROJECT_VERSION}")
upsolve_prefer_quick_compile(upsolve)

# Every first run waits for this program. Its files are small and its headers
# are not, so they compile as one, on the core that main.cpp leaves free.
set_target_properties(upsolve PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# What the command knows of its surroundings; see parts.hpp.
list(JOIN UPSOLVE_CHAPTERS "\n" problems)
file(GENERATE OUTPUT "${UPSOLVE_PARTS_DIR}/problems.txt" CONTENT "${problems}\n")
file(GENERATE OUTPUT "${UPSOLVE_PARTS_DIR}/checkout.txt"
     CONTENT "${PROJECT_SOURCE_DIR}\n")

add_subdirectory(tests)
