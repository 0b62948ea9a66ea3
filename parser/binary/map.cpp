#include "parser/binary/map.hpp"

#include <algorithm>
#include <array>

#include "parser/binary/envelope.hpp"
#include "parser/binary/script.hpp"
#include "parser/limits.hpp"

namespace wolfev::binary {
namespace {

using namespace std::string_view_literals;

constexpr Signature map_signature{"\0\0\0\0\0\0\0\0\0\0WOLFM\0?\0\0\0"sv};

struct MapVersion {
  std::int32_t format;
  std::uint8_t revision;
  Engine engine;
  bool compressed;
};

constexpr std::array<MapVersion, 4> map_versions{{
    {0x64, 0x65, Engine::v2, false},
    {0x64, 0x66, Engine::v3, false},
    {0x65, 0x67, Engine::v3, true},
    {0x67, 0x69, Engine::v3_5, true},
}};

constexpr std::size_t least_map_event_size = 31;
constexpr std::size_t least_page_size = 70;

void transfer_tiles(ByteReader& in, Map& map, Encoding encoding) {
  constexpr std::string_view no_tiles = "\xFF\xFF\xFF\xFF";
  if (encoding == Encoding::utf8 && in.rest().starts_with(no_tiles)) {
    map.tiles = in.take(no_tiles.size());
    return;
  }
  std::uint64_t size = int_size;
  for (const std::int32_t extent : {map.width, map.height, map.layers}) {
    // Capped, so that the product cannot wrap round to a size that fits.
    size = std::min<std::uint64_t>(size * static_cast<std::uint32_t>(extent), max_file_size + 1);
  }
  map.tiles = in.take(static_cast<std::size_t>(size));
}

void transfer_tiles(ByteWriter& out, const Map& map, Encoding /*encoding*/) {
  out.put(map.tiles);
}

void transfer_page(auto& io, auto& page, const BinaryLayout& layout) {
  auto& graphic = page.graphic;
  io.marker(0x79);
  io.fields(graphic.tile, graphic.file, graphic.direction, graphic.pattern, graphic.opacity,
            graphic.blend_mode, page.trigger);
  for (auto& condition : page.conditions) io.field(condition.flags);
  for (auto& condition : page.conditions) io.field(condition.variable);
  for (auto& condition : page.conditions) io.field(condition.value);
  transfer(io, page.route);
  transfer(io, page.script, layout);
  io.field(page.options);
  io.marker(0x7A);
}

void transfer_map_event(auto& io, auto& event, const BinaryLayout& layout) {
  io.marker(0x6F, 0x39, 0x30, 0, 0);
  io.fields(event.id, event.name, event.x, event.y);
  io.size(event.pages, least_page_size);
  io.marker(0, 0, 0, 0);
  for (auto& page : event.pages) transfer_page(io, page, layout);
  io.marker(0x70);
}

void transfer_map(auto& io, auto& file) {
  const auto& layout = std::get<BinaryLayout>(file.layout);
  auto& map = *file.map;
  io.fields(map.unknown_title, map.tileset, map.width, map.height);
  io.size(map.events, least_map_event_size);
  if (layout.extended) io.fields(map.unknown_before_layers, map.layers);
  transfer_tiles(io, map, file.encoding);
  for (auto& event : map.events) transfer_map_event(io, event, layout);
  io.marker(0x66);
}

}  // namespace

bool is_map(std::string_view file) {
  return map_signature.starts(file);
}

EventFile read_map(std::string_view file, Storage& storage) {
  ByteReader header(file, storage);
  const Encoding encoding = map_signature.read(header);
  const std::int32_t format = header.integer();
  const std::uint8_t revision = header.byte();
  const auto version = std::ranges::find_if(map_versions, [&](const MapVersion& known) {
    return known.format == format && known.revision == revision;
  });
  if (version == map_versions.end()) {
    refuse_version(fmt::format("{:02X}/{:02X}", format, revision), map_signature.pattern.size());
  }
  const BinaryLayout layout{.header = file.substr(0, header.position()),
                            .compressed = version->compressed,
                            .extended = version->engine == Engine::v3_5};
  EventFile result{.format = EventFormat::map,
                   .layout = layout,
                   .encoding = encoding,
                   .engine = version->engine,
                   .map = Map{}};
  ByteReader in = open_body(file, layout, storage);
  transfer_map(in, result);
  in.expect_end();
  return result;
}

std::string write_map(const EventFile& file) {
  ByteWriter out;
  transfer_map(out, file);
  return seal_body(out.bytes(), std::get<BinaryLayout>(file.layout));
}

}  // namespace wolfev::binary
