#include "parser/binary/database.hpp"

#include <algorithm>

#include "parser/binary/byte_writer.hpp"
#include "parser/binary/envelope.hpp"
#include "parser/limits.hpp"

namespace wolfev::binary {
namespace {

using namespace std::string_view_literals;

constexpr Signature database_signature{"\0W\0\0OL?FM\0"sv};
constexpr std::uint8_t oldest_version = 0xC1;
constexpr std::uint8_t compressed_version = 0xC4;
constexpr std::size_t least_type_size = 16;

void read_fields(ByteReader& in, DatabaseType& type) {
  const std::size_t count = in.count(int_size);
  if (type.takes_record_names_from_named_type()) in.field(type.record_name_type);
  type.fields.reserve(count);
  for (std::size_t i = 0; i < count; ++i) {
    if (const std::int32_t slot = in.integer(); !type.add_field(slot)) {
      in.fail(message("field {} has the impossible slot {}",
                      "項目 {} の格納位置 {} が正しくありません", i, slot),
              in.position() - int_size);
    }
  }
}

void read_records(ByteReader& in, DatabaseType& type) {
  type.record_count = in.count(type.numbers_per_record * int_size +
                               type.strings_per_record * least_size<std::string_view>);
  if (type.record_count > max_records) {
    in.fail(message("a type has {} records; the limit is {}",
                    "データ数 {} が上限の {} を超えています", type.record_count, max_records),
            in.position() - int_size);
  }
  type.numbers.reserve(type.record_count * type.numbers_per_record);
  type.strings.reserve(type.record_count * type.strings_per_record);
  for (std::size_t record = 0; record < type.record_count && !type.fields.empty(); ++record) {
    for (std::size_t i = 0; i < type.numbers_per_record; ++i) type.numbers.push_back(in.integer());
    for (std::size_t i = 0; i < type.strings_per_record; ++i) type.strings.push_back(in.string());
  }
}

void skip_strings(ByteReader& in) {
  for (std::size_t left = in.count(least_size<std::string_view>); left > 0; --left) in.string();
}

/// These only shape the editor's dialogs.
void skip_input_settings(ByteReader& in) {
  in.take(in.count(1));
  skip_strings(in);
  for (std::size_t left = in.count(int_size); left > 0; --left) skip_strings(in);
  for (std::size_t left = in.count(int_size); left > 0; --left) {
    in.take(in.count(int_size) * int_size);
  }
}

}  // namespace

Database read_database_values(std::string_view file, Storage& storage) {
  ByteReader header(file, storage);
  Database database{.encoding = database_signature.read(header)};
  const std::uint8_t version = header.byte();
  if (version < oldest_version || version > compressed_version) {
    refuse_version(fmt::format("{:02X}", version), header.position() - 1);
  }
  ByteReader in = open_body(
      file,
      {.header = file.substr(0, header.position()), .compressed = version == compressed_version},
      storage);
  // Grown as they are read: an empty type is far larger in memory than in the file.
  for (std::size_t left = in.count(least_type_size); left > 0; --left) {
    in.marker(0xFE, 0xFF, 0xFF, 0xFF);
    DatabaseType& type = database.types.emplace_back();
    in.field(type.record_name_source);
    read_fields(in, type);
    read_records(in, type);
  }
  in.marker(int{version});
  in.expect_end();
  return database;
}

std::string write_database_values(const Database& database, std::string_view original) {
  const std::string_view header = original.substr(0, database_signature.pattern.size() + 1);
  const auto version = static_cast<std::uint8_t>(header.back());
  ByteWriter out;
  out.count(database.types.size());
  for (const DatabaseType& type : database.types) {
    out.marker(0xFE, 0xFF, 0xFF, 0xFF);
    out.field(type.record_name_source);
    out.count(type.fields.size());
    if (type.takes_record_names_from_named_type()) out.field(type.record_name_type);
    for (const FieldSlot& slot : type.fields) out.field(slot.stored());
    out.count(type.record_count);
    for (std::size_t record = 0; record < type.record_count; ++record) {
      for (std::size_t i = 0; i < type.numbers_per_record; ++i)
        out.field(type.number(record, {false, i}));
      for (std::size_t i = 0; i < type.strings_per_record; ++i)
        out.field(type.string(record, {true, i}));
    }
  }
  out.byte(version);
  return seal_body(out.bytes(), {.header = header, .compressed = version == compressed_version});
}

void read_database_names(std::string_view file, Storage& storage, Database& database) {
  ByteReader in(file, storage);
  const std::size_t count = in.count(least_type_size);
  for (std::size_t i = 0; i < count; ++i) {
    if (i == database.types.size()) database.types.emplace_back();
    DatabaseType& type = database.types[i];
    std::string_view memo;
    in.fields(type.name, type.field_names, type.record_names, memo);
    skip_input_settings(in);
    in.field(type.field_defaults);
  }
  in.expect_end();
}

}  // namespace wolfev::binary
