// {fmt}'s out-of-line code, compiled once. Distributions ship it only as a shared library, which
// would slow every start, and its header-only mode doubles the time to compile each file.
#include <fmt/format-inl.h>

namespace fmt::detail {

template auto thousands_sep_impl(locale_ref) -> thousands_sep_result<char>;
template auto decimal_point_impl(locale_ref) -> char;

}  // namespace fmt::detail
