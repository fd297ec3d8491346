#include "tests/fuzz/target.h"
#include "tests/runtime/abuse.h"

void fuzz(const tile13::File& file)
{
    using namespace tile13::t13::test;
    loadAndUse(file.bytes);
    loadAndUse(resealed(file.bytes));
}
