#include "judge/toolchain.hpp"

namespace upsolve::judge {

Command compiler_for(const std::filesystem::path& api_folder) {
  // Without the declaration, a wrong return type would link and give garbage.
  return {UPSOLVE_COMPILER, "-std=gnu++20",  //
          "-iquote",        api_folder,      //
          "-include",       api_folder / "api.hpp"};
}

Command sanitizer_link_flags() {
#ifdef __clang__
  return {"-shared-libasan"};
#else
  return {};
#endif
}

std::string sanitizer_library() {
  return UPSOLVE_ASAN_LIBRARY;
}

}  // namespace upsolve::judge
