#pragma once

#include <cstdio>
#include <optional>

#include "runtime/headless_host.hpp"
#include "runtime/program.hpp"
#include "runtime/session.hpp"

namespace wolf {

/// The `main` of a converted game. The trace and the notes go to standard error.
int run_headless(int argc, char** argv, const Plan& defaults, World& world, HeadlessHost& host,
                 auto before_call) {
  const auto run = [&](const Plan& plan) {
    Session session(world, plan);
    session.run(before_call);
    return session.timing();
  };
  const auto results = [&] {
    for (const HeadlessHost::Entry& entry : host.trace) {
      std::fprintf(stderr, "frame %lld: %s\n", static_cast<long long>(entry.frame),
                   json_string(entry.text.english).c_str());
    }
    for (const Words& note : host.notes) std::fprintf(stderr, "note: %s\n", note.english.c_str());
    const auto numbers = world.numbers.in_use(Bank::normal);
    return Results{{numbers.begin(), numbers.end()}, world.texts.in_use(Bank::string)};
  };
  return run_program(argc, argv, defaults, run, results);
}

}  // namespace wolf
