#include "teach/audits.h"

#include "runs/optimum.h"

static bool are_alike(const struct astar_options *a, const struct astar_options *b) {
    return a->heuristic == b->heuristic && optimum_is_shared(a, b);
}

bool audits_run(const astar_map *map, const struct setup *base, const struct lineup *lineup,
                struct audits *audits, struct diagnostic *error) {
    struct astar_options audited[LINEUP_MAX] = {0};
    *audits = (struct audits){.count = 0};
    for (size_t run = 0; run < lineup->count; run++) {
        struct setup setup;
        bool is_made = lineup_setup(lineup, run, map, base, &setup, error);
        size_t index = 0;
        while (is_made && index < audits->count && !are_alike(&audited[index], &setup.options)) {
            index++;
        }
        if (is_made && index == audits->count) {
            audited[audits->count++] = setup.options;
            is_made = audit_run(map, &setup, &audits->made[index], error);
        }
        if (!is_made) {
            audits_free(audits);
            return false;
        }
        audits->used_by[run] = index;
    }
    return true;
}

void audits_free(struct audits *audits) {
    for (size_t i = 0; i < audits->count; i++) {
        audit_free(&audits->made[i]);
    }
    *audits = (struct audits){.count = 0};
}

const struct audit *audits_of(const struct audits *audits, size_t run) {
    return audits->count > 0 ? &audits->made[audits->used_by[run]] : NULL;
}
