#pragma once

#include <cstdint>
#include <exception>
#include <string_view>
#include <utility>

#include "runtime/words.hpp"

namespace wolf {

/// What ends a run early.
class Fault : public std::exception {
 public:
  enum class Kind : std::uint8_t {
    error,  ///< Game.exe shows a green band and waits for a key
    crash,  ///< Game.exe ends
    limit,  ///< Game.exe would go on, but it takes too much time or memory
  };

  Fault(Kind its_kind, Words its_reason) : kind(its_kind), reason(std::move(its_reason)) {}
  const char* what() const noexcept override { return reason.english.c_str(); }

  Kind kind;
  Words reason;
};

template <class... Values>
[[noreturn]] void error(std::string_view english, std::string_view japanese,
                        const Values&... values) {
  throw Fault(Fault::Kind::error, words(english, japanese, values...));
}

template <class... Values>
[[noreturn]] void crash(std::string_view english, std::string_view japanese,
                        const Values&... values) {
  throw Fault(Fault::Kind::crash, words(english, japanese, values...));
}

template <class... Values>
[[noreturn]] void give_up(std::string_view english, std::string_view japanese,
                          const Values&... values) {
  throw Fault(Fault::Kind::limit, words(english, japanese, values...));
}

}  // namespace wolf
