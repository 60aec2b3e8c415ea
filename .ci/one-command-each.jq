# A compile database with one command for each line of $sources. clang-tidy
# would otherwise check a file once for every target that compiles it.

# Some files have no command: starters, and the project in install/consumer. The
# positional arguments are the folders of public headers.
def by_itself($file):
  ($file | sub("/[^/]*$"; "/api.hpp")) as $api
  | {
      directory: $root,
      file: $file,
      arguments: (
        ["c++", "-std=c++20", "-I", $root + "/code", "-c", $file]
        + ($ARGS.positional | map("-I" + $root + "/" + .))
        + if $file | endswith("/starter.cpp")
          then ["-include", $api]
          else ["-Wall", "-Wextra", "-Wpedantic", "-Wshadow"]
          end
      )
    };

# Clang cannot read GCC's, and without it a missing #include shows.
def without_precompiled_header:
  (.command | strings) |= sub(" -include (\"[^\"]*cmake_pch.hxx\"|[^ ]*cmake_pch.hxx)"; "");

. as $database
| $sources
| split("\n")
| map(
    select(. != "")
    | ($root + "/" + .) as $file
    | ($database | map(select(.file == $file))) as $commands
    # The command that compiles in the file's tests sees the most.
    | ($commands | map(select(.command | contains("-DUPSOLVE_TESTS"))) | first)
      // ($commands | first)
      // by_itself($file)
    | without_precompiled_header
  )
