#include <cstddef>

#include "web/core/session.hpp"

// What the page's worker calls. An answer lasts until the next request.

namespace {

wolfev::web::Answer& latest() {
  static wolfev::web::Answer answer;
  return answer;
}

}  // namespace

extern "C" const char* wolfev_answer(const char* request) {
  static wolfev::web::Session session;
  latest() = {};
  latest() = session.answer(request);
  return latest().json.c_str();
}

extern "C" const char* wolfev_output() {
  return latest().output.data();
}

extern "C" std::size_t wolfev_output_size() {
  return latest().output.size();
}
