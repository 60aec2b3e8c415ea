#include "judge/scratch.hpp"

#include <cstdlib>
#include <string>

#include "core/files.hpp"

namespace upsolve::judge {

ScratchFolder::ScratchFolder() {
  const char* const chosen = std::getenv("TMPDIR");
  const std::filesystem::path parent =
      std::filesystem::absolute(chosen && *chosen != '\0' ? chosen : "/tmp");
  std::string name = parent / "upsolve-XXXXXX";
  if (::mkdtemp(name.data()) == nullptr) {
    fail_with_errno("cannot make a temporary folder in", parent.native());
  }
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace upsolve::judge
