#pragma once

#include <filesystem>

namespace upsolve::judge {

/// A new private folder for temporary files, which goes with this object.
class ScratchFolder {
 public:
  /// @throws UserError if it cannot be made
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace upsolve::judge
