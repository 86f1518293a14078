/* libFuzzer's way in. One program serves every target, and FUZZ_TARGET says which. */
#include "targets.h"

#include "base/memory.h"

_Noreturn void memory_exhausted(void) {
    abort();
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses this name
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    const char *target = getenv("FUZZ_TARGET");
    REQUIRE(target != NULL);
    fuzz_one(target, (const char *)bytes, length);
    return 0;
}
