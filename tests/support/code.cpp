#include "tests/support/code.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace wolfev::test {
namespace {

std::string body_of(const std::string& code) {
  return indented(code + blank());
}

std::string command_section(const std::string& code) {
  return fmt::format("COMMAND_NUM={}\n--\n{}--\n[COMMAND_TEXT_START]\n[COMMAND_TEXT_END]\n",
                     std::ranges::count(code, '\n') + 1, block(code + blank()));
}

}  // namespace

std::string line(int code, const std::vector<std::int32_t>& ints,
                 const std::vector<std::string>& strings) {
  return fmt::format("[{0}][{1},{2}]<0>({3})({4}{5}{4})\n", code, ints.size(), strings.size(),
                     fmt::join(ints, ","), strings.empty() ? "" : "\"",
                     fmt::join(strings, "\",\""));
}

std::string indented(std::string_view code, int levels) {
  std::string deeper;
  while (!code.empty()) {
    const std::string_view one = code.substr(0, code.find('\n') + 1);
    const std::size_t open = one.find('<') + 1;
    const std::size_t close = one.find('>');
    deeper += fmt::format("{}{}{}", one.substr(0, open),
                          std::stoi(std::string(one.substr(open, close - open))) + levels,
                          one.substr(close));
    code.remove_prefix(one.size());
  }
  return deeper;
}

std::string work(int lines) {
  std::string code;
  for (int i = 0; i < lines; ++i) code += line(121, {2'000'001, 1, 0, 256});
  return code;
}

std::string counted(std::int32_t count, const std::string& body) {
  return line(179, {count}) + body_of(body) + line(498);
}

std::string endless(const std::string& body) {
  return line(170) + body_of(body) + line(498);
}

std::string when(const std::string& body) {
  return line(111, {1, 2'000'000, 1, 2}) + line(401, {1}) + body_of(body) + line(499);
}

std::string when(const std::string& body, const std::string& otherwise) {
  return line(111, {17, 2'000'000, 1, 2}) + line(401, {1}) + body_of(body) + line(420, {0}) +
         body_of(otherwise) + line(499);
}

std::string block(const std::string& code) {
  return "WoditorEvCOMMAND_START\n" + code + "WoditorEvCOMMAND_END\n";
}

std::string common_export(const std::vector<ExportedEvent>& events) {
  std::string text =
      fmt::format("[COMMON_EVENT_TEXT_OUTPUT]\nCOMMON_EVENT_NUM={}\n", events.size());
  for (std::size_t id = 0; id < events.size(); ++id) {
    text += fmt::format("--------------------------\nCOMMON_ID={}\n{}{}", id, events[id].keys,
                        command_section(events[id].code));
  }
  return text;
}

std::string map_export(const ExportedEvent& page) {
  return "[MAPDATA_TEXT_OUTPUT]\nMAPDATA_EXIST=1\nMAP_WIDTH=2\nMAP_HEIGHT=1\nMAPLAYER=1\n"
         "[--MAP_START--]\n[MAPLAYER_1_START]\n1,1,\n[MAPLAYER_1_END]\n[--MAP_END--]\n----------\n"
         "[EVENTDATA_TEXT_OUTPUT]\nEVENT_NUM=1\n-----\nEVENT_ID=4\nEVENT_NAME=door\nEVENT_PAGE=1\n"
         "EVENT_PAGE_NUM=1\nEVENT_PAGE=0\n" +
         page.keys + command_section(page.code);
}

}  // namespace wolfev::test
