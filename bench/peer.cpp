#include "peer.hpp"

#include <unistd.h>

#include <cstdio>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <utility>

namespace gridfate::bench {

Peer::Peer(std::string command, const std::string& text) : command_(std::move(command)) {
  if (close(mkstemp(file_.data())) != 0 || !(std::ofstream(file_) << text << std::flush)) {
    throw std::runtime_error("cannot write the peer's map to " + file_);
  }
}

Peer::~Peer() {
  std::remove(file_.c_str());
}

double Peer::median_us(int repeats, const Answers& expected) const {
  const std::string line = command_ + ' ' + file_ + ' ' + std::to_string(repeats);
  std::FILE* const pipe = popen(line.c_str(), "r");
  if (!pipe) throw std::runtime_error("cannot start the peer");
  std::string output(4096, '\0');
  output.resize(std::fread(output.data(), 1, output.size(), pipe));
  if (pclose(pipe) != 0) throw std::runtime_error("the peer failed");

  std::istringstream numbers(output);
  Answers answers(expected.size());
  for (std::int64_t& answer : answers) numbers >> answer;
  double median = 0;
  if (!(numbers >> median)) throw std::runtime_error("the peer printed no answers and time");
  if (answers != expected) throw std::runtime_error("the peer's answers differ from ours");
  return median;
}

}  // namespace gridfate::bench
