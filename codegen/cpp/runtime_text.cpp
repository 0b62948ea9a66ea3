#include "codegen/cpp/runtime_text.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "codegen/cpp/syntax.hpp"

namespace wolfev::cpp {
namespace {

using std::literals::operator""sv;

constexpr std::array all_headers{
#include "runtime_headers.inc"
};

constexpr std::string_view own_include = "#include \"runtime/";

void add(std::string_view name, std::vector<RuntimeHeader>& ordered) {
  if (std::ranges::count(ordered, name, &RuntimeHeader::name) > 0) return;
  const RuntimeHeader& header = *std::ranges::find(all_headers, name, &RuntimeHeader::name);
  for (std::string_view line : lines_of(header.text)) {
    if (!line.starts_with(own_include)) continue;
    line.remove_prefix(own_include.size());
    add(line.substr(0, line.find('.')), ordered);
  }
  ordered.push_back(header);
}

}  // namespace

std::vector<RuntimeHeader> runtime_headers(const std::set<std::string_view>& names) {
  std::vector<RuntimeHeader> ordered;
  for (const std::string_view name : names) add(name, ordered);
  return ordered;
}

std::string amalgamated(const std::vector<RuntimeHeader>& headers) {
  std::set<std::string_view> includes;
  std::string body;
  for (const auto& [name, text] : headers) {
    std::string guard = "WOLF_RUNTIME_" + std::string(name);
    for (char& c : guard) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    body += fmt::format("\n#ifndef {0}\n#define {0}\n", guard);
    for (const std::string_view line : lines_of(text)) {
      if (line.starts_with("#include <")) includes.insert(line);
      if (line.starts_with('#') || (line.empty() && body.ends_with("\n\n"))) continue;
      body.append(line).append("\n");
    }
    body += "#endif\n";
  }
  std::string out;
  for (const std::string_view line : includes) out.append(line).append("\n");
  return out + body;
}

}  // namespace wolfev::cpp
