#pragma once

#include <array>
#include <charconv>
#include <cstdint>
#include <cstdio>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "runtime/fault.hpp"
#include "runtime/plan.hpp"

// The `main` of converted code: its options and its output.

namespace wolf {

/// By address.
struct Results {
  std::map<Number, Number> variables{};
  std::map<Number, std::string> strings{};
};

/// As a JSON string, which is also safe on a terminal.
inline std::string json_string(std::string_view text) {
  std::string json = "\"";
  for (const char byte : text) {
    std::array<char, 8> escape{};
    if (static_cast<unsigned char>(byte) < ' ') {
      std::snprintf(escape.data(), escape.size(), "\\u%04x", byte);
      json += escape.data();
      continue;
    }
    if (byte == '"' || byte == '\\') json += '\\';
    json += byte;
  }
  return json + '"';
}

/// Leaves out what is 0 or empty.
template <class Value>
std::string json_object(const std::map<Number, Value>& values, auto spell) {
  std::string json;
  for (const auto& [address, value] : values) {
    if (value == Value()) continue;
    json.append(json.empty() ? "\"" : ", \"").append(std::to_string(address));
    json.append("\": ").append(spell(value));
  }
  return json;
}

inline bool read_options(int argc, char** argv, Plan& plan) {
  for (int k = 1; k < argc; ++k) {
    const std::string_view option = argv[k];
    if (option == "--realtime") {
      plan.realtime = true;
      continue;
    }
    if ((option != "--repeat" && option != "--frames") || ++k == argc) return false;
    const std::string_view text = argv[k];
    std::int64_t count = 0;
    const char* end = std::from_chars(text.data(), text.data() + text.size(), count).ptr;
    if (end != text.data() + text.size() || count < 1) return false;
    (option == "--repeat" ? plan.calls : plan.frames.emplace()) = count;
  }
  return true;
}

/// `run` carries the plan out, and gives the clock's statistics if it ran in real time.
int run_program(int argc, char** argv, Plan plan, auto run, auto results) {
  if (!read_options(argc, argv, plan)) {
    std::fputs("options / オプション: [--realtime] [--repeat N] [--frames N]\n", stderr);
    return 2;
  }
  std::string error;
  try {
    if (const std::optional<FrameStatistics> timing = run(plan)) {
      std::fprintf(stderr, "%lld frames drawn, %lld skipped; drift %.1f ms\n",
                   static_cast<long long>(timing->drawn), static_cast<long long>(timing->skipped),
                   timing->drift_in_milliseconds());
    }
  } catch (const Fault& fault) {
    error = R"(, "error": {"message": )" + json_string(fault.reason.english) +
            ", \"message_ja\": " + json_string(fault.reason.japanese) + "}";
  }
  const Results state = results();
  std::printf("{\"variables\": {%s}, \"strings\": {%s}%s}\n",
              json_object(state.variables, [](Number n) { return std::to_string(n); }).c_str(),
              json_object(state.strings, json_string).c_str(), error.c_str());
  return error.empty() ? 0 : 1;
}

/// Carries a plan out for an event that needs no game around it: one call a frame.
std::optional<FrameStatistics> call_each_frame(const Plan& plan, auto call) {
  FrameClock clock(plan.period);
  for (std::int64_t frame = 0; frame < plan.frames.value_or(plan.calls); ++frame) {
    if (frame < plan.calls) call();
    if (plan.realtime) clock.finish_frame([] {});
  }
  return plan.realtime ? std::optional(clock.statistics()) : std::nullopt;
}

}  // namespace wolf
