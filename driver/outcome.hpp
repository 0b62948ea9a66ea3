#pragma once

#include <cstdint>
#include <new>
#include <string>
#include <utility>
#include <vector>

#include "model/diagnostic.hpp"

namespace wolfev {

/// Also the program's exit status.
enum class Status : std::uint8_t { clean = 0, faults_found = 1, bad_input = 2 };

enum class OutputKind : std::uint8_t {
  /// For people. The user's text in it is already safe to show.
  report,
  /// For programs, such as JSON. It holds the user's text as it is.
  data,
  /// Events or C++, likewise exact.
  code,
};

inline OutputKind data_if(bool is_for_programs) {
  return is_for_programs ? OutputKind::data : OutputKind::report;
}

/// What a job leaves for its front end to present.
struct Outcome {
  std::string output;
  std::vector<Diagnostic> problems;
  /// The events themselves are at fault: a warning, or an engine error.
  bool faults_found = false;
  OutputKind kind = OutputKind::report;
  /// They do not change the status.
  std::vector<Diagnostic> warnings;
  /// For standard error, where the output's format has no room for it.
  std::string remarks;

  Status status() const {
    if (!problems.empty()) return Status::bad_input;
    return faults_found ? Status::faults_found : Status::clean;
  }
};

/// Runs a job. Whatever stops it becomes the outcome's problem.
Outcome outcome_of(const auto& job) {
  try {
    return job();
  } catch (Refusal& refusal) {
    return {.problems = {std::move(refusal.diagnostic)}};
  } catch (const std::bad_alloc&) {
    return {.problems = {{message("there is not enough memory", "メモリが足りません")}}};
  }
}

}  // namespace wolfev
