#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include <gtest/gtest.h>

namespace wolfev::test {

/// A path within the checkout.
std::filesystem::path source_path(std::string_view relative);

/// A path within the corpus of other people's games, which lies beside the checkout.
std::filesystem::path corpus_path(std::string_view relative = "");

std::string contents_of(const std::filesystem::path& file);

/// For tests that need the corpus: they are skipped where it is absent.
class CorpusTest : public testing::Test {
 protected:
  void SetUp() override;
};

/// A folder that lasts as long as this object.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  std::string path(std::string_view relative = "") const;
  /// Writes a file, making its folders, and returns its path.
  std::string write(std::string_view relative, std::string_view bytes) const;

 private:
  std::filesystem::path root_;
};

}  // namespace wolfev::test
