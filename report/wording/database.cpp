#include <optional>

#include "model/views/database_access.hpp"
#include "model/views/files.hpp"
#include "report/wording/operators.hpp"
#include "report/wording/sentences.hpp"

namespace wolfev::wording {
namespace {

using Form = DatabaseAccess::Form;

/// A type, record or field: as the command gives it, and what the project adds to that.
struct Part {
  std::string given;
  /// The name for a number, or the number for a name. Nothing without the database.
  std::optional<std::string> gloss;
  std::optional<std::int32_t> number;

  std::string glossed() const { return gloss ? fmt::format("{}({})", given, *gloss) : given; }
};

std::string given(const Speaker& to, const Selector& selector) {
  return selector.name ? '"' + to.text(*selector.name) + '"' : to.spell(selector.number);
}

Part part(const Speaker& to, const Catalog::List& list, const Selector& selector) {
  const Catalog& catalog = to.catalog();
  Part result{given(to, selector)};
  if (!catalog.knows(list.database)) return result;
  if (selector.name) {
    result.number = catalog.number_in(list, to.text(*selector.name));
    result.gloss = result.number ? std::to_string(*result.number) : " ? ";
  } else {
    result.number = selector.number.constant();
    result.gloss = result.number ? to.name_in(list, *result.number) : "-";
  }
  return result;
}

/// Where in a database a command works.
struct Place {
  Phrase database;
  Part type;
  Part record;
  Part field;

  std::string cell(const Speaker& to) const {
    std::string words =
        fmt::format("{}DB[ {}:{}:{} ]", to.spell(database), type.given, record.given, field.given);
    if (type.gloss) words += fmt::format(" ({}:{}:{})", *type.gloss, *record.gloss, *field.gloss);
    return words;
  }

  std::string row(const Speaker& to) const {
    std::string words = fmt::format("{}DB[ {}:{} ]", to.spell(database), type.given, record.given);
    if (type.gloss) words += fmt::format("({}:{})", *type.gloss, *record.gloss);
    return words;
  }
};

Place place_of(Speaker& to, const DatabaseAccess& view) {
  using enum Catalog::List::Of;
  if (view.database > DatabaseKind::user) return {to.give_up()};
  const Part type = part(to, {view.database, types}, view.type);
  const std::int32_t number = type.number.value_or(-1);
  return {name_of(view.database), type, part(to, {view.database, records, number}, view.record),
          part(to, {view.database, fields, number}, view.field)};
}

Phrase assignment(Speaker& to, Assignment kind) {
  if (kind == Assignment::raise_to) return {"Lower Bound", "引上げ"};
  if (kind == Assignment::lower_to) return {"Upper Bound", "引下げ"};
  return kind < Assignment::raise_to ? to.term(assignments, kind) : to.give_up();
}

std::string written_value(const Speaker& to, const DatabaseAccess& view) {
  return view.text ? to.text(*view.text) : to.spell(view.value);
}

std::string read_subject(const Speaker& to, const DatabaseAccess& view, const Place& place) {
  const auto about_type = [&](const std::string& words) {
    return to.say("{}DB[Type {}{}]", "{}DB[ﾀｲﾌﾟ{}{}]", place.database, place.type.glossed(), words);
  };
  const auto asked = [](const Selector& selector) {
    return selector.name ? Phrase{"Number", "番号"} : Phrase{"Name", "名"};
  };
  switch (view.form) {
    case Form::record_count: return about_type(to.say("'s Data Count", "のデータ数"));
    case Form::field_count: return about_type(to.say("'s Field Count", "の項目数"));
    case Form::identify_type:
      return about_type(to.say(": Its {}", " のタイプ{}", asked(view.type)));
    case Form::identify_record:
      return about_type(to.say(" Data {}'s Data {}", " ﾃﾞｰﾀ{}のデータ{}", place.record.glossed(),
                               asked(view.record)));
    case Form::identify_field:
      return about_type(to.say(" Field {}'s Field {}", " 項目{}の項目{}", place.field.glossed(),
                               asked(view.field)));
    default: return place.cell(to) + ' ';
  }
}

}  // namespace

std::string database(Speaker& to, const Command& command) {
  const DatabaseAccess view = DatabaseAccess::of(command);
  const Place place = place_of(to, view);
  if (view.reads) {
    return to.say("■Load DB({}):  {} {} {}", "■DB読込({})： {} {} {}", place.database, view.value,
                  assignment(to, view.assignment), read_subject(to, view, place));
  }
  if (view.form == Form::reset_type) {
    return to.say("■Write to DB({}): [Reset Type {}]", "■DB書込：{}DB [ﾀｲﾌﾟ {} を初期化]",
                  place.database, place.type.glossed());
  }
  if (view.form == Form::reset_record) {
    return to.say("■Write to DB({}): [Reset Type {} Data {}]",
                  "■DB書込：{}DB [ﾀｲﾌﾟ {} : ﾃﾞｰﾀ {}を初期化]", place.database, place.type.glossed(),
                  place.record.given);
  }
  return to.say("■Write to DB({}): {} {}  {}", "■DB書込({})：{} {}  {}", place.database,
                place.cell(to), assignment(to, view.assignment), written_value(to, view));
}

std::string database_csv(Speaker& to, const Command& command) {
  const DatabaseCsv view = DatabaseCsv::of(command);
  if (view.has_unknown_options) to.give_up();
  const std::string records =
      to.say("{}  [ {} Data ]", "{} から [ {} データ ]",
             place_of(to, DatabaseAccess::of(command)).row(to), view.record_count);
  const std::string file = to.say("File \"{}\"", "ﾌｧｲﾙ \"{}\"", to.text(view.file));
  return view.saves
             ? to.say("■Write CSV: {} into {}", "■DBからCSVﾌｧｲﾙに保存:　{}　→　{}", records, file)
             : to.say("■Read CSV: {} into {}", "■CSVﾌｧｲﾙからDBに読込:　{}　→　{}", file, records);
}

}  // namespace wolfev::wording
