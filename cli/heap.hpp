#pragma once

namespace wolfev {

/// Has the heap grow in large pages once it is past what a small job needs. In ordinary pages,
/// loading a game spends more time on page faults than on parsing. Call it first thing in `main`.
void prefer_large_pages();

}  // namespace wolfev
