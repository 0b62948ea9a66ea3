#pragma once

#include <cstdint>
#include <string>

namespace wolfev::test {

/// A text export of a few common events that use most commands, for comparing two ways of running
/// them. Some have jumps into blocks or edited indents, and some fail or never end.
std::string random_program(std::uint32_t seed);

}  // namespace wolfev::test
