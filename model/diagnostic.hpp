#pragma once

#include <cstddef>
#include <exception>
#include <string>
#include <utility>
#include <variant>

#include "model/message.hpp"

namespace wolfev {

struct ByteOffset {
  std::size_t offset = 0;
  /// Counts within the unpacked body of a compressed file.
  bool unpacked = false;
};

/// Both count from 1; the column counts characters.
struct TextPosition {
  std::size_t line = 1;
  std::size_t column = 1;
};

using FilePlace = std::variant<std::monostate, ByteOffset, TextPosition>;

/// Why an input or a request cannot be used, and what to do about it.
struct Diagnostic {
  Message problem;
  Message advice;
  FilePlace place;
  /// Readers see only bytes; whoever opened the file fills this in.
  std::string file;
};

class Refusal : public std::exception {
 public:
  explicit Refusal(Diagnostic reason) : diagnostic(std::move(reason)) {}
  const char* what() const noexcept override { return diagnostic.problem.english.c_str(); }

  Diagnostic diagnostic;
};

[[noreturn]] inline void refuse(Message problem, Message advice = {}, FilePlace place = {}) {
  throw Refusal({std::move(problem), std::move(advice), place});
}

}  // namespace wolfev
