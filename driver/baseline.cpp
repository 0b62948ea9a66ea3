#include "driver/baseline.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include <boost/crc.hpp>

#include "analyzer/lint_settings.hpp"
#include "model/diagnostic.hpp"
#include "model/variable.hpp"
#include "parser/files.hpp"
#include "report/json.hpp"

namespace wolfev {
namespace {

constexpr int format_version = 1;
constexpr const char* version_key = "wolfev_baseline";

/// The command as text, without its indent and without the event IDs in it.
std::string essence_of(const Command& command, Encoding encoding) {
  const bool calls = command.code() == Code::call_by_id || command.code() == Code::reserve_event;
  std::string text = std::to_string(static_cast<std::int32_t>(command.code()));
  for (std::size_t k = calls ? 1 : 0; k < command.ints().size(); ++k) {
    std::optional<Variable> variable = Variable::at(command.int_at(k));
    if (variable && (variable->bank == Bank::common_self || variable->bank == Bank::map_self))
      variable->group = 0;
    text += fmt::format(",{}", variable ? variable->address() : command.int_at(k));
  }
  for (const std::string_view argument : command.strings())
    text.append("|").append(decode(argument, encoding));
  // A text export drops these.
  std::erase(text, '\r');
  return text;
}

std::uint32_t checksum(const ScriptRef& script, std::initializer_list<Line> lines) {
  boost::crc_32_type crc;
  for (const Line line : lines) {
    if (line >= script.script->commands.size()) continue;
    const std::string text = essence_of(script.script->commands[line], script.file->encoding);
    crc.process_bytes(text.c_str(), text.size() + 1);
  }
  return crc.checksum();
}

std::string event_key(const ScriptRef& script) {
  return script.page ? fmt::format("{}/{}", map_key(script.file->path), script.event_name())
                     : script.event_name();
}

[[noreturn]] void refuse_baseline(const std::filesystem::path& path, Message problem) {
  throw Refusal(
      {.problem = std::move(problem),
       .advice = message("restore it, or name a file that does not exist to record a new one",
                         "元に戻すか、存在しないファイル名を指定して記録し直してください"),
       .file = utf8_of(path)});
}

}  // namespace

Baseline::Baseline(std::span<const Finding> findings) {
  entries_.reserve(findings.size());
  for (const Finding& finding : findings) {
    entries_.push_back(
        {std::string(finding.rule), finding.level, event_key(finding.script),
         checksum(finding.script, {finding.line}),
         checksum(finding.script, {finding.line - 2, finding.line - 1, finding.line + 1})});
  }
}

Baseline Baseline::read(const std::filesystem::path& path) try {
  Storage storage;
  const nlohmann::json file = nlohmann::json::parse(read_bytes(path, storage));
  if (const int version = file.at(version_key); version > format_version) {
    refuse_baseline(
        path, message("the baseline is from a later wolfev (format {})",
                      "新しいバージョンの wolfev で作られたベースラインです（形式 {}）", version));
  }
  Baseline baseline;
  for (const nlohmann::json& item : file.at("findings")) {
    const auto level = std::ranges::find(level_names, item.at("level").get<std::string>());
    baseline.entries_.push_back(
        {item.at("rule"), std::min(static_cast<Level>(level - level_names.begin()), Level::note),
         item.at("event"), item.at("command"), item.at("context")});
  }
  return baseline;
} catch (const nlohmann::json::exception&) {
  refuse_baseline(path, message("the file is not a baseline, or is damaged",
                                "ベースラインのファイルではないか、壊れています"));
} catch (Refusal& refusal) {
  refusal.diagnostic.file = utf8_of(path);
  throw;
}

std::string Baseline::text() const {
  // In an order that costs do not change, so that version control shows what did.
  std::vector<Entry> sorted = entries_;
  std::ranges::sort(sorted);
  JsonList list("findings");
  for (const Entry& entry : sorted) {
    list.add({{"rule", entry.rule},
              {"level", name_of(entry.level)},
              {"event", entry.event},
              {"command", entry.command},
              {"context", entry.context}});
  }
  return std::move(list).finish({{version_key, format_version}});
}

void Baseline::remove_known(std::vector<Finding>& findings) const {
  const std::vector<Entry> now = Baseline(findings).entries_;
  std::vector<bool> is_known(now.size());
  std::vector<bool> is_spent(entries_.size());
  // First what is unchanged; then a command with new neighbours; then one in a renamed event.
  for (const auto& [same_event, same_context] :
       {std::pair(true, true), {true, false}, {false, true}}) {
    const auto key_of = [by_event = same_event, by_context = same_context](const Entry& entry,
                                                                           Level level) {
      return std::tuple(std::string_view(entry.rule), level,
                        by_event ? std::string_view(entry.event) : "", entry.command,
                        by_context ? entry.context : 0);
    };
    std::multimap<decltype(key_of({}, {})), std::size_t> unspent;
    for (std::size_t k = 0; k < entries_.size(); ++k) {
      if (!is_spent[k]) unspent.emplace(key_of(entries_[k], entries_[k].level), k);
    }
    for (std::size_t k = 0; k < now.size(); ++k) {
      for (const Level level : {Level::note, Level::warning, Level::error}) {
        const auto match = unspent.find(key_of(now[k], level));
        if (is_known[k] || level > now[k].level || match == unspent.end()) continue;
        is_known[k] = is_spent[match->second] = true;
        unspent.erase(match);
      }
    }
  }
  const Finding* const first = findings.data();
  std::erase_if(findings, [&](const Finding& finding) {
    return is_known[static_cast<std::size_t>(&finding - first)];
  });
}

}  // namespace wolfev
