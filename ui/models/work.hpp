#pragma once

#include "ui/models/text_input.hpp"

namespace explorer::ui {

// How a result stands against the inputs as they are now.
struct Status {
  enum class Kind : std::uint8_t {
    current,
    working,
    stopped,  // It waits for a click.
    held,     // By an input that cannot be used.
    failed,
  };

  Kind kind = Kind::current;
  Message cause;  // Of the last two.
  QString input;  // The name of the one that holds it.
};

// Whatever keeps one result up to date with the inputs.
class Work {
 public:
  Work() = default;
  Work(const Work&) = delete;
  Work& operator=(const Work&) = delete;
  virtual ~Work() = default;

  Status status() const;
  bool is_stale() const { return status().kind != Status::Kind::current; }

  // Whether it can go ahead. If not, it is as stale as the first that is not ready.
  bool needs(const std::vector<const TextInput*>& inputs, const std::vector<Work*>& earlier = {});

  // Both act on whatever it waits for.
  void stop();
  void resume();

  // Slow work that only one view shows starts only while that view can be seen.
  virtual void set_watched(bool /*watched*/) {}

 protected:
  bool is_blocked() const { return waits_for_ != nullptr || hold_; }

  virtual Status own_status() const { return {}; }
  virtual void on_blocked() {}
  virtual void on_stop() {}
  virtual void on_resume() {}

 private:
  std::optional<Status> hold_;
  Work* waits_for_ = nullptr;
};

// A result that takes no time. The last one stays while it is held.
template <typename T>
class Snapshot : public Work {
 public:
  const std::optional<T>& value() const { return value_; }
  void set(T value) { value_ = std::move(value); }

 private:
  std::optional<T> value_;
};

}  // namespace explorer::ui
