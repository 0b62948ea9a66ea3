#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace wolfev {

struct OutputFile {
  std::filesystem::path path;
  std::string_view bytes;
};

/// Replaces no file until all are written in full. Makes their folders. Throws `Refusal`.
void write_files(const std::vector<OutputFile>& files);

}  // namespace wolfev
