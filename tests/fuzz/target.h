#pragma once

#include "core/base/files.h"

#include <cstdint>

/// Each fuzzer defines this. Any problem is a fine result; a crash, a hang or a leak is a finding.
void fuzz(const tile13::File& file);

// NOLINTNEXTLINE(readability-identifier-naming, misc-definitions-in-headers): libFuzzer's entry point
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    fuzz({"fuzzed", QByteArrayView(data, static_cast<qsizetype>(size)).toByteArray()});
    return 0;
}
