#include "tests/fuzz/targets.hpp"

#include <array>
#include <stdexcept>

#include "analyzer/lint.hpp"
#include "codegen/cpp/convert.hpp"
#include "optimizer/optimizer.hpp"
#include "parser/binary/database.hpp"
#include "parser/binary/envelope.hpp"
#include "parser/binary/game_settings.hpp"
#include "parser/event_file.hpp"
#include "parser/text/database_export.hpp"
#include "report/lint_report.hpp"
#include "report/listing.hpp"
#include "report/loops.hpp"
#include "report/references.hpp"
#include "tests/support/code.hpp"
#include "tests/support/samples.hpp"

namespace wolfev::test {
namespace {

using Seeds = std::vector<std::string>;

bool accepts(auto read) {
  try {
    read();
    return true;
  } catch (const Refusal&) {
    return false;
  }
}

void require(bool promise, const char* what) {
  if (!promise) throw std::logic_error(what);
}

void check_round_trip(const EventFile& file, std::string_view input) {
  const std::string written = write_event_file(file);
  Storage storage;
  EventFile again;
  require(accepts([&] { again = read_event_file({written}, storage); }),
          "its own output is refused");
  require(write_event_file(again) == written, "a second round trip differs");
  const auto* layout = std::get_if<BinaryLayout>(&file.layout);
  require(layout == nullptr || layout->compressed || written == input, "bytes were lost");
}

void report_everything(const Project& project) {
  const ProjectFacts facts(project, CostProfile::of(project.engine));
  const Tempo tempo(facts);
  LintReport report{.show_notes = true};
  lint_project(facts, tempo, {}, report.findings);
  rank(report.findings);
  require(frame_loads(facts, tempo).size() <= facts.size(), "an event has two loads");
  const Style style{Language::japanese};
  const std::string shown = lint_text(report, style) + lint_json(report, style.language) +
                            lint_github(report, style.language) +
                            render_loops(facts.own_scripts(), style) +
                            loops_json(facts.own_scripts()) + render_listing(project, style) +
                            render_references({project, {}, all_references(facts)}, true, style);
  require(!find_invalid_utf8(shown), "a report is not UTF-8");
  require(shown.find('\x1b') == std::string::npos, "a report holds an escape character");
}

bool read_events(std::string_view input) {
  Project project{.whole = true};
  if (!accepts([&] { project.files.push_back(read_event_file({input}, *project.storage)); })) {
    return false;
  }
  project.engine = project.files.front().engine;
  check_round_trip(project.files.front(), input);
  report_everything(project);
  const CostProfile profile = CostProfile::of(project.engine);
  accepts([&] { cpp::convert_to_file(project, profile, {}); });
  opt::optimize(project, profile, {});
  require(accepts([&] {
            read_event_file({write_event_file(project.files.front())}, *project.storage);
          }),
          "its optimized output is refused");
  return true;
}

/// Mutations seldom survive inside an LZ4 block, so each input is also tried with its body packed.
template <std::size_t header_size, bool (*read)(std::string_view)>
bool plain_or_packed(std::string_view input) {
  return read(input) ||
         (input.size() > header_size && read(std::string(input.substr(0, header_size)) +
                                             compressed(std::string(input.substr(header_size)))));
}

std::string unpacked(const std::string& file, std::size_t header_size) {
  Storage storage;
  const std::string header = file.substr(0, header_size);
  return header + std::string(binary::open_body(file, {header, true}, storage).rest());
}

bool read_database(auto read) {
  Databases databases;
  Database& database = databases[DatabaseKind::user];
  if (!accepts([&] { read(database); })) return false;
  for (std::int32_t number = 0; number < std::ssize(database.types); ++number) {
    const DatabaseType& type = *database.type(number);
    require(type.numbers.size() == type.record_count * type.numbers_per_record &&
                type.strings.size() == type.record_count * type.strings_per_record,
            "a table is ragged");
    databases.record_name(DatabaseKind::user, number, 1);
  }
  return true;
}

bool read_binary_data(std::string_view input) {
  Storage storage;
  return read_database(
             [&](Database& into) { into = binary::read_database_values(input, storage); }) ||
         read_database(
             [&](Database& into) { binary::read_database_names(input, storage, into); }) ||
         accepts([&] { binary::read_game_settings(input, storage); });
}

bool read_text_data(std::string_view input) {
  Storage storage;
  return read_database(
             [&](Database& into) { into = text::read_database_export(input, storage); }) ||
         accepts([&] { text::read_settings_export(input, storage); });
}

std::string some_code() {
  return counted(9, when(break_loop(), continue_loop()) + work(2) + label("a") + wait(1)) +
         endless(jump("a") + line(300, {0, 17, 1, 1'600'005}, {"x"})) +
         line(250, {0, 0, 0, 4096, 2'000'000}, {"", "", "", ""}) +
         line(150, {32, 1, 0, 1, 1, 1, 255, 10, 20, 100, 0}, {"text"});
}

constexpr std::array<FuzzTarget, 6> targets{{
    {"event-code", read_events, [] { return Seeds{sample_code, "> Try:\r\n" + some_code()}; }},
    {"event-export", read_events,
     [] {
       return Seeds{
           common_export({{some_code(),
                           "COMMON_NAME=x\nTRIGGER=35\nCSELF_NAME_1=a\n"
                           "CHOICE_STR_0_0=b\nCHOICE_VAL_0_0=1\n"},
                          {}}),
           map_export({work(1), "EVENT_CONDITION_0_USE=33\nROUTE_COMMAND_CODE=47\nVAL_0=3\n"})};
     }},
    {"data-export", read_text_data,
     [] { return Seeds{database_export(), "[GAMESETTING_TEXT_OUTPUT]\nGAME_FPS=30\n"}; }},
    {"common-events", plain_or_packed<11, read_events>,
     [] {
       return Seeds{common_event_dat(0x8F), common_event_dat(0x93), common_file(),
                    unpacked(common_event_dat(0x93), 11)};
     }},
    {"map", plain_or_packed<25, read_events>,
     [] {
       return Seeds{map_file(0x64, 0x65), map_file(0x65, 0x67), unpacked(map_file(0x67, 0x69), 25)};
     }},
    {"data", plain_or_packed<11, read_binary_data>,
     [] { return Seeds{database_dat(0xC1), database_dat(0xC4), database_project(), game_dat()}; }},
}};

}  // namespace

std::span<const FuzzTarget> fuzz_targets() {
  return targets;
}

}  // namespace wolfev::test
