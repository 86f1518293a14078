/* What the library tells a caller who watches it precompute distances. */
#include "../support/unit.h"

struct watcher {
    double fraction;
    size_t calls;
};

static bool watch(void *context, size_t done, size_t total) {
    struct watcher *watcher = context;
    double fraction = (double)done / (double)total;
    assert_true(fraction > watcher->fraction && fraction <= 1);
    watcher->fraction = fraction;
    watcher->calls++;
    return true;
}

TEST(progress_toward_landmarks_only_goes_forward) {
    astar_map *map = NULL;
    assert_int_equal(astar_grid_new(150, 150, &map), ASTAR_OK);
    struct watcher watcher = {0, 0};
    struct astar_options options = astar_default_options();
    options.heuristic = ASTAR_H_LANDMARKS;
    options.keep_going = watch;
    options.context = &watcher;
    astar_search *search = NULL;
    assert_int_equal(astar_search_new(map, &options, &search), ASTAR_OK);
    assert_int_equal(astar_reset(search, 0, &(astar_node){1}, 1), ASTAR_OK);
    assert_true(watcher.calls > 1 && watcher.fraction > 0.9);
    astar_search_free(search);
    astar_map_free(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(progress_toward_landmarks_only_goes_forward),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
