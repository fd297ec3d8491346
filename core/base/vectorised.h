#pragma once

#include <cstdlib> // For __GLIBC__.

/// Compiles a hot loop a second time for AVX2, and lets the loader choose. The function must not throw, which GCC
/// assumes of clones. ThreadSanitizer is not yet ready when the loader chooses.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define TILE13_VECTORISED [[gnu::target_clones("avx2", "default"), gnu::flatten]]
#else
#define TILE13_VECTORISED
#endif
