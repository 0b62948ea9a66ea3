#include "model/views/files.hpp"

#include "model/bit_field.hpp"

namespace wolfev {

SaveOrLoad SaveOrLoad::of(const Command& command) {
  return {Action{command.int_at(0)}, {command.int_at(1)}};
}

SaveAccess SaveAccess::of(const Command& command) {
  return {.reads = command.code() == Code::read_from_save,
          .value = {command.int_at(0)},
          .save = {command.int_at(1)},
          .saved = {.value = command.int_at(2), .indirect = Flag<0>::of(command.int_at(3))}};
}

bool SaveAccess::names_saved(const Command& command, std::size_t argument) {
  return (command.code() == Code::read_from_save || command.code() == Code::write_into_save) &&
         argument == 2 && !of(command).saved.indirect;
}

DatabaseCsv DatabaseCsv::of(const Command& command) {
  constexpr std::int32_t known_flags = 1 << 12;
  const DatabaseAccess access = DatabaseAccess::of(command);
  return {.saves = access.reads,
          .file = command.string_at(0),
          .database = access.database,
          .type = access.type,
          .first_record = access.record,
          .record_count = {command.int_at(4)},
          .has_unknown_options = (command.int_at(3) & ~known_flags) != 0};
}

Download Download::of(const Command& command) {
  constexpr std::int32_t browser = -4;
  const auto [no_file, waits] = FlagRow<0, 2>::of(command.int_at(0));
  const std::int32_t reply = command.int_at(1);
  Download view{.url = command.string_at(0),
                .waits = waits,
                .opens_browser = reply == browser,
                .has_unknown_text = !command.string_at(2).empty()};
  if (!no_file) view.file = command.string_at(1);
  if (is_address(reply)) view.reply = reply;
  return view;
}

}  // namespace wolfev
