#include "analyzer/game_data.hpp"

#include <algorithm>

namespace wolfev {
namespace {

using Conditions = std::vector<wolf::StartCondition>;

wolf::Start start_of(const CommonEvent& event, Conditions& conditions) {
  const RunCondition& when = event.condition;
  if (when.trigger() == Trigger::always_parallel) return wolf::Start::parallel;
  if (when.trigger() != Trigger::automatic && when.trigger() != Trigger::parallel) return {};
  conditions.push_back({when.variable, when.comparison(), when.value});
  return when.trigger() == Trigger::parallel ? wolf::Start::parallel : wolf::Start::automatic;
}

wolf::Start start_of(const Page& page, Conditions& conditions) {
  for (const PageCondition& when : page.conditions) {
    if (when.in_use()) conditions.push_back({when.address(), when.comparison(), when.value});
  }
  if (page.trigger == PageTrigger::automatic) return wolf::Start::automatic;
  return page.trigger == PageTrigger::parallel ? wolf::Start::parallel : wolf::Start::when_called;
}

void bind_key(BoundKey& key, std::optional<std::size_t> found) {
  if (!found) return;
  key.number = {.value = static_cast<std::int32_t>(*found), .literal = true};
  key.is_bound = true;
}

}  // namespace

const wolf::Version& version_of(Engine engine) {
  if (engine == Engine::v2) return wolf::version_2;
  return engine == Engine::v3 ? wolf::version_3 : wolf::version_3_5;
}

GameData::GameData(const Project& project)
    : version_(&version_of(project.engine)), databases_(&project.databases) {
  if (const EventFile* file = project.common_file()) add_events(*file, wolf::no_event);
  for (std::size_t k = 0; k < project.files.size(); ++k) {
    if (project.files[k].map) add_events(project.files[k], static_cast<std::int32_t>(k));
  }
}

std::span<const wolf::TableData> GameData::tables(DatabaseKind kind) const {
  return tables_[static_cast<std::size_t>(kind)].get([&] {
    std::vector<wolf::TableData> decoded;
    for (std::int32_t type = 0; (*databases_)[kind].type(type) != nullptr; ++type) {
      decoded.push_back(table(*databases_, kind, type));
    }
    return decoded;
  });
}

void GameData::add_events(const EventFile& file, std::int32_t map) {
  for (const ScriptRef& script : scripts_of(file)) {
    Conditions conditions;
    wolf::Event event{script.event_id(), storage_->keep_text(script.event_name()), map};
    if (script.common_event != nullptr) {
      event.result = script.common_event->result.self_variable;
      event.start = start_of(*script.common_event, conditions);
    } else {
      event.start = start_of(script.map_event->pages[*script.page - 1], conditions);
    }
    event.conditions = storage_->keep_all(conditions);
    events_.add(event);
    scripts_.push_back(script);
  }
}

wolf::TableData GameData::table(const Databases& all, DatabaseKind kind,
                                std::int32_t number) const {
  const DatabaseType& type = *all[kind].type(number);
  const Encoding encoding = all[kind].encoding;
  const std::span fields = storage_->allocate<wolf::Field>(type.fields.size());
  for (std::size_t k = 0; k < fields.size(); ++k) {
    fields[k] = {k < type.field_names.size() ? keep(type.field_names[k], encoding) : "",
                 type.fields[k].is_string,
                 k < type.field_defaults.size() ? type.field_defaults[k] : 0};
  }
  const std::span names = storage_->allocate<std::string_view>(type.record_count);
  for (std::size_t k = 0; k < names.size(); ++k) {
    names[k] = keep(all.record_name(kind, number, static_cast<std::int32_t>(k)), encoding);
  }
  const std::span texts = storage_->allocate<std::string_view>(type.strings.size());
  for (std::size_t k = 0; k < texts.size(); ++k) texts[k] = keep(type.strings[k], encoding);
  return {keep(type.name, encoding),
          fields,
          names,
          type.numbers,
          texts,
          type.takes_record_names_from_first_string()};
}

wolf::EventIndex GameData::index_of(const ScriptRef& script) const {
  const auto found = std::ranges::find(scripts_, script.script, &ScriptRef::script);
  return static_cast<wolf::EventIndex>(found - scripts_.begin());
}

wolf::Databases GameData::databases() const {
  wolf::Databases all(*version_);
  for (const DatabaseKind kind : database_kinds) {
    for (const wolf::TableData& data : tables(kind)) all.add(kind, data);
  }
  return all;
}

std::array<BoundKey, 3> GameData::bind(const DatabaseAccess& access, bool is_array,
                                       Encoding encoding) const {
  using Form = DatabaseAccess::Form;
  const auto key_of = [&](const Selector& selector) {
    return BoundKey{selector.number,
                    selector.name ? std::optional(decode(*selector.name, encoding)) : std::nullopt};
  };
  std::array keys{key_of(access.type), key_of(access.record), key_of(access.field)};
  auto& [type, record, field] = keys;
  if (is_array || access.form == Form::identify_type) return keys;

  if (!names_) names_ = databases();
  if (type.name) {
    const wolf::Selection named{access.database, wolf::named(*type.name)};
    if (names_->find(named.database, named.type) != nullptr) {
      bind_key(type, names_->type_number(named));
    } else if (version_ == &wolf::version_2) {
      // 2.10 silently uses the number that is stored beside the name.
      type.name.reset();
    }
  }
  if (type.goes_by_name() || !type.number.constant()) return keys;
  const wolf::Table* table = names_->find(access.database, type.number.value);
  if (table == nullptr) return keys;
  if (record.name && !names_->has_live_names(access.database, *table)) {
    bind_key(record, table->find_record(*record.name, false));
  }
  if (field.name) bind_key(field, table->find_field(*field.name));
  return keys;
}

bool GameData::is_dynamic(const CallTarget& target) {
  using Kind = CallTarget::Kind;
  return target.kind == Kind::map_event || target.kind == Kind::variable || target.computed_name;
}

std::optional<wolf::EventIndex> GameData::callee(const ScriptRef& caller,
                                                 const CallTarget& target) const {
  using Kind = CallTarget::Kind;
  if (target.kind == Kind::name) return events_.named(decode(target.name, caller.file->encoding));
  if (target.kind == Kind::common_event) return events_.common(target.number);
  if (caller.common_event == nullptr) return std::nullopt;
  return events_.common(wolf::slow::add(caller.event_id(), target.number));
}

}  // namespace wolfev
