#include "tests/support/files.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace wolfev::test {

namespace fs = std::filesystem;

fs::path source_path(std::string_view relative) {
  return fs::path(WOLFEV_SOURCE_DIR) / relative;
}

fs::path corpus_path(std::string_view relative) {
  return (source_path("../shared/corpus") / relative).lexically_normal();
}

std::string contents_of(const fs::path& file) {
  const std::ifstream in(file, std::ios::binary);
  if (!in) throw std::runtime_error("cannot read " + file.string());
  std::ostringstream bytes;
  bytes << in.rdbuf();
  return std::move(bytes).str();
}

void CorpusTest::SetUp() {
  if (!fs::exists(corpus_path())) GTEST_SKIP() << "no corpus at " << corpus_path();
}

Scratch::Scratch() {
  std::string pattern = (fs::temp_directory_path() / "wolfev-test-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  root_ = pattern;
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

std::string Scratch::path(std::string_view relative) const {
  return (relative.empty() ? root_ : root_ / relative).string();
}

std::string Scratch::write(std::string_view relative, std::string_view bytes) const {
  const fs::path file = root_ / relative;
  fs::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << bytes;
  return file.string();
}

}  // namespace wolfev::test
