#include "parser/binary/common_events.hpp"

#include <algorithm>
#include <array>

#include "parser/binary/envelope.hpp"
#include "parser/binary/script.hpp"

namespace wolfev::binary {
namespace {

using namespace std::string_view_literals;

constexpr Signature dat_signature{"\0W\0\0OL?FC\0"sv};

struct DatVersion {
  std::uint8_t marker;
  std::uint8_t last_byte;
  Engine engine;
};

// The markers are not ordered: the Pro edition has its own.
constexpr std::array<DatVersion, 7> dat_versions{{
    {0x8F, 0x8F, Engine::v2},
    {0x90, 0x90, Engine::v3},
    {0x91, 0x91, Engine::v3},
    {0xC9, 0x90, Engine::v3},
    {0xCA, 0x91, Engine::v3},
    {0x93, 0x92, Engine::v3_5},
    {0xCC, 0x92, Engine::v3_5},
}};

constexpr std::string_view legacy_export_header = "\x6C\x38\x0C\x03";
// No file with this header has been seen; that it marks a UTF-8 export is an inference.
constexpr std::string_view utf8_export_header = "\x6D\x38\x0C\x03";

constexpr std::size_t least_event_size =
    CommonEvent::self_variable_count * least_size<std::string_view>;

void transfer_event(auto& io, auto& event, const BinaryLayout& layout) {
  auto& parameters = event.parameters;
  io.marker(0x8E);
  io.fields(event.id, event.condition.flags, event.condition.variable, event.condition.value,
            parameters.number_count, parameters.string_count, event.name);
  transfer(io, event.script, layout);
  io.fields(event.unknown_after_commands, event.memo);
  io.marker(0x8F);
  io.fields(parameters.names, parameters.modes, parameters.option_labels, parameters.option_values,
            parameters.defaults);
  io.marker(0x90);
  io.field(event.color);
  io.array(event.self_names, CommonEvent::self_variable_count);
  io.marker(0x91);
  io.field(event.unknown_after_names);
  io.choice(event.result.stored, 0x91, 0x92);
  if (event.result.stored) {
    io.fields(event.result.name, event.result.self_variable);
    io.marker(0x92);
  }
}

void transfer_body(auto& io, auto& file) {
  const auto& layout = std::get<BinaryLayout>(file.layout);
  io.size(file.common_events, least_event_size);
  for (auto& event : file.common_events) transfer_event(io, event, layout);
  if (file.format == EventFormat::common_event_dat) io.marker(int{layout.last_byte});
}

EventFile read_body(std::string_view bytes, EventFile file, Storage& storage) {
  ByteReader in = open_body(bytes, std::get<BinaryLayout>(file.layout), storage);
  transfer_body(in, file);
  in.expect_end();
  return file;
}

}  // namespace

bool is_common_event_dat(std::string_view file) {
  return dat_signature.starts(file);
}

bool is_common_export(std::string_view file) {
  return file.starts_with(legacy_export_header) || file.starts_with(utf8_export_header);
}

EventFile read_common_event_dat(std::string_view file, Storage& storage) {
  ByteReader in(file, storage);
  const Encoding encoding = dat_signature.read(in);
  const std::uint8_t marker = in.byte();
  const auto version = std::ranges::find(dat_versions, marker, &DatVersion::marker);
  if (version == dat_versions.end()) {
    refuse_version(fmt::format("{:02X}", marker), in.position() - 1);
  }
  const bool modern = version->engine == Engine::v3_5;
  const BinaryLayout layout{.header = file.substr(0, in.position()),
                            .compressed = modern,
                            .extended = modern,
                            .last_byte = version->last_byte};
  return read_body(file,
                   {.format = EventFormat::common_event_dat,
                    .layout = layout,
                    .encoding = encoding,
                    .engine = version->engine},
                   storage);
}

EventFile read_common_export(std::string_view file, Storage& storage) {
  const std::string_view header = ByteReader(file, storage).take(legacy_export_header.size());
  if (!is_common_export(header)) {
    std::string marker;
    for (const char byte : header) marker += fmt::format("{:02X}", static_cast<std::uint8_t>(byte));
    refuse_version(marker, 0);
  }
  const bool legacy = header == legacy_export_header;
  return read_body(file,
                   {.format = EventFormat::common_export,
                    .layout = BinaryLayout{.header = header},
                    .encoding = legacy ? Encoding::cp932 : Encoding::utf8,
                    .engine = legacy ? Engine::v2 : Engine::v3},
                   storage);
}

EventFile new_common_export(std::vector<CommonEvent> events) {
  constexpr std::size_t argument_slots = 10;
  constexpr std::size_t default_slots = 5;
  for (CommonEvent& event : events) {
    event.parameters.names.resize(argument_slots);
    event.parameters.modes.resize(argument_slots);
    event.parameters.option_labels.resize(argument_slots);
    event.parameters.option_values.resize(argument_slots);
    event.parameters.defaults.resize(default_slots);
    event.self_names.resize(CommonEvent::self_variable_count);
  }
  return {.format = EventFormat::common_export,
          .layout = BinaryLayout{.header = legacy_export_header},
          .encoding = Encoding::cp932,
          .engine = Engine::v2,
          .common_events = std::move(events)};
}

std::string write_common_events(const EventFile& file) {
  ByteWriter out;
  transfer_body(out, file);
  return seal_body(out.bytes(), std::get<BinaryLayout>(file.layout));
}

}  // namespace wolfev::binary
