# How every target is compiled, and where its output goes.

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
  endif()
  # The level that contest judges use, and quicker to compile than -O3.
  string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE
                 "${CMAKE_CXX_FLAGS_RELEASE}")
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# Chapters are loaded as modules, so their static libraries must be movable.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_compile_options(-fno-semantic-interposition)

if(UPSOLVE_WERROR)
  add_compile_options(-Werror)
endif()
if(UPSOLVE_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(UPSOLVE_SANITIZE OR UPSOLVE_FUZZ)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined
                      -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
  # Lets a long sweep take a sample instead.
  add_compile_definitions(UPSOLVE_SANITIZE)
endif()

# The build folder has the shape of an installed tree, so that the command
# finds its parts in one way.
set(UPSOLVE_BIN_DIR "${PROJECT_BINARY_DIR}/bin")
set(UPSOLVE_PARTS_DIR "${PROJECT_BINARY_DIR}/lib/upsolve")

# For code that nobody waits on once it is built: a first run is mostly compile
# time, which the optimiser doubles.
function(upsolve_prefer_quick_compile target)
  target_compile_options(${target} PRIVATE -O0)
endfunction()

# Makes `target` a module that the command loads from <kind>/<id>.so.
function(upsolve_add_module target kind id)
  add_library(${target} MODULE ${ARGN})
  set_target_properties(
    ${target} PROPERTIES PREFIX "" OUTPUT_NAME ${id} LIBRARY_OUTPUT_DIRECTORY
                                                     "${UPSOLVE_PARTS_DIR}/${kind}")
endfunction()
