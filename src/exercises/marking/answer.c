#include "exercises/marking/answer.h"

#include "exercises/marking/answer_forms.h"
#include "text/number.h"

#include <string.h>

bool answer_read(const struct source *source, const astar_map *map, struct answer *answer,
                 struct diagnostic *error) {
    *answer = (struct answer){0};
    if (strlen(source->text) > (size_t)ANSWER_LIMIT_MIB << 20) {
        return FAIL(error, ((struct place){source->name, 0}), MSG_ANSWER_LIMIT_SIZE,
                    {"limit", number_count(ANSWER_LIMIT_MIB).text});
    }
    struct roster roster = roster_open(map);
    bool is_table = false;
    bool is_read = answer_read_table(source, &roster, &is_table, answer, error) &&
                   (is_table || answer_read_list(source, &roster, answer, error));
    roster_close(&roster);
    return is_read;
}

void answer_free(struct answer *answer) {
    for (size_t i = 0; i < answer->count; i++) {
        free(answer->items[i].unknown_name);
    }
    ARRAY_FREE(answer);
}

static bool rounds_to(astar_cost value, astar_cost written, int decimals) {
    astar_cost last_place = 1;
    for (int i = decimals; i < DECIMALS_EXACT; i++) {
        last_place *= 10;
    }
    astar_cost lowest = written - last_place / 2;
    return value >= lowest && value < lowest + last_place;
}

bool written_value_agrees(struct written_value written, astar_cost value) {
    if (written.is_given && written.value == ASTAR_INFINITY) {
        return value == ASTAR_INFINITY;
    }
    return !written.is_given || rounds_to(value, written.value, written.decimals) ||
           (written.may_be_thousands && rounds_to(value, 1000 * written.value, 0));
}
