#include "support/program.hpp"

#include <sys/wait.h>

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <system_error>

#include <fmt/format.h>

namespace gridfate::test {

namespace fs = std::filesystem;

std::string read_file(const fs::path& path) {
  std::ostringstream content;
  content << std::ifstream(path, std::ios::binary).rdbuf();
  return content.str();
}

Scratch::Scratch() {
  std::string name = (fs::temp_directory_path() / "gridfate-test-XXXXXX").string();
  if (!mkdtemp(name.data())) throw std::system_error(errno, std::generic_category(), name);
  root_ = name;
  path_ = root_ / "work";
  fs::create_directory(path_);
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

void Scratch::write(const std::string& name, const std::string& content) const {
  fs::create_directories((path_ / name).parent_path());
  std::ofstream(path_ / name, std::ios::binary) << content;
}

Outcome Scratch::shell(const std::string& line) const {
  std::ofstream(root_ / "script") << line << '\n';
  const std::string command = fmt::format(
      R"(cd '{}' && PATH='{}':"$PATH" SOURCE='{}' bash ../script </dev/null >../out 2>../err)",
      path_.string(), fs::path(GRIDFATE_PROGRAM).parent_path().string(), GRIDFATE_SOURCE);
  const int status = std::system(command.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          read_file(root_ / "out"), read_file(root_ / "err")};
}

}  // namespace gridfate::test
