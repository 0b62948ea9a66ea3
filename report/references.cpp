#include "report/references.hpp"

#include <algorithm>
#include <utility>

#include "report/json.hpp"
#include "report/wording/names.hpp"
#include "report/wording/wording.hpp"

namespace wolfev {
namespace {

struct UseName {
  std::string_view key;
  Phrase shown;
};

constexpr std::array<UseName, 8> use_names{{
    {"read", {"read", "読込"}},
    {"write", {"write", "書込"}},
    {"call", {"call", "呼出"}},
    {"reserve", {"reserve", "予約"}},
    {"start_condition", {"trigger", "起動条件"}},
    {"database_text", {"DB text", "DBの文字列"}},
    {"read_in_save", {"read in a save", "セーブ内の読込"}},
    {"write_in_save", {"write in a save", "セーブ内に書込"}},
}};

const UseName& name_of(Reference::Use use) {
  return use_names[static_cast<std::size_t>(use)];
}

void print_references(std::string& out, const Wording& wording,
                      std::span<const Reference> references, const Style& style) {
  constexpr std::size_t widest_sentence = 110;
  const Language language = style.language;
  const Script* current = nullptr;
  for (const Reference& reference : references) {
    const std::string_view use = name_of(reference.use).shown.in(language);
    if (!reference.script) {
      out += message("A special code in a database's text reads it.\n",
                     "データベースの文字列の中の特殊文字で使われています。\n")
                 .in(language);
      continue;
    }
    const ScriptRef& script = *reference.script;
    if (std::exchange(current, script.script) != script.script) {
      const Message title = message("{} ({})", "{}（{}）", title_of(script), script.file->path);
      out += style.paint(Color::bold, printable(title.in(language))) + '\n';
    }
    if (!reference.line) {
      out += fmt::format("       {}\n", use);
      continue;
    }
    out += fmt::format(
        "{} {} {}\n", style.paint(Color::blue, fmt::format("{:>6}", *reference.line)),
        pad_to(use, 7),
        shorten_to(printable(wording.sentence(script, *reference.line)), widest_sentence));
  }
}

Message incompleteness(std::size_t lines) {
  return message(
      "This may be incomplete: {} more line{} may reach what a variable or a computed name picks "
      "at run time.\n",
      "ほかに {0} "
      "行が、変数や特殊文字で実行時に対象を決めているため、この結果には漏れがあるかもしれません。"
      "\n",
      lines, lines == 1 ? "" : "s");
}

Json reference_json(const Reference& reference) {
  Json item;
  item["use"] = name_of(reference.use).key;
  if (!reference.script) return item;
  add_place(item, *reference.script);
  item["line"] = or_null(reference.line);
  if (reference.line) add_file_line(item, *reference.script, *reference.line);
  return item;
}

struct UnusedRow {
  std::string_view kind;
  std::string name;
};

std::vector<UnusedRow> rows_of(const Project& project, const Unused& unused, Language language) {
  std::vector<UnusedRow> rows;
  rows.reserve(unused.events.size() + unused.variables.size() + unused.fields.size());
  for (const ScriptRef& event : unused.events)
    rows.push_back({"event", title_of(event).in(language)});
  for (const Variable& variable : unused.variables)
    rows.push_back({"variable", spell_global(project, variable.address(), language)});
  for (const Cell& cell : unused.fields)
    rows.push_back({"field", spell_field(project, cell.database, cell.type, cell.field)});
  return rows;
}

}  // namespace

std::string render_references(const ReferenceReport& report, bool in_full, const Style& style) {
  constexpr std::size_t first_few = 3;
  const Wording wording(report.project, style.language);
  const Message heading = message("{0}: {1} use{2}", "{0}: {1} 件", report.subject,
                                  report.certain.size(), report.certain.size() == 1 ? "" : "s");
  std::string out = style.paint(Color::bold, printable(heading.in(style.language))) + "\n\n";
  print_references(out, wording, report.certain, style);
  if (report.possible.empty()) return out;

  out += (report.certain.empty() ? "" : "\n") +
         incompleteness(report.possible.size()).in(style.language);
  const std::size_t shown =
      in_full ? report.possible.size() : std::min(report.possible.size(), first_few);
  print_references(out, wording, std::span(report.possible).first(shown), style);
  if (shown < report.possible.size())
    out += message("Add --all to see the rest.\n", "残りは --all で表示できます。\n")
               .in(style.language);
  return out;
}

std::string references_json(const ReferenceReport& report, Language language) {
  JsonList list("references");
  for (const Reference& reference : report.certain) list.add(reference_json(reference));
  list.start("possible");
  for (const Reference& reference : report.possible) list.add(reference_json(reference));
  return std::move(list).finish(
      {{"subject", report.subject.in(language)}, {"complete", report.possible.empty()}});
}

std::string render_unused(const Project& project, const Unused& unused, std::size_t possible,
                          const Style& style) {
  std::string out;
  for (const UnusedRow& row : rows_of(project, unused, style.language))
    out += printable(row.name) + '\n';
  const auto counted = [](std::size_t count, const Phrase& what) {
    return message("{0} {1}{2}", "{1} {0} 個", count, what, count == 1 ? "" : "s");
  };
  const Message tally = message("Unused: {}, {}, {}.", "未使用: {}、{}、{}。",
                                counted(unused.events.size(), {"common event", "コモンイベント"}),
                                counted(unused.variables.size(), {"variable", "変数"}),
                                counted(unused.fields.size(), {"database field", "DBの項目"}));
  out += (out.empty() ? "" : "\n") + style.paint(Color::bold, tally.in(style.language)) + '\n';
  if (possible == 0) return out;
  return out + message(
                   "Check before you delete: {0} {1} at run time, and may "
                   "reach some of these.\n",
                   "実行時に対象を決めている行が {0} "
                   "行あり、これらを使っている可能性があります。削除の前に確認してください。\n",
                   possible, possible == 1 ? "line picks what it uses" : "lines pick what they use")
                   .in(style.language);
}

std::string unused_json(const Project& project, const Unused& unused, std::size_t possible,
                        Language language) {
  JsonList list("unused");
  for (const UnusedRow& row : rows_of(project, unused, language))
    list.add({{"kind", row.kind}, {"name", row.name}});
  return std::move(list).finish({{"complete", possible == 0}});
}

std::string spell_field(const Project& project, DatabaseKind database, std::int32_t type,
                        std::optional<std::size_t> field) {
  const DatabaseType& table = *project.databases[database].type(type);
  const Encoding encoding = project.databases[database].encoding;
  const std::string_view prefix = database_prefixes[static_cast<std::size_t>(database)];
  if (!field) return fmt::format("{}:{} {}", prefix, type, decode(table.name, encoding));
  return fmt::format(
      "{}:{}:{} {} / {}", prefix, type, *field, decode(table.name, encoding),
      *field < table.field_names.size() ? decode(table.field_names[*field], encoding) : "");
}

std::string spell_global(const Project& project, std::int32_t address, Language language) {
  const CommonEvent nowhere;
  return spell_variable(address, project, {&project.files.front(), &nowhere.script, &nowhere},
                        language);
}

}  // namespace wolfev
