#pragma once

#include <functional>

namespace duelo {

/** Calls `handler`, on any thread, when the system's default audio output becomes another device. */
void watchDefaultOutput(const std::function<void()> &handler);

} // namespace duelo
