#pragma once

#include <cstdint>
#include <string>

namespace wolfev::test {

/// A text export of common events that every pass finds something in, along with the traps of each:
/// values kept between calls, recursion, a parallel event, pointers, and numbers near overflow. It
/// uses type 0 of the user database and types 0 and 1 of the changeable one, each with three
/// records of three numbers. V10 and V11 are its inputs.
std::string tempting_program(std::uint32_t seed);

}  // namespace wolfev::test
