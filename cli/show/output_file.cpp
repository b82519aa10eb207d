#include "show/output_file.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <filesystem>
#include <random>
#include <system_error>
#include <utility>

namespace gridfate::cli {
namespace {

// Where the links from `path` end, even if nothing is there yet. They must not go in a circle.
std::filesystem::path follow_links(std::filesystem::path path) {
  while (std::filesystem::is_symlink(path)) {
    path = path.parent_path() / std::filesystem::read_symlink(path);
  }
  return path;
}

}  // namespace

bool is_input(const std::string& path, const std::string& input) {
  struct stat written{};
  struct stat source{};
  const int status = input == "-" ? fstat(STDIN_FILENO, &source) : stat(input.c_str(), &source);
  return status == 0 && stat(path.c_str(), &written) == 0 && written.st_dev == source.st_dev &&
         written.st_ino == source.st_ino;
}

OutputFile::OutputFile(std::string path) : path_(std::move(path)) {
  struct stat earlier{};
  const bool exists = stat(path_.c_str(), &earlier) == 0;
  if (exists) {
    if (!S_ISREG(earlier.st_mode)) {
      throw std::runtime_error("cannot write " + path_ + ": it is not a regular file");
    }
    if (access(path_.c_str(), W_OK) != 0) fail();
  } else if (errno != ENOENT) {
    fail();
  }
  target_ = follow_links(path_);
  draft_ = std::filesystem::path(target_).replace_filename(".gridfate-" +
                                                           std::to_string(std::random_device()()));
  stream_ = std::fopen(draft_.c_str(), "wbx");
  if (!stream_) fail();
  std::signal(SIGXFSZ, SIG_IGN);  // A limit on file size is then an error like a full disk.
  if (exists) fchmod(fileno(stream_), earlier.st_mode & 0777);
}

OutputFile::~OutputFile() {
  if (stream_) std::fclose(stream_);
  if (!draft_.empty()) unlink(draft_.c_str());
}

void OutputFile::commit() {
  if (std::fflush(stream_) != 0 || std::ferror(stream_) != 0 || fsync(fileno(stream_)) != 0) fail();
  if (std::fclose(std::exchange(stream_, nullptr)) != 0) fail();
  stop_if_interrupted();
  if (std::rename(draft_.c_str(), target_.c_str()) != 0) fail();
  draft_.clear();
}

void OutputFile::fail() const {
  const int cause = errno;
  throw std::system_error(cause, std::generic_category(), "cannot write " + path_);
}

}  // namespace gridfate::cli
