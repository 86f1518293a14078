/* The fuzzer's seeds, among them the input of everything that it has found, without the fuzzer. */
#include "../support/unit.h"

#include "../fuzz/targets.h"
#include "base/file.h"

#include <glob.h>

/* Returns how many of the seeds the target read. A broken promise aborts. */
static size_t replay(const char *target, const char *pattern) {
    glob_t seeds;
    assert_int_equal(glob(pattern, 0, NULL, &seeds), 0);
    size_t read = 0;
    for (size_t i = 0; i < seeds.gl_pathc; i++) {
        struct buffer bytes = {0};
        assert_int_equal(file_read(seeds.gl_pathv[i], 1 << 20, &bytes), 0);
        read += fuzz_one(target, bytes.items, bytes.count);
        ARRAY_FREE(&bytes);
    }
    globfree(&seeds);
    return read;
}

TEST(every_reader_keeps_its_promises_and_has_a_seed_that_it_reads) {
    for (size_t i = 0; load_format_names[i] != NULL; i++) {
        assert_true(replay(load_format_names[i], "tests/fuzz/seeds/map/*") > 0);
    }
    assert_true(replay("content", "tests/fuzz/seeds/map/*") > 0);
}

TEST(so_do_the_other_parsers) {
    assert_true(replay("h-table", "tests/fuzz/seeds/values/*") > 0);
    assert_true(replay("positions", "tests/fuzz/seeds/values/*") > 0);
    assert_true(replay("puzzle-list", "tests/fuzz/seeds/scenario/*") > 0);
    assert_true(replay("scenario", "tests/fuzz/seeds/scenario/*") > 0);
    assert_true(replay("reply", "tests/fuzz/seeds/reply/*") > 0);
    assert_true(replay("roster", "tests/fuzz/seeds/roster/*") > 0);
    assert_true(replay("formula", "tests/fuzz/seeds/formula/*") > 0);
    assert_true(replay("lesson", "tests/fuzz/seeds/lesson/*") > 0);
    assert_true(replay("statements", "tests/fuzz/seeds/answer/*") > 0);
    assert_true(replay("answer", "tests/fuzz/seeds/answer/*") > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_reader_keeps_its_promises_and_has_a_seed_that_it_reads),
        cmocka_unit_test(so_do_the_other_parsers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
