#include <cstdint>
#include <cstdlib>
#include <stdexcept>

#include "tests/fuzz/targets.hpp"

namespace {

const wolfev::test::FuzzTarget& chosen_target() {
  const char* name = std::getenv("WOLFEV_FUZZ_TARGET");
  for (const wolfev::test::FuzzTarget& target : wolfev::test::fuzz_targets()) {
    if (name != nullptr && target.name == name) return target;
  }
  throw std::invalid_argument("WOLFEV_FUZZ_TARGET names no target");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const wolfev::test::FuzzTarget& target = chosen_target();
  target.run({reinterpret_cast<const char*>(data), size});
  return 0;
}
