#pragma once

#include <string>

// Small files in every format, laid out byte by byte from the formats' description and with no
// help from wolfev's writers.

namespace wolfev::test {

/// The script of every binary sample, as event code.
extern const char* const sample_code;

/// One event, 7 "表", with a result unless `with_result` is off, as in 1.x.
std::string common_event_dat(int marker, bool with_result = true);
std::string common_file();
/// A 2×1 map with event 4 "door".
std::string map_file(int format, int revision);

/// One type "items": fields "price" and "text", records "herb" and "a,b".
std::string database_dat(int marker);
std::string database_project();
std::string database_export();

/// 30 frames a second, and tiles of 32 pixels.
std::string game_dat();

/// The two sizes and the LZ4 block.
std::string compressed(const std::string& body);

}  // namespace wolfev::test
