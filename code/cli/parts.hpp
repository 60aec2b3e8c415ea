#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/exercise.hpp"

namespace upsolve::cli {

/// Knows where everything that the command loads, runs or opens is, and has it
/// built on request. The build folder is the one above the running program,
/// and its lib/upsolve/checkout.txt names the checkout.
///
/// A request throws a UserError if the part cannot be built.
class Parts {
 public:
  enum class Build { if_missing, if_stale };

  explicit Parts(Build build);

  /// In the book's order.
  std::vector<std::string> problems() const;

  const std::filesystem::path& checkout() const { return checkout_; }
  const std::filesystem::path& build_folder() const { return prefix_; }
  std::filesystem::path library() const { return prefix_ / "lib/upsolve"; }
  std::filesystem::path exercises() const { return checkout_ / "exercises"; }

  std::filesystem::path solver(const std::string& problem) const;
  std::filesystem::path judging(const std::string& problem) const;
  std::filesystem::path exhibits(const std::string& problem) const;
  std::filesystem::path example(const std::string& problem) const;
  std::filesystem::path book_page(const std::string& name) const;
  std::filesystem::path benchmark() const;

  void build_checkers(const std::vector<Exercise>& exercises) const;
  void build_everything() const;

 private:
  /// A CMake target, and the file that it makes below the build folder.
  struct Part {
    std::string target;
    std::string file;
  };

  /// `group` is a group of packages in code/setup/packages.txt.
  std::filesystem::path provide(const char* group, const Part& part) const;
  bool may_need_building(const Part& part) const;
  void prepare(const char* group, const std::vector<Part>& parts) const;

  Build build_;
  std::filesystem::path prefix_;
  std::filesystem::path checkout_;
};

}  // namespace upsolve::cli
