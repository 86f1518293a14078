/* The open set against a plain list, whatever its buckets, front and heap do inside. */
#include "search/open_set.h"

#include "../support/unit.h"
#include "base/random.h"

enum {
    ENTRIES = 200,
    STEP_COST = 100,
    PEEKED = 5
};

struct twins {
    struct open_set open;
    struct astar_priority priorities[ENTRIES];
    bool is_open[ENTRIES];
    astar_cost last_f;
    uint64_t arrivals;
    struct random random;
};

static bool is_earlier(const struct astar_priority *a, const struct astar_priority *b) {
    if (a->f != b->f) {
        return a->f < b->f;
    }
    return a->tie != b->tie ? a->tie < b->tie : a->arrival < b->arrival;
}

/* How many open entries go before this one. */
static size_t rank_of(const struct twins *twins, astar_entry entry) {
    size_t rank = 0;
    assert_true(twins->is_open[entry]);
    for (size_t other = 0; other < ENTRIES; other++) {
        rank += twins->is_open[other] &&
                is_earlier(&twins->priorities[other], &twins->priorities[entry]);
    }
    return rank;
}

/* Mostly a little ahead of the last f, as in A*; but also behind it, and past the whole ring. */
static void offer(struct twins *twins, astar_entry entry) {
    int reach = random_between(&twins->random, 0, 9) == 0 ? 20 * STEP_COST : STEP_COST;
    astar_cost f = twins->last_f + random_between(&twins->random, -reach / 10, 3 * reach);
    struct astar_priority priority = {f, random_between(&twins->random, -1, 1), twins->arrivals++};
    (twins->is_open[entry] ? astar_open_update : astar_open_add)(&twins->open, entry, priority);
    twins->priorities[entry] = priority;
    twins->is_open[entry] = true;
}

static void take(struct twins *twins, astar_entry chosen) {
    astar_entry first = astar_open_first(&twins->open);
    assert_int_equal(rank_of(twins, first), 0);
    if (chosen != ASTAR_NO_ENTRY) {
        astar_open_choose(&twins->open, chosen);
    }
    astar_entry taken = astar_open_take(&twins->open);
    assert_int_equal(taken, chosen == ASTAR_NO_ENTRY ? first : chosen);
    twins->is_open[taken] = false;
    twins->last_f = twins->priorities[first].f;
}

static void peek(struct twins *twins) {
    astar_entry entries[PEEKED];
    size_t count = astar_open_peek(&twins->open, entries, PEEKED);
    assert_int_equal(count, twins->open.count < PEEKED ? twins->open.count : PEEKED);
    for (size_t i = 0; i < count; i++) {
        assert_int_equal(rank_of(twins, entries[i]), i);
    }
}

TEST(entries_come_out_in_order_with_buckets_of_any_size) {
    for (uint64_t seed = 0; seed < 60; seed++) {
        struct twins twins = {.last_f = -STEP_COST, .random = {seed}};
        astar_open_use_buckets(&twins.open, STEP_COST, seed % 4);
        assert_true(astar_open_resize(&twins.open, ENTRIES));
        int offers = 40 + (int)seed; /* in 120 turns, so that sets run from empty to nearly full */
        size_t most_waiting = 0;
        for (int turn = 0; turn < 3000; turn++) {
            astar_entry entry = (astar_entry)random_between(&twins.random, 0, ENTRIES - 1);
            int action = random_between(&twins.random, 0, 120);
            if (action < offers || twins.open.count == 0) {
                offer(&twins, entry);
            } else if (action == 120) {
                peek(&twins);
            } else {
                take(&twins, action % 8 == 0 && twins.is_open[entry] ? entry : ASTAR_NO_ENTRY);
            }
            size_t waiting = twins.open.buckets.waiting;
            most_waiting = waiting > most_waiting ? waiting : most_waiting;
        }
        assert_int_equal(most_waiting > 0, seed % 4 > 0);
        astar_open_free(&twins.open);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entries_come_out_in_order_with_buckets_of_any_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
