#include <string>

#include "web/core/session.hpp"

/// The one function that the page's worker calls. The answer lasts until the next call.
extern "C" const char* wolfev_answer(const char* request) {
  static wolfev::web::Session session;
  static std::string answer;
  answer = session.answer(request);
  return answer.c_str();
}
