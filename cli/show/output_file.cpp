#include "show/output_file.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <filesystem>
#include <random>
#include <system_error>
#include <utility>

namespace gridfate::cli {
namespace {

constinit std::atomic<const char*> open_draft = nullptr;

extern "C" void remove_draft_and_die(int signal) {
  if (const char* const draft = open_draft) unlink(draft);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

// Signals that are ignored, as under nohup, stay so.
void pass_signals(void (*from)(int), void (*to)(int)) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXFSZ}) {
    struct sigaction current{};
    sigaction(signal, nullptr, &current);
    if (current.sa_handler == from) std::signal(signal, to);
  }
}

}  // namespace

OutputFile::OutputFile(std::string path) : path_(std::move(path)), target_(path_) {
  struct stat earlier{};
  const bool exists = stat(path_.c_str(), &earlier) == 0;
  if (exists) {
    if (!S_ISREG(earlier.st_mode)) {
      throw std::runtime_error("cannot write " + path_ + ": it is not a regular file");
    }
    if (access(path_.c_str(), W_OK) != 0) fail();
    target_ = std::filesystem::canonical(path_);
  } else if (errno != ENOENT) {
    fail();
  }
  draft_ = std::filesystem::path(target_).replace_filename(".gridfate-" +
                                                           std::to_string(std::random_device()()));
  stream_ = std::fopen(draft_.c_str(), "wbx");
  if (!stream_) fail();
  open_draft = draft_.c_str();
  pass_signals(SIG_DFL, remove_draft_and_die);
  if (exists) fchmod(fileno(stream_), earlier.st_mode & 0777);
}

OutputFile::~OutputFile() {
  if (stream_) std::fclose(stream_);
  if (!draft_.empty()) unlink(draft_.c_str());
  pass_signals(remove_draft_and_die, SIG_DFL);
  open_draft = nullptr;
}

void OutputFile::commit() {
  if (std::fflush(stream_) != 0 || std::ferror(stream_) != 0 || fsync(fileno(stream_)) != 0) fail();
  if (std::fclose(std::exchange(stream_, nullptr)) != 0) fail();
  if (std::rename(draft_.c_str(), target_.c_str()) != 0) fail();
  open_draft = nullptr;
  draft_.clear();
}

void OutputFile::fail() const {
  const int cause = errno;
  throw std::system_error(cause, std::generic_category(), "cannot write " + path_);
}

}  // namespace gridfate::cli
