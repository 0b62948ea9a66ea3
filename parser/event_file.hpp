#pragma once

#include <string>
#include <string_view>

#include "model/event_file.hpp"
#include "model/storage.hpp"

namespace wolfev {

struct EventBytes {
  /// Must last as long as the model, which points into it.
  std::string_view bytes;
  /// Only words a refusal: the format is told from the bytes.
  std::string_view lower_case_extension;
  /// Applies if the file is text.
  Encoding text_encoding = Encoding::utf8;
};

/// Reads a file of events in any format. Throws `Refusal`.
EventFile read_event_file(const EventBytes& input, Storage& storage);

/// The file's bytes, in the format that it was read from. Text is written in UTF-8.
std::string write_event_file(const EventFile& file);

/// Text in UTF-8. What is UTF-8 already is checked by the readers, as they take each string.
std::string_view to_utf8(std::string_view bytes, Encoding encoding, Storage& storage);

}  // namespace wolfev
