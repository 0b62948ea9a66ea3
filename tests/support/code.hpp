#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Event code for tests, written from the format's description. Pieces are joined with `+`.

namespace wolfev::test {

std::string line(int code, const std::vector<std::int32_t>& ints = {},
                 const std::vector<std::string>& strings = {});
/// Every line, deeper by `levels`.
std::string indented(std::string_view code, int levels = 1);

/// That many plain assignments.
std::string work(int lines);
std::string counted(std::int32_t count, const std::string& body);
std::string endless(const std::string& body);
/// `if V0 == 1`.
std::string when(const std::string& body);
std::string when(const std::string& body, const std::string& otherwise);

inline std::string blank() {
  return line(0);
}
inline std::string break_loop() {
  return line(171);
}
inline std::string continue_loop() {
  return line(176);
}
inline std::string end_event() {
  return line(172);
}
inline std::string wait(std::int32_t frames) {
  return line(180, {frames});
}
inline std::string label(const std::string& name) {
  return line(212, {}, {name});
}
inline std::string jump(const std::string& name) {
  return line(213, {}, {name});
}

/// Between the markers.
std::string block(const std::string& code);

/// A common event of a text export. `keys` are whole lines, such as `TRIGGER=35\n`.
struct ExportedEvent {
  std::string code;
  std::string keys;
};

/// The events numbered from 0, each with its closing blank added.
std::string common_export(const std::vector<ExportedEvent>& events);
/// A map with one event of one page.
std::string map_export(const ExportedEvent& page);

}  // namespace wolfev::test
