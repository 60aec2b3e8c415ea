#pragma once

#include "judge/deadline.hpp"
#include "judge/marking.hpp"

// From a run that failed to a small input that fails with the same verdict.

namespace upsolve::judge {

/// An exam, and how a program failed it.
struct Failure {
  Exam exam;
  Marks marks;
};

/// Each step runs the program again. Once time is up, a step returns the best
/// that it has.
class Narrower {
 public:
  Narrower(const Contest& contest, Entry entry, double seconds);

  /// The first failing case: alone if it fails alone, and otherwise with the
  /// cases before it.
  Failure first_case(Failure failure) const;

  /// Drops and simplifies cases for as long as the program still fails.
  Failure shrunk(Failure failure) const;

 private:
  /// If `exam` fails with the same verdict, it replaces `failure`.
  bool try_instead(Exam exam, Failure& failure) const;

  void cut_after_first_case(Failure& failure) const;
  std::vector<CaseText> suspects_among(std::vector<CaseText> cases) const;

  Contest contest_;
  Entry entry_;
  Deadline deadline_;
};

/// What `judge` says of one set: the verdict, time and memory of the whole
/// run, with the evidence of its first failing case.
Marks judge_exam(const Contest& contest, const Entry& entry, const Exam& exam);

}  // namespace upsolve::judge
