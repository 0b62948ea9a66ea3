#pragma once

#include "model/event_file.hpp"
#include "model/route.hpp"
#include "model/script.hpp"
#include "parser/binary/byte_reader.hpp"
#include "parser/binary/byte_writer.hpp"

// Command lists and move routes, which common events and map pages store alike.

namespace wolfev::binary {

void transfer(ByteReader& in, Script& script, const BinaryLayout& layout);
void transfer(ByteWriter& out, const Script& script, const BinaryLayout& layout);

void transfer(ByteReader& in, Route& route);
void transfer(ByteWriter& out, const Route& route);

}  // namespace wolfev::binary
