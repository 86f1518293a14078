#include "cli/runs.h"

const struct flag run_flags[] = {
    {"run", "RUN", MSG_FLAG_RUN, NULL},
    {0},
};

bool lineup_from_flags(const struct invocation *invocation, struct lineup *lineup,
                       struct diagnostic *error) {
    *lineup = (struct lineup){0};
    for (size_t i = 0; i < invocation->flags.count; i++) {
        const struct given_flag *given = &invocation->flags.items[i];
        if (given->flag == run_flags && !lineup_add(lineup, given->value, NOWHERE, error)) {
            return false;
        }
    }
    if (lineup->count == 0) {
        *lineup = lineup_default();
    }
    return true;
}
