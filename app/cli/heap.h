#pragma once

namespace tile13::cli {

/// A command lives for moments, and would spend a fifth of them on the system's supplying memory and taking it back.
/// Call this first, while there is no other thread.
void tuneHeap();

} // namespace tile13::cli
