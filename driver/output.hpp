#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "model/message.hpp"

namespace wolfev {

struct OutputFile {
  std::filesystem::path path;
  std::string_view bytes;
};

/// Throws `Refusal` unless the file is missing or empty, or `is_own` knows its bytes for an earlier
/// output of the same command. So no input and no other work can be lost.
void require_replaceable(const std::filesystem::path& path, bool (*is_own)(std::string_view),
                         Message advice = message("remove it, or give another place to -o",
                                                  "削除するか、-o に別の場所を指定してください"));

/// Replaces no file until all are written in full. Makes their folders. Throws `Refusal`.
void write_files(const std::vector<OutputFile>& files);

}  // namespace wolfev
