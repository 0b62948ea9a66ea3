#include "cli/heap.hpp"

#include <cstdint>
#include <cstdlib>

#include <malloc.h>
#include <sys/mman.h>

namespace wolfev {

void prefer_large_pages() {
  constexpr int mebibyte = 1 << 20;
  constexpr std::uintptr_t large_page = std::uintptr_t{2} * mebibyte;
  constexpr int small_job = mebibyte;
  constexpr int room = 1000 * mebibyte;

  // Keep large blocks in the heap and the heap whole, then grow it once. Nothing is touched yet.
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, 2 * room);
  char* const block = static_cast<char*>(std::malloc(room));
  if (block == nullptr) return;
  const std::uintptr_t misalignment =
      reinterpret_cast<std::uintptr_t>(block + small_job) % large_page;
  const std::uintptr_t skipped = small_job + (large_page - misalignment);
  madvise(block + skipped, room - skipped, MADV_HUGEPAGE);
  std::free(block);
}

}  // namespace wolfev
