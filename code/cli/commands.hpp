#pragma once

#include <string>
#include <vector>

#include "cli/course.hpp"

// One function for each subcommand. Each returns the exit status, or throws a
// UserError.
namespace upsolve::cli {

constexpr int exit_success = 0;
constexpr int exit_not_accepted = 1;
constexpr int exit_bad_usage = 2;

/// What the user typed after the subcommand. An empty string was not given.
struct Options {
  std::string problem;
  std::string exercise;  ///< An id or, for check and watch, a problem.
  std::string input;
  std::string output;
  std::string workspace;
  std::string method = "best";
  std::string format = "text";
  bool all = false;
  bool force = false;
  bool no_open = false;
  std::vector<std::string> passed_on;  ///< For another program.
};

// In book_commands.cpp.
int run_read(const Course& course, const Options& options);
int run_example(const Course& course, const Options& options);
int run_solve(const Course& course, const Options& options);
int run_draw(const Course& course, const Options& options);
int run_test(const Course& course, const Options& options);

// In workspace_commands.cpp.
int run_start(const Course& course, const Options& options);
int run_list(const Course& course, const Options& options);
int run_hint(const Course& course, const Options& options);
int run_solution(const Course& course, const Options& options);
int run_reset(const Course& course, const Options& options);

// In check_command.cpp and watch_command.cpp.
int run_check(const Course& course, const Options& options);
int run_watch(const Course& course, const Options& options);

}  // namespace upsolve::cli
