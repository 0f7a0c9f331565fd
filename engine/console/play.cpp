// `vedette play`: a game in the terminal, or from a script.
#include <istream>
#include <ostream>

#include "engine/console/describe.hpp"
#include "engine/console/json_output.hpp"
#include "engine/console/line_reader.hpp"
#include "engine/console/rules_flag.hpp"
#include "engine/console/subcommands.hpp"
#include "engine/game/prompt.hpp"
#include "engine/store/library.hpp"

namespace vedette::subcommands {
namespace {

Session created_or_resumed(const Options& options) {
  if (!is_present(options.file)) {
    Session session(empty_game(rules_for_new_game(options.rules), options.seed.value_or(fresh_seed())));
    session.save_as(options.file);
    return session;
  }
  Session session = Session::open(options.file);
  if (const auto change = change_for_old_game(options.rules, *session.state().rules)) {
    if (const auto objection = session.apply(*change)) reject("{}", objection->reason);
  }
  return session;
}

void tell(const Session& session, Step before, const Reply& reply, std::ostream& out) {
  out << reply.text;
  if (session.step() < before)
    out << say("Back at step {}.\nUndone: {}\n", session.step(), describe::step(session.history(), before));
  if (session.step() > before) out << describe::log(session.history().log_of(session.step()));
  if (session.step() != before) out << describe::prompt(session.state());
}

}  // namespace

Exit play(const Options& options, const Streams& streams) {
  Session session = created_or_resumed(options);
  if (session.read_only()) streams.err << session.read_only()->reason << '\n';
  if (!options.json && session.step().any())
    streams.out << say("{}\n{}\n", title_of(session.state()), recap_of(session.state()))
                << describe::prompt(session.state());
  if (streams.interactive && !options.json)
    streams.out << "Type \"help\" for the commands. Enter alone takes the highlighted choice.\n";

  Exit status = Exit::done;
  LineReader lines(streams.in);
  for (int number = 1;; ++number) {
    if (streams.interactive && !options.json) streams.out << "> ";
    streams.out.flush();
    const auto line = lines.next();
    if (!line) break;
    const Step before = session.step();
    const Reply reply = run_line(session, streams.interactive && line->empty() ? "next" : *line);
    if (reply.kind == Reply::Kind::blank) continue;
    if (options.json) streams.out << json_output::reply(reply, session.step());
    if (!options.json && reply.ok()) tell(session, before, reply, streams.out);
    if (reply.kind == Reply::Kind::quit) break;
    if (reply.ok()) continue;
    streams.out.flush();
    if (!streams.interactive) streams.err << say("line {}: ", number);
    streams.err << reply.text << '\n';
    const bool only_refusals = reply.kind == Reply::Kind::refused && status != Exit::failed;
    status = only_refusals ? Exit::bad_input : Exit::failed;
  }
  streams.out.flush();
  return status;
}

}  // namespace vedette::subcommands
