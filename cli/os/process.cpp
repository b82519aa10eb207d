#include "os/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <system_error>
#include <utility>

#include "os/descendants.hpp"
#include "os/interrupt.hpp"
#include "os/scratch.hpp"

// POSIX has no header that must declare it.
extern "C" char** environ;

namespace gridfate::cli {
namespace {

using diagnose::Ending;

// How much is kept of each end of a stream.
constexpr std::size_t kept_bytes = std::size_t{128} * 1024;

int checked(int result) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), "cannot run the solver");
  return result;
}

class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { reset(); }

  int get() const { return number_; }
  void reset(int number = -1) {
    if (number_ >= 0) close(number_);
    number_ = number;
  }

 private:
  int number_;
};

// A pipe, and the two ends of what has come through it.
class Capture {
 public:
  Capture() {
    std::array<int, 2> ends{};
    checked(pipe(ends.data()));
    reader_.reset(ends[0]);
    writer_.reset(ends[1]);
    for (const int end : ends) checked(fcntl(end, F_SETFD, FD_CLOEXEC));
    checked(fcntl(reader_.get(), F_SETFL, O_NONBLOCK));
  }

  Descriptor& writer() { return writer_; }
  pollfd interest() const { return {reader_.get(), POLLIN, 0}; }

  // Takes what is waiting, up to a bound, so that endless output cannot hold up the clock.
  void drain() {
    std::array<char, 1 << 16> buffer;
    for (int reads = 0; reads < 32 && reader_.get() >= 0; ++reads) {
      const ssize_t count = read(reader_.get(), buffer.data(), buffer.size());
      if (count == 0) reader_.reset();
      if (count <= 0) return;
      text_.append(buffer.data(), static_cast<std::size_t>(count));
      if (text_.size() > 3 * kept_bytes) {
        text_.replace(kept_bytes, text_.size() - 2 * kept_bytes, "\n");
      }
    }
  }

  std::string take_text() { return std::move(text_); }

 private:
  Descriptor reader_;
  Descriptor writer_;
  std::string text_;
};

// The strings as exec wants them. They must outlive the result.
std::vector<char*> pointers_to(std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1);
  for (std::size_t i = 0; i < strings.size(); ++i) pointers[i] = strings[i].data();
  return pointers;
}

// PWD is replaced too, as it would lead the solver back to the user's folder.
std::vector<std::string> environment_for(const Launch& launch) {
  std::vector<std::string> changes = launch.environment;
  changes.push_back("PWD=" + launch.folder.string());
  const auto name_of = [](std::string_view variable) {
    return variable.substr(0, variable.find('='));
  };
  std::vector<std::string> variables;
  for (char** variable = environ; *variable; ++variable) {
    if (std::ranges::count(changes, name_of(*variable), name_of) == 0) {
      variables.emplace_back(*variable);
    }
  }
  for (const std::string& change : changes) {
    if (change != name_of(change)) variables.push_back(change);
  }
  return variables;
}

class ProcessGroup {
 public:
  // `streams` become its standard input, output and error.
  ProcessGroup(const Launch& launch, const std::array<int, 3>& streams) {
    std::vector<std::string> command = launch.command;
    std::vector<std::string> environment = environment_for(launch);
    const std::vector<char*> argv = pointers_to(command);
    const std::vector<char*> envp = pointers_to(environment);

    // If our parent left it ignored, the solver would vanish with its exit status.
    std::signal(SIGCHLD, SIG_DFL);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < 3; ++i) posix_spawn_file_actions_adddup2(&actions, streams[i], i);
    posix_spawn_file_actions_addchdir_np(&actions, launch.folder.c_str());
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int error =
        posix_spawnp(&leader_, argv[0], &actions, &attributes, argv.data(), envp.data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw CannotStart(error, std::generic_category());
  }
  ProcessGroup(const ProcessGroup&) = delete;
  ProcessGroup& operator=(const ProcessGroup&) = delete;
  ~ProcessGroup() {
    if (leader_ != 0) end();
  }

  // This leaves the leader unreaped, so that the group's id cannot pass to another process.
  bool leader_has_exited() const {
    siginfo_t info{};
    checked(waitid(P_PID, static_cast<id_t>(leader_), &info, WEXITED | WNOHANG | WNOWAIT));
    return info.si_pid != 0;
  }

  // Kills all that it has started, and returns the leader's wait status.
  int end() {
    kill(-leader_, SIGKILL);
    int status = 0;
    waitpid(std::exchange(leader_, 0), &status, 0);
    descendants_.end();
    return status;
  }

 private:
  Descendants descendants_;
  pid_t leader_ = 0;
};

}  // namespace

Run run_process(const Launch& launch) {
  const Descriptor input(checked(open(launch.input.c_str(), O_RDONLY | O_CLOEXEC)));
  Capture output;
  Capture errors;
  const auto start = Clock::now();
  ProcessGroup group(launch, {input.get(), output.writer().get(), errors.writer().get()});
  output.writer().reset();
  errors.writer().reset();

  // The end of the output is no sign of an exit, and an exit is none of that, so we poll for both.
  Run run;
  const auto has_read_input = [&] { return lseek(input.get(), 0, SEEK_CUR) > 0; };
  Seconds limit = launch.limit;
  while (!group.leader_has_exited()) {
    stop_if_interrupted();
    const Seconds elapsed = Clock::now() - start;
    if (launch.limit_after_reading &&
        (has_read_input() || std::ranges::any_of(launch.watched, has_been_read))) {
      limit = std::min(limit, elapsed + *launch.limit_after_reading);
    }
    if (elapsed > limit) {
      run.ending = Ending::hangs;
      break;
    }
    std::array interests{output.interest(), errors.interest()};
    poll(interests.data(), interests.size(), /*timeout=*/2);
    output.drain();
    errors.drain();
  }
  const int status = group.end();
  run.time = Clock::now() - start;
  output.drain();
  errors.drain();
  run.output = output.take_text();
  run.errors = errors.take_text();
  run.read_input = has_read_input();
  if (run.ending != Ending::hangs && status != 0) {
    run.ending = Ending::crashes;
    run.by_signal = !WIFEXITED(status);
    run.exit = run.by_signal ? strsignal(WTERMSIG(status))
                             : "exit status " + std::to_string(WEXITSTATUS(status));
  }
  return run;
}

}  // namespace gridfate::cli
