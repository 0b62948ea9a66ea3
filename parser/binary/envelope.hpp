#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "model/event_file.hpp"
#include "parser/binary/byte_reader.hpp"

// What the binary files share: a header with a signature, then a body that may be LZ4-compressed.

namespace wolfev::binary {

/// The bytes that a header starts with.
struct Signature {
  /// `?` stands for the byte that gives the encoding.
  std::string_view pattern;

  /// Also true for a file that is cut off within the signature.
  bool agrees_with(std::string_view file) const;
  bool starts(std::string_view file) const {
    return file.size() >= pattern.size() && agrees_with(file);
  }
  /// Reads past the signature. Refuses a file that lacks it, saying what the file seems to be.
  Encoding read(ByteReader& in) const;
};

/// A database, tile set or settings file: the editor's, but with no events.
bool is_data_file(std::string_view file);

/// The archives and encrypted files that no reader here can open: refuses one, and says what the
/// author should supply instead. Returns if the file is neither.
void refuse_if_encrypted(std::string_view file, std::string_view lower_case_extension);

[[noreturn]] void refuse_version(std::string_view marker, std::size_t offset);

/// A reader of the body, unpacked if need be.
ByteReader open_body(std::string_view file, const BinaryLayout& layout, Storage& storage);

/// The whole file for a body.
std::string seal_body(std::string_view body, const BinaryLayout& layout);

}  // namespace wolfev::binary
