#include "driver/cpp.hpp"

#include <algorithm>
#include <array>

#include "codegen/cpp/convert.hpp"
#include "driver/output.hpp"
#include "model/ascii.hpp"
#include "parser/files.hpp"

namespace wolfev {
namespace {

namespace fs = std::filesystem;

bool names_one_file(const fs::path& path) {
  constexpr std::array<std::string_view, 5> extensions{".cpp", ".cc", ".cxx", ".hpp", ".h"};
  std::error_code ignored;
  if (fs::exists(path, ignored)) return !fs::is_directory(path, ignored);
  return std::ranges::count(extensions, to_lower(utf8_of(path.extension()))) > 0;
}

bool is_conversion(std::string_view text) {
  return text.substr(0, text.find_first_of("\r\n")).ends_with(cpp::banner);
}

}  // namespace

Outcome convert_to_cpp(const Input& input, const CppOptions& options) {
  Project project = load_one(input);
  // The converted program holds what was given, and nothing else.
  project.whole = true;
  const CostProfile profile = CostProfile::of(project.engine);
  cpp::Conversion what{.counts_commands = options.counts_commands};
  if (options.with_main || options.call.event) {
    const Invocation invocation = invocation_for(project, options.call);
    if (options.call.event) what.event = invocation.event;
    if (options.with_main) what.main = invocation;
  }
  if (!options.output || options.output == standard_input) {
    return {.output = cpp::convert_to_file(project, profile, what), .verbatim = true};
  }
  if (options.output->empty()) refuse(message("-o needs a path", "-o にはパスが必要です"));

  const fs::path place = path_from_utf8(*options.output);
  const bool is_file = names_one_file(place);
  const std::vector<cpp::SourceFile> sources =
      is_file ? std::vector<cpp::SourceFile>{{"", cpp::convert_to_file(project, profile, what)}}
              : cpp::convert_to_folder(project, profile, what);
  std::vector<OutputFile> files;
  for (const auto& [name, text] : sources) {
    files.push_back({is_file ? place : place / name, text});
    require_replaceable(files.back().path, is_conversion);
  }
  write_files(files);
  return {};
}

}  // namespace wolfev
