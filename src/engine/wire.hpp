// Messages as bytes, between the page and its workers. Both ends are always of one build.
// A picture crosses once and is then named by its id, for as long as the sender still has it.
#pragma once

#include <deque>
#include <unordered_map>

#include "engine/messages.hpp"

namespace facespace {

using Pictures = std::unordered_map<std::uint64_t, Picture>;

template <class Message>
struct Numbered {
  int id = 0;  ///< a reply bears its request's
  Message message;
};

template <class Message>
class Sender {
 public:
  void push(const Numbered<Message>& message);
  /// The next frame to send. Pictures go about a megabyte at a time, so that no one frame takes long.
  [[nodiscard]] std::optional<Blob> next();
  [[nodiscard]] bool empty() const { return queue_.empty(); }

 private:
  struct Frame {
    std::vector<std::uint64_t> forget;
    std::vector<Picture> pictures;
    Blob message;
  };
  std::deque<Frame> queue_;
  std::unordered_map<std::uint64_t, std::weak_ptr<const Image>> sent_;
};

template <class Message>
class Receiver {
 public:
  /// The message that this frame completes, if it does. Taking a frame twice in a row is harmless.
  [[nodiscard]] std::optional<Numbered<Message>> accept(BlobView frame);

 private:
  Pictures pictures_;
};

/// The sample as the build stores it, which opens far faster than a project file and is as small once
/// gzipped. Only the build that packed it can unpack it, and nothing is checked.
[[nodiscard]] Blob pack(const Project& project);
[[nodiscard]] Project unpack(BlobView packed);

}  // namespace facespace
